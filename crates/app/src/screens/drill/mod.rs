//! A drill being played: one try after another, with a menu between them.

mod blunders;
mod dealer;
mod messes;
pub(super) mod picture;

use tetris_core::{Micros, Rules, Steer};

use self::dealer::Dealer;
use super::hints::{self, GameKeys};
use super::menu::{Cursor, Menu};
use super::screen::{Screen, Transition};
use super::services::Services;
use crate::base::{Action, Cue, Error, MILLISECOND, soonest};
use crate::controls::{Intent, Players, Scheme};
use crate::drill::{Attempt, AttemptResult, RetryExercise, Variant};
use crate::present;
use crate::view::{ScreenKind, Tone, View};

/// Each takes about a millisecond. More of them fit where no key is waiting to move a piece.
const SLICES_IN_PLAY: usize = 2;
const SLICES_IN_A_MENU: usize = 8;

#[derive(Clone)]
enum Stage {
    /// For the dealer, which may have nothing.
    Waiting,
    Playing,
    Paused,
    Judged(AttemptResult),
}

pub(super) struct DrillScreen {
    name: &'static str,
    dealer: Dealer,
    attempt: Option<Attempt>,
    stage: Stage,
    /// Where tries flow on, what went wrong in the last.
    remark: Option<String>,
    cursor: Cursor,
}

impl DrillScreen {
    pub(super) fn new(name: &'static str, variant: &Variant, services: &mut Services) -> Self {
        Self::with(name, Dealer::new(variant, services))
    }

    pub(super) fn retrying(exercise: RetryExercise) -> Self {
        Self::with("Retry", Dealer::of_one(exercise))
    }

    fn with(name: &'static str, dealer: Dealer) -> Self {
        Self {
            name,
            dealer,
            attempt: None,
            stage: Stage::Waiting,
            remark: None,
            cursor: Cursor::default(),
        }
    }

    fn is_playing(&self) -> bool {
        matches!(self.stage, Stage::Playing)
    }

    fn is_thinking(&self) -> bool {
        self.dealer.is_busy() || self.attempt.as_ref().is_some_and(Attempt::is_thinking)
    }

    fn menu(&self, services: &Services) -> Menu<Self> {
        let is_solved = matches!(&self.stage, Stage::Judged(result) if result.is_solved);
        let mut menu = Menu::<Self>::new(match self.stage {
            Stage::Waiting => self.name,
            Stage::Playing | Stage::Paused => "Paused",
            Stage::Judged(_) if is_solved => "Solved",
            Stage::Judged(_) => "Not this time",
        });
        match &self.stage {
            Stage::Waiting => menu.text(self.dealer.excuse(), Tone::Quiet),
            Stage::Playing | Stage::Paused => {
                menu.button("Resume", |drill, _| drill.enter_stage(Stage::Playing))
                    .with_shortcuts(&[Intent::Act(Action::Pause), Intent::Back])
                    .main_if(true);
            }
            Stage::Judged(result) => {
                menu.text(&result.remark, if is_solved { Tone::Good } else { Tone::Plain });
            }
        }
        if let Some(attempt) = &self.attempt {
            if is_solved && attempt.is_answer_known() {
                menu.text("Only a first success with no hint counts.", Tone::Quiet);
            }
            if !self.dealer.is_of_one() {
                menu.button("Next", Self::next).main_if(is_solved);
            }
            menu.button("Try again", Self::again)
                .with_shortcuts(&[Intent::Act(Action::Restart), Intent::Act(Action::Undo)])
                .main_if(!is_solved && matches!(self.stage, Stage::Judged(_)));
        }
        menu.back().default_if(true);
        let again = hints::of_action(Action::Restart, "try again", services);
        menu.set_hints(hints::of_menu_with(again, services));
        menu
    }

    fn enter_stage(&mut self, stage: Stage) -> Transition {
        self.stage = stage;
        self.cursor = Cursor::default();
        Transition::Changed
    }

    fn begin(&mut self, attempt: Result<Attempt, Error>, services: &mut Services) -> Transition {
        let was_playing = self.is_playing();
        match attempt {
            Ok(attempt) => self.attempt = Some(attempt),
            Err(why) => {
                services.notices.show_now(why);
                return Transition::Pop;
            }
        }
        let changed = self.enter_stage(Stage::Playing);
        if was_playing { Transition::Stay } else { changed }
    }

    fn next(&mut self, services: &mut Services) -> Transition {
        self.remark = None;
        match self.dealer.deal(services) {
            Some(exercise) => {
                self.begin(Attempt::new(exercise, services.settings().handling()), services)
            }
            None if matches!(self.stage, Stage::Waiting) => Transition::Stay,
            None => {
                self.attempt = None;
                self.enter_stage(Stage::Waiting)
            }
        }
    }

    fn again(&mut self, services: &mut Services) -> Transition {
        match self.attempt.take() {
            Some(attempt) => self.begin(attempt.again(services.settings().handling()), services),
            None => Transition::Stay,
        }
    }

    /// What is due after any change to the try.
    fn follow_the_try(&mut self, services: &mut Services) -> Transition {
        let is_playing = self.is_playing();
        let Some(attempt) = self.attempt.as_mut().filter(|_| is_playing) else {
            return Transition::Stay;
        };
        services.play(attempt.take_cues());
        let Some(result) = attempt.result() else { return Transition::Stay };
        attempt.stop();
        let is_mastered = result.is_solved && !attempt.is_answer_known();
        if is_mastered || !result.is_solved {
            self.dealer.count(result.is_solved, services);
        }
        match (self.dealer.flows(), result.is_solved) {
            (true, true) => self.next(services),
            (true, false) => {
                self.remark = Some(result.remark);
                self.again(services)
            }
            (false, is_solved) => {
                services.play(is_solved.then_some(Cue::Win));
                self.enter_stage(Stage::Judged(result))
            }
        }
    }

    fn take_in_play(&mut self, intent: Intent, services: &mut Services) -> Transition {
        let Some(attempt) = &mut self.attempt else { return Transition::Stay };
        match intent {
            Intent::Steer { steer, stroke, .. } => attempt.steer(steer, stroke),
            Intent::TakeBackHold => attempt.take_back_hold(),
            Intent::Act(Action::Hint) => attempt.ask_for_a_hint(),
            Intent::Act(Action::Restart | Action::Undo) => return self.again(services),
            Intent::Act(Action::Pause) | Intent::Away | Intent::Leave => {
                attempt.pause();
                return self.enter_stage(Stage::Paused);
            }
            _ => {}
        }
        self.follow_the_try(services)
    }
}

/// Its hints and its pad. Undo only starts the try again, so it is not offered as zen's is.
fn show_keys(view: &mut View, attempt: &Attempt, services: &Services) {
    let keys = GameKeys::steering(attempt.scene().plan.rules);
    let works = |action: Action| action != Action::Steer(Steer::Hold) || attempt.may_hold();
    view.hints.extend(hints::of_action(Action::Hint, "hint", services));
    view.hints.extend(hints::of_action(Action::Restart, "try again", services));
    let steering = keys.hints_by_action(services);
    view.hints.extend(steering.into_iter().filter(|it| works(it.0)).map(|(_, hint)| hint));
    view.pad = GameKeys { has_aids: true, ..keys }.pad();
    view.pad.retain(|button| works(button.action));
    for button in view.pad.iter_mut().filter(|button| button.action == Action::Undo) {
        button.label = "Again";
    }
}

impl Screen for DrillScreen {
    fn view(&self, services: &Services) -> View {
        let mut view = View::default();
        if !self.is_playing() {
            view = self.menu(services).view(self.cursor, services);
        }
        view.is_live = self.is_playing() || self.is_thinking();
        let Some(attempt) = &self.attempt else { return view };
        let well = picture::well(attempt, self.dealer.rate(), services);
        view.is_live |= !well.effects.is_empty();
        view.heading = attempt.goal();
        view.wells = vec![well];
        view.screen = ScreenKind::Results;
        if self.is_playing() {
            view.screen = ScreenKind::Play;
            view.notice = attempt.advice().or_else(|| self.remark.clone());
            show_keys(&mut view, attempt, services);
        }
        view
    }

    fn handle_intent(&mut self, intent: Intent, services: &mut Services) -> Transition {
        if self.is_playing() {
            self.take_in_play(intent, services)
        } else {
            self.menu(services).respond(&mut self.cursor, intent).run(self, services)
        }
    }

    fn scheme(&self) -> Scheme {
        match self.stage {
            Stage::Playing => Scheme::Game(Players::One),
            Stage::Paused => Scheme::Pause(Players::One),
            Stage::Waiting | Stage::Judged(_) => Scheme::Menu(Players::One),
        }
    }

    fn rules(&self) -> Option<&'static Rules> {
        Some(self.attempt.as_ref().map_or(Rules::MODERN, |attempt| attempt.scene().plan.rules))
    }

    fn pass_time(&mut self, time: Micros, services: &mut Services) -> Transition {
        self.dealer.move_on(services);
        match (&self.stage, &mut self.attempt) {
            (Stage::Waiting, _) => return self.next(services),
            (Stage::Playing | Stage::Judged(_), Some(attempt)) => attempt.pass_time(time),
            _ => {}
        }
        self.follow_the_try(services)
    }

    fn wake_in(&self, _: &Services) -> Option<Micros> {
        let is_ready = match (&self.stage, &self.attempt) {
            (Stage::Waiting, _) => self.dealer.can_deal(),
            (Stage::Playing, Some(attempt)) => attempt.result().is_some(),
            _ => false,
        };
        let work = (self.is_thinking() || is_ready).then_some(MILLISECOND);
        let attempt = self.attempt.as_ref().filter(|_| !matches!(self.stage, Stage::Paused));
        let in_the_well = attempt.map(|it| soonest([it.wake_in(), present::wait(&it.scene())]));
        soonest([work, in_the_well.flatten()])
    }

    fn work(&mut self) {
        let slices = if self.is_playing() { SLICES_IN_PLAY } else { SLICES_IN_A_MENU };
        for _ in 0..slices {
            match self.attempt.as_mut().filter(|attempt| attempt.is_thinking()) {
                Some(attempt) => attempt.think(),
                None => self.dealer.think(),
            }
        }
    }
}
