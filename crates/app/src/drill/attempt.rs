//! One try at an exercise: a live game with a deal that ends.

use tetris_core::{Handling, Micros, Piece, Steer};

use super::exercise::{AttemptResult, Exercise, Place};
use crate::base::{Cue, Error};
use crate::mode::{DRILL, Plan};
use crate::play::{Controller, LiveGame, ME, RecordedGame, Scene, Stroke};

const NO_ROOM: &str = "That piece has no room to enter.";

pub(crate) struct Attempt {
    exercise: Box<dyn Exercise>,
    game: LiveGame,
    may_hold: bool,
    shows_a_hint: bool,
    /// A hint has shown it, in this try or an earlier one, or it has been solved before.
    is_answer_known: bool,
}

impl Attempt {
    pub(crate) fn new(mut exercise: Box<dyn Exercise>, handling: Handling) -> Result<Self, Error> {
        let start = exercise.begin();
        let plan = Plan {
            mode: &DRILL,
            rules: exercise.rules(),
            level: exercise.rules().first_level(),
            board: start.board,
            pieces: Some(start.pieces),
            hold: start.hold,
            ..Plan::default()
        };
        let controllers = vec![Controller::Keys];
        let game = LiveGame::new(RecordedGame::new(0, plan), controllers, handling)?;
        let may_hold = start.may_hold;
        Ok(Self { exercise, game, may_hold, shows_a_hint: false, is_answer_known: false })
    }

    /// Another try at the same exercise.
    pub(crate) fn again(self, handling: Handling) -> Result<Self, Error> {
        let was_solved = self.result().is_some_and(|result| result.is_solved);
        let is_answer_known = self.is_answer_known || was_solved;
        Ok(Self { is_answer_known, ..Self::new(self.exercise, handling)? })
    }

    pub(crate) fn scene(&self) -> Scene<'_> {
        self.game.scene()
    }

    pub(crate) fn goal(&self) -> String {
        self.exercise.goal()
    }

    pub(crate) fn outline(&self) -> Vec<Place> {
        self.exercise.outline(self.scene().round.game())
    }

    pub(crate) fn shows_the_whole_deal(&self) -> bool {
        self.exercise.shows_the_whole_deal()
    }

    pub(crate) fn may_hold(&self) -> bool {
        self.may_hold
    }

    /// What is left of the deal after the piece in play. `None` if that is past its end too.
    pub(crate) fn coming(&self) -> Option<&[Piece]> {
        let plan = self.game.plan();
        let game = self.scene().round.game();
        let drawn_into_hold = usize::from(game.hold().is_some() && plan.hold.is_none());
        plan.pieces.as_deref()?.get(1 + game.placed() as usize + drawn_into_hold..)
    }

    pub(crate) fn steer(&mut self, steer: Steer, stroke: Stroke) {
        let has_nothing_to_draw = self.scene().round.game().hold().is_none()
            && self.coming().is_none_or(<[Piece]>::is_empty);
        let is_refused = steer == Steer::Hold && (!self.may_hold || has_nothing_to_draw);
        if !is_refused && !self.is_being_graded() {
            self.watch(|game| game.steer(ME, steer, stroke));
        }
    }

    /// The last piece that counts has landed, and its result is on its way.
    fn is_being_graded(&self) -> bool {
        self.exercise.is_thinking() && self.exercise.is_one_piece()
    }

    pub(crate) fn pass_time(&mut self, time: Micros) {
        self.watch(|game| game.pass_time(time, &[]));
    }

    /// Changes the game, and tells the exercise of a landing or a hold.
    fn watch(&mut self, change: impl FnOnce(&mut LiveGame)) {
        let before = self.scene().round.game();
        let (placed, could_hold) = (before.placed(), before.can_hold());
        change(&mut self.game);
        let seat = self.game.scene().round.me();
        if seat.game().placed() > placed {
            let mistake = seat.log.mistakes.last().filter(|it| it.number >= placed as usize);
            self.exercise.landed(seat.driver(), mistake.and_then(|it| it.fault.as_ref()));
            self.shows_a_hint = false;
        } else if could_hold && !seat.game().can_hold() {
            // A hold cannot be taken back, so it can spoil the try as a landing can.
            self.exercise.look_for_a_hint(seat.game());
        }
    }

    pub(crate) fn take_back_hold(&mut self) {
        self.game.take_back_hold();
        self.exercise.look_for_a_hint(self.game.scene().round.game());
    }

    pub(crate) fn ask_for_a_hint(&mut self) {
        if !self.is_being_graded() {
            self.exercise.look_for_a_hint(self.game.scene().round.game());
            self.shows_a_hint = true;
            self.is_answer_known = true;
        }
    }

    pub(crate) fn hint(&self) -> Option<Place> {
        self.exercise.hint().filter(|_| self.shows_a_hint)
    }

    pub(crate) fn advice(&self) -> Option<String> {
        self.exercise.advice().filter(|_| self.shows_a_hint)
    }

    pub(crate) fn is_answer_known(&self) -> bool {
        self.is_answer_known
    }

    pub(crate) fn think(&mut self) {
        self.exercise.think();
    }

    pub(crate) fn is_thinking(&self) -> bool {
        self.exercise.is_thinking()
    }

    pub(crate) fn result(&self) -> Option<AttemptResult> {
        // A hold can end the game with no landing to judge.
        let is_stranded = self.scene().round.game().is_over() && !self.is_thinking();
        let no_room = || AttemptResult { is_solved: false, remark: NO_ROOM.to_owned() };
        self.exercise.result().or_else(|| is_stranded.then(no_room))
    }

    /// Lets go of every key.
    pub(crate) fn pause(&mut self) {
        self.game.pause();
    }

    /// Nothing moves any more, but its last effects fade.
    pub(crate) fn stop(&mut self) {
        self.game.stop();
    }

    /// How long until something changes by itself. No clock is shown, so its seconds do not count.
    pub(crate) fn wake_in(&self) -> Option<Micros> {
        let round = self.scene().round;
        let deadline = round.me().driver().next_deadline();
        let is_running = self.scene().phase.ended_for().is_none();
        deadline.filter(|_| is_running).map(|at| at.saturating_sub(round.now()))
    }

    pub(crate) fn take_cues(&mut self) -> Vec<Cue> {
        self.game.take_cues()
    }
}

#[cfg(test)]
mod tests {
    use tetris_core::{Driver, Fault};

    use super::super::exercise::Start;
    use super::*;

    /// Like a retry, it waits for a landing. A tower keeps its held piece out.
    struct Crowded;

    impl Exercise for Crowded {
        fn begin(&mut self) -> Start {
            let board = vec!["......#...".to_owned(); 23];
            Start { board, pieces: vec![Piece::O], hold: Some(Piece::I), may_hold: true }
        }

        fn goal(&self) -> String {
            String::new()
        }

        fn landed(&mut self, _: &Driver, _: Option<&Fault>) {}

        fn hint(&self) -> Option<Place> {
            None
        }

        fn result(&self) -> Option<AttemptResult> {
            None
        }
    }

    #[test]
    fn a_hold_that_tops_out_is_a_miss() {
        let mut attempt = Attempt::new(Box::new(Crowded), Handling::default()).ok().unwrap();
        assert!(attempt.result().is_none());
        attempt.steer(Steer::Hold, Stroke::Tap);
        assert!(attempt.result().is_some_and(|result| !result.is_solved));
    }
}
