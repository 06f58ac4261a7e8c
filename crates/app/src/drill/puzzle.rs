//! The exercises that the bot sets and checks: perfect clears, openers, spins and combos.

use tetris_bot::{Puzzle, PuzzleCheck, PuzzleKind};
use tetris_core::{Driver, Fault, Game};

use super::exercise::{AttemptResult, Exercise, Place, Start};

pub(crate) struct PuzzleExercise {
    theme: PuzzleKind,
    puzzle: Puzzle,
    /// Of the game as it stood at the last landing or hint.
    check: Option<PuzzleCheck>,
    found: Option<tetris_bot::PuzzleStatus>,
}

impl PuzzleExercise {
    pub(crate) fn new(theme: PuzzleKind, puzzle: Puzzle) -> Self {
        Self { theme, puzzle, check: None, found: None }
    }

    fn check(&mut self, game: &Game) {
        self.check = Some(PuzzleCheck::new(&self.puzzle, game));
        // A goal that has just been met shows in the first slice, and must not wait.
        self.think();
    }

    fn praise(&self) -> &'static str {
        match self.theme {
            PuzzleKind::PerfectClear { .. } => "The well is empty.",
            PuzzleKind::Opener { .. } => "That is the whole opener.",
            PuzzleKind::TSpin => "The T went in.",
            _ => "Every piece cleared a row.",
        }
    }

    fn regret(&self) -> &'static str {
        match self.theme {
            PuzzleKind::PerfectClear { .. } => "The pieces that are left cannot empty the well.",
            PuzzleKind::Opener { .. } => "The opener cannot be finished from here.",
            PuzzleKind::TSpin => "The spin cannot be made from here.",
            _ => "The combo cannot last to the end from here.",
        }
    }
}

impl Exercise for PuzzleExercise {
    fn begin(&mut self) -> Start {
        self.check = None;
        self.found = None;
        let board = self.puzzle.setup().board.lettered_picture();
        Start { board, pieces: self.puzzle.pieces().to_vec(), hold: None, may_hold: true }
    }

    fn goal(&self) -> String {
        match (self.theme, self.puzzle.spin_rows()) {
            (PuzzleKind::PerfectClear { pieces }, _) => {
                format!("Empty the well with {pieces} pieces")
            }
            (PuzzleKind::Opener { .. }, _) => "Build the outline, and finish it".to_owned(),
            (_, Some(2)) => "Make a T-spin double".to_owned(),
            (_, Some(_)) => "Make a T-spin triple".to_owned(),
            (_, None) => "Clear a row with every piece".to_owned(),
        }
    }

    fn outline(&self, game: &Game) -> Vec<Place> {
        self.puzzle.outline(game).into_iter().map(Place::from).collect()
    }

    fn landed(&mut self, driver: &Driver, _: Option<&Fault>) {
        self.check(driver.game());
    }

    fn look_for_a_hint(&mut self, game: &Game) {
        self.check(game);
    }

    fn think(&mut self) {
        if let Some(check) = &mut self.check {
            self.found = check.think();
            self.check.take_if(|_| self.found.is_some());
        }
    }

    fn is_thinking(&self) -> bool {
        self.check.is_some()
    }

    fn hint(&self) -> Option<Place> {
        match self.found? {
            tetris_bot::PuzzleStatus::Next(placement) => Some(placement.into()),
            _ => None,
        }
    }

    fn result(&self) -> Option<AttemptResult> {
        let (is_solved, remark) = match self.found? {
            tetris_bot::PuzzleStatus::Solved => (true, self.praise()),
            tetris_bot::PuzzleStatus::Failed => (false, self.regret()),
            tetris_bot::PuzzleStatus::Next(_) => return None,
        };
        Some(AttemptResult { is_solved, remark: remark.to_owned() })
    }
}
