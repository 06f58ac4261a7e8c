//! How a game came out, beside its last picture.

use std::time::Duration;

use tetris_core::{Micros, Rules};

use super::details::{self, DetailsMenu};
use super::hints;
use super::menu::{BACK, Cursor, Menu};
use super::replay::ReplayScreen;
use super::review;
use super::screen::{Screen, Transition};
use super::services::Services;
use super::share::ShareMenu;
use super::start::{self, Retry, StartFlags};
use crate::base::{Action, Cue, MILLISECOND, SECOND, soonest};
use crate::controls::{Intent, Players, Scheme};
use crate::library::{Best, Standing, StoredResult, WriteState};
use crate::mode::StatKind;
use crate::play::{FinishedGame, ME};
use crate::present::{self, Look, results};
use crate::settings::Setting;
use crate::view::{Effect, EffectKind, Feat, ScreenKind, Tone, View, wrap};

/// How often to ask a store that writes in the background whether it has finished.
const POLL: Micros = 20 * MILLISECOND;
const CELEBRATION: Micros = 3 * SECOND;
/// The most that a panel may take beside a well.
const PANEL_LINES: usize = 21;
const PANEL_COLUMNS: usize = 30;

pub(super) struct ResultsScreen {
    game: FinishedGame,
    stored: StoredResult,
    flags: StartFlags,
    /// How long a new best has been known to be stored. Nothing is celebrated before that.
    celebrated_for: Option<Micros>,
    cursor: Cursor,
}

impl ResultsScreen {
    pub(super) fn new(game: FinishedGame, stored: StoredResult, flags: StartFlags) -> Self {
        Self { game, stored, flags, celebrated_for: None, cursor: Cursor::default() }
    }

    fn write_state(&self, services: &Services) -> WriteState {
        services.library.storage.write_state(&self.stored.key)
    }

    /// A first game with no row cleared is a best, but no feat.
    fn is_worth_celebrating(&self, services: &Services) -> bool {
        let is_a_feat = self.stored.old_best.is_some() || self.game.result.lines > 0;
        is_a_feat && self.is_a_stored_best(services)
    }

    fn is_a_stored_best(&self, services: &Services) -> bool {
        let is_stored = matches!(self.write_state(services), WriteState::Written);
        is_stored && self.stored.standing == Standing::NewBest
    }

    fn menu(&self, services: &Services) -> Menu<Self> {
        let scene = self.game.scene();
        let row_count = self.with_rows(Menu::new(""), services).row_count();
        let mut menu = Menu::new(results::title(&self.game));
        // The title and the blank line before the rows take one each.
        let mut lines_left = PANEL_LINES - 2 - row_count;
        if let Some((text, tone)) = self.standing(services) {
            lines_left = lines_left.saturating_sub(1 + wrap(&text, PANEL_COLUMNS).len());
            menu.text(text, tone);
        }
        let for_an_expert = services.settings().is_on(Setting::ExpertFigures)
            || scene.plan.mode.stats.contains(&StatKind::Pace);
        let mut tables = results::tables(&self.game, for_an_expert);
        results::shorten(&mut tables, lines_left);
        for table in tables {
            menu.text_table(table.header, table.rows);
        }
        let restart = hints::of_action(Action::Restart, "restart", services);
        let is_alone = Players::of(scene.plan) == Players::One;
        menu.set_hints(hints::of_menu_with(restart.filter(|_| is_alone), services));
        self.with_rows(menu, services)
    }

    fn with_rows(&self, mut menu: Menu<Self>, services: &Services) -> Menu<Self> {
        let scene = self.game.scene();
        menu.button("Play again", Self::play_again).with_shortcuts(&[Intent::Act(Action::Restart)]);
        menu.button("Watch replay", |results, services| {
            ReplayScreen::new(results.game.recorded.clone(), services).map(Transition::push)
        });
        let me = scene.stats_of(ME);
        if me.mistakes > 0 || (me.placed > 0 && tetris_bot::knows(scene.plan.rules)) {
            menu.button("Review", |results, services| {
                review::open(results.game.recorded.clone(), services)
            });
        }
        menu.button(details::title(scene.plan), |results, _| {
            let splits = results.stored.old_best.as_ref().map(|best| best.splits.as_slice());
            DetailsMenu::new(&results.game.recorded, splits.unwrap_or_default())
                .map(Transition::push_menu)
        });
        if scene.plan.pieces.is_none() {
            menu.button("Same pieces again", |results, services| {
                results.restart(Retry::SamePieces(results.game.recorded.plan.seed), services)
            });
        }
        menu.button("Share", |results, _| {
            let game = &results.game;
            Transition::push_menu(ShareMenu::new(game.recorded.clone(), game.scene().round.game()))
        });
        menu.button("Main menu", |_, _| Transition::Home).with_shortcuts(BACK);
        if services.abilities.quits {
            menu.button("Quit", |_, _| Transition::Quit);
        }
        menu
    }

    /// What the game counts for, which is nothing until it is stored.
    fn standing(&self, services: &Services) -> Option<(String, Tone)> {
        match (self.write_state(services), &self.game.forfeit) {
            (WriteState::Failed, _) => {
                Some(("Not saved: this game is lost if you quit now.".to_owned(), Tone::Bad))
            }
            (_, Some(why)) => Some((format!("Forfeit: {why}"), Tone::Plain)),
            (WriteState::Pending, None) => Some(("Saving...".to_owned(), Tone::Quiet)),
            (WriteState::Written, None) => results::standing(&self.game, &self.stored),
        }
    }

    /// The best of the category as it now stands, with the splits that this game was held against.
    fn best(&self, services: &Services) -> Option<Best> {
        let old_best = self.stored.old_best.clone();
        if !self.is_a_stored_best(services) {
            return old_best;
        }
        let merit = self.game.recorded.plan.mode.ranking.merit(self.game.result)?;
        Some(Best { merit, splits: old_best.map(|best| best.splits).unwrap_or_default() })
    }

    fn restart(&self, retry: Retry, services: &mut Services) -> Transition {
        let flags = StartFlags { retry, fault: None, ..self.flags.clone() };
        start::again(self.game.recorded.plan.clone(), flags, services)
    }

    fn play_again(&mut self, services: &mut Services) -> Transition {
        let retry = match &self.flags.retry {
            Retry::SamePieces(_) => Retry::NewPieces,
            retry => retry.clone(),
        };
        self.restart(retry, services)
    }
}

impl Screen for ResultsScreen {
    fn view(&self, services: &Services) -> View {
        let scene = self.game.scene();
        let best = self.best(services);
        let mut look = Look::new(&scene, services.settings(), services.abilities);
        look.best = best.as_ref();
        let mut view = present::view(&scene, &look);
        if let Some(age) = self.celebrated_for.filter(|&age| age < CELEBRATION)
            && let Some(well) = view.my_well_mut()
        {
            let kind = EffectKind::Feat(Feat::NewBest);
            let age = Duration::from_micros(age);
            well.effects.push(Effect { kind, age, may_flash: true, may_slide: false });
        }
        let View { panel, hints, .. } = self.menu(services).view(self.cursor, services);
        View {
            screen: ScreenKind::Results,
            heading: self.game.recorded.name(),
            is_live: view.wells.iter().any(|well| !well.effects.is_empty()),
            panel,
            hints,
            ..view
        }
    }

    fn handle_intent(&mut self, intent: Intent, services: &mut Services) -> Transition {
        self.menu(services).respond(&mut self.cursor, intent).run(self, services)
    }

    fn scheme(&self) -> Scheme {
        Scheme::Menu(Players::of(&self.game.recorded.plan))
    }

    fn rules(&self) -> Option<&'static Rules> {
        Some(self.game.recorded.plan.rules)
    }

    fn gives_way(&self) -> bool {
        true
    }

    fn is_sudden(&self) -> bool {
        true
    }

    fn pass(&mut self, time: Micros, services: &mut Services) -> Transition {
        self.game.pass(time);
        if let Some(age) = &mut self.celebrated_for {
            *age += time;
        } else if self.is_worth_celebrating(services) {
            self.celebrated_for = Some(0);
            services.play([Cue::NewBest]);
        }
        Transition::Stay
    }

    fn wait(&self, services: &Services) -> Option<Micros> {
        let is_pending = matches!(self.write_state(services), WriteState::Pending);
        let is_about_to_celebrate =
            self.celebrated_for.is_none() && self.is_worth_celebrating(services);
        let poll = (is_pending || is_about_to_celebrate).then_some(POLL);
        soonest([poll, present::wait(&self.game.scene())])
    }
}
