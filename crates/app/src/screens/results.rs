//! How a game came out, beside its last picture.

use std::time::Duration;

use tetris_bot::{Engine, Strength};
use tetris_core::{Micros, Rules};

use super::details::DetailsMenu;
use super::menu::{BACK, Cursor, Menu};
use super::replay::ReplayScreen;
use super::screen::{Answer, Screen, Transition};
use super::services::Services;
use super::share::ShareMenu;
use super::start::{self, Retry, StartFlags};
use super::{games, hints, lessons, review};
use crate::base::{Action, Cue, MILLISECOND, SECOND, soonest};
use crate::controls::{Intent, Players, Scheme};
use crate::drill::Lesson;
use crate::library::{Best, Standing, StoredResult, WriteState};
use crate::mode::{Choice, Opponent, Outcome, Source};
use crate::play::{FinishedGame, LINES_A_SPLIT, ME};
use crate::present::{self, Look, results};
use crate::view::{Effect, EffectKind, Feat, RowKind, ScreenKind, Tone, View};

/// How often to ask a store that writes in the background whether it has finished.
const POLL: Micros = 20 * MILLISECOND;
const CELEBRATION: Micros = 3 * SECOND;
/// Somebody who tops out with fewer lines than this is offered a lesson.
const A_BEGINNERS_LINES: u32 = 40;

pub(super) struct ResultsScreen {
    game: FinishedGame,
    stored: StoredResult,
    flags: StartFlags,
    /// How long a new best has been known to be stored. Nothing is celebrated before that.
    celebrated_for: Option<Micros>,
    /// For a beginner who has topped out.
    lesson: Option<&'static Lesson>,
    cursor: Cursor,
}

impl ResultsScreen {
    pub(super) fn new(game: FinishedGame, stored: StoredResult, flags: StartFlags) -> Self {
        Self { game, stored, flags, celebrated_for: None, lesson: None, cursor: Cursor::default() }
    }

    fn write_state(&self, services: &Services) -> WriteState {
        services.library.storage.write_state(&self.stored.key)
    }

    fn is_a_stored_best(&self, services: &Services) -> bool {
        let is_stored = matches!(self.write_state(services), WriteState::Written);
        is_stored && self.stored.standing == Standing::NewBest
    }

    fn menu(&self, services: &Services) -> Menu<Self> {
        let mut menu = Menu::new(results::title(&self.game));
        results::headline(&self.game).into_iter().for_each(|headline| menu.part(headline));
        if let Some(table) = results::first_places(&self.game) {
            menu.text_table(table.header, table.rows);
        }
        let is_stored = matches!(self.write_state(services), WriteState::Written);
        let medal = results::medal(&self.game, &self.stored).filter(|_| is_stored);
        for (text, tone) in self.standing(services).into_iter().chain(medal) {
            menu.text(text, tone);
        }
        let recorded = &self.game.recorded;
        if recorded.plan.mode.source == Source::Daily && !recorded.is_practice && is_stored {
            menu.text("That was today's ranked try.", Tone::Quiet);
        }
        self.add_what_to_play_next(&mut menu);
        self.add_ways_to_look_back(&mut menu);
        menu.button("Main menu", |_, _| Transition::Home).with_shortcuts(BACK);
        if services.abilities.quits {
            menu.button("Quit", |_, _| Transition::Quit);
        }
        let is_alone = Players::of(&self.game.recorded.plan) == Players::One;
        let restart = hints::of_action(Action::Restart, "restart", services).filter(|_| is_alone);
        menu.set_hints(hints::of_menu_with(
            restart.into_iter().chain(hints::stats(services)),
            services,
        ));
        menu
    }

    fn add_what_to_play_next(&self, menu: &mut Menu<Self>) {
        let plan = &self.game.recorded.plan;
        let again = if plan.mode.source == Source::Daily { "Practise it" } else { "Play again" };
        menu.button(again, |results, services| {
            results.restart(results.flags.retry.clone(), services)
        })
        .main_if(true)
        .with_shortcuts(&[Intent::Act(Action::Restart)]);
        if plan.mode.source == Source::Daily {
            menu.button("Copy result", |_, services| games::copy_daily_result(services));
        } else if let Some(lesson) = self.lesson {
            menu.button("Try a lesson", move |_, services| lessons::start(lesson, services))
                .with_value(lesson.name);
        } else if let Some(bot) = self.next_bot() {
            menu.button(format!("Take on Bot {}", bot.number()), move |_, services| {
                start::chosen_game(Choice { bot, ..services.choice }, services)
            });
        }
        if matches!(self.flags.retry, Retry::SamePieces(_)) {
            menu.button("New pieces", |results, services| {
                results.restart(Retry::NewPieces, services)
            });
        } else if plan.pieces.is_none() && plan.mode.source != Source::Daily {
            let retry = Retry::SamePieces(plan.seed);
            menu.button("Same pieces", |results, services| results.restart(retry, services));
        }
    }

    /// The one above a bot that has just been beaten.
    fn next_bot(&self) -> Option<Strength> {
        let plan = &self.game.recorded.plan;
        let Opponent::Bot(beaten) = plan.opponent else { return None };
        let is_a_win = self.game.result.outcome == Outcome::Won && !self.game.recorded.is_practice;
        Strength::from_number(beaten.number() + 1).filter(|_| is_a_win && plan.is_a_match())
    }

    fn add_ways_to_look_back(&self, menu: &mut Menu<Self>) {
        let scene = self.game.scene();
        menu.button("Stats", |results, _| {
            let splits = results.stored.old_best.as_ref().map(|best| best.splits.as_slice());
            DetailsMenu::new(&results.game.recorded, splits.unwrap_or_default())
                .map(Transition::push_menu)
        })
        .of_kind(RowKind::Submenu)
        .with_shortcuts(&[Intent::Details]);
        menu.button("Watch replay", |results, services| {
            ReplayScreen::new(results.game.recorded.clone(), services).map(Transition::push)
        });
        let me = scene.stats_of(ME);
        if me.mistakes > 0 || (me.placed > 0 && Engine::of(scene.plan.rules).advises()) {
            menu.button("Review", |results, services| {
                review::open(results.game.recorded.clone(), services)
            });
        }
        menu.button("Share", |results, _| {
            let game = &results.game;
            Transition::push_menu(ShareMenu::new(game.recorded.clone(), game.scene().round.game()))
        })
        .of_kind(RowKind::Submenu);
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

    fn enter(&mut self, _: Option<Answer>, services: &mut Services) -> Transition {
        let result = self.game.result;
        let is_a_beginner =
            result.outcome == Outcome::ToppedOut
                && result.lines < A_BEGINNERS_LINES
                && self.game.recorded.plan.rules == Rules::MODERN
                && !self.game.recorded.is_practice
                && self.stored.old_best.as_ref().is_none_or(|best| {
                    best.splits.len() as u32 * LINES_A_SPLIT < A_BEGINNERS_LINES
                });
        self.lesson = is_a_beginner.then(|| lessons::after_a_top_out(services)).flatten();
        Transition::Stay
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

    fn pass_time(&mut self, time: Micros, services: &mut Services) -> Transition {
        self.game.pass_time(time);
        if let Some(age) = &mut self.celebrated_for {
            *age += time;
        } else if self.is_a_stored_best(services) {
            self.celebrated_for = Some(0);
            services.play([Cue::NewBest]);
        }
        Transition::Stay
    }

    fn wake_in(&self, services: &Services) -> Option<Micros> {
        let is_pending = matches!(self.write_state(services), WriteState::Pending);
        let is_about_to_celebrate =
            self.celebrated_for.is_none() && self.is_a_stored_best(services);
        let poll = (is_pending || is_about_to_celebrate).then_some(POLL);
        soonest([poll, present::wait(&self.game.scene())])
    }
}
