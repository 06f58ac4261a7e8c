//! How a game came out, beside its last picture.

use std::time::Duration;

use tetris_core::{Micros, Rules};

use super::details::{self, DetailsScreen};
use super::hints;
use super::menu::{Cursor, Menu, Response, Row};
use super::replay::ReplayScreen;
use super::review;
use super::screen::{Screen, Transition};
use super::services::Services;
use super::share::ShareScreen;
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

#[derive(Clone, Copy, PartialEq, Hash)]
enum Item {
    PlayAgain,
    SamePieces,
    Replay,
    Review,
    Details,
    Share,
    MainMenu,
    Quit,
}

pub(super) struct ResultsScreen {
    game: FinishedGame,
    stored: StoredResult,
    flags: StartFlags,
    /// How long a new best has been known to be stored. Nothing is celebrated before that.
    celebrated_for: Option<Micros>,
    cursor: Cursor<Item>,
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

    fn menu(&self, services: &Services) -> Menu<Item> {
        let scene = self.game.scene();
        let rows = self.rows(services);
        let mut menu = Menu::new(results::title(&self.game));
        // The title and the blank line before the rows take one each.
        let mut lines_left = PANEL_LINES - 2 - rows.len();
        if let Some((text, tone)) = self.standing(services) {
            lines_left = lines_left.saturating_sub(1 + wrap(&text, PANEL_COLUMNS).len());
            menu.add_text(text, tone);
        }
        let for_an_expert = services.settings().is_on(Setting::ExpertFigures)
            || scene.plan.mode.stats.contains(&StatKind::Pace);
        let mut tables = results::figures(&scene, for_an_expert);
        results::shorten(&mut tables, lines_left);
        for figures in tables {
            menu.add_figures(figures.header, figures.rows);
        }
        menu.add_rows(rows);
        menu
    }

    fn rows(&self, services: &Services) -> Vec<Row<Item>> {
        let scene = self.game.scene();
        let mut rows = vec![Row::button(Item::PlayAgain, "Play again")];
        rows.push(Row::button(Item::Replay, "Watch replay"));
        let me = scene.stats_of(ME);
        if me.mistakes > 0 || (me.placed > 0 && tetris_bot::knows(scene.plan.rules)) {
            rows.push(Row::button(Item::Review, "Review"));
        }
        rows.push(Row::button(Item::Details, details::title(scene.plan.mode)));
        if scene.plan.pieces.is_none() {
            rows.push(Row::button(Item::SamePieces, "Same pieces again"));
        }
        rows.push(Row::button(Item::Share, "Share"));
        rows.push(Row::button(Item::MainMenu, "Main menu"));
        if services.abilities.quits {
            rows.push(Row::button(Item::Quit, "Quit"));
        }
        rows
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

    fn play_again(&self, retry: Retry, services: &mut Services) -> Transition {
        let flags = StartFlags { retry, fault: None, ..self.flags.clone() };
        start::again(self.game.recorded.plan.clone(), flags, services)
    }

    fn choose(&mut self, item: Item, services: &mut Services) -> Transition {
        let game = &self.game.recorded;
        let attempt = match item {
            Item::PlayAgain => {
                let retry = match &self.flags.retry {
                    Retry::SamePieces(_) => Retry::NewPieces,
                    retry => retry.clone(),
                };
                return self.play_again(retry, services);
            }
            Item::SamePieces => {
                return self.play_again(Retry::SamePieces(game.plan.seed), services);
            }
            Item::Details => {
                let best = self.stored.old_best.as_ref();
                let splits = best.map(|best| best.splits.as_slice()).unwrap_or_default();
                DetailsScreen::new(game, splits).map(Transition::push)
            }
            Item::Share => return Transition::push(ShareScreen::new(game.clone())),
            Item::MainMenu => return Transition::Home,
            Item::Quit => return Transition::Quit,
            Item::Replay => ReplayScreen::new(game.clone(), services).map(Transition::push),
            Item::Review => review::open(game.clone(), services),
        };
        Transition::or_explain(attempt, services)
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
        let mut hints = vec![hints::choose(), hints::select(services)];
        if Players::of(scene.plan) == Players::One {
            hints.extend(hints::of_action(Action::Restart, "restart", services));
        }
        View {
            screen: ScreenKind::Results,
            heading: self.game.recorded.name(),
            is_live: view.wells.iter().any(|well| !well.effects.is_empty()),
            panel: Some(self.menu(services).panel(&self.cursor, services)),
            hints,
            ..view
        }
    }

    fn take(&mut self, intent: Intent, services: &mut Services) -> Transition {
        if intent == Intent::Act(Action::Restart) {
            return self.choose(Item::PlayAgain, services);
        }
        match self.menu(services).respond(&mut self.cursor, intent) {
            Response::Chosen(item) => self.choose(item, services),
            Response::Back => Transition::Home,
            _ => Transition::Stay,
        }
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
