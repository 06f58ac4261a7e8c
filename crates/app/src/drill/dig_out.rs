//! A mess from a real game, to be cleaned up with the pieces that came next.

use tetris_bot::{Aim, Search};
use tetris_core::{Driver, Fault, Game, Piece, Steer};

use super::exercise::{AttemptResult, Exercise, Place, Start};
use crate::base::words;

/// The bot's budget for a move, on the way to the par and for a hint.
const NODES: u64 = 5_000;
/// A mess that takes the bot longer is no drill.
const MOST_FOR_THE_BOT: u32 = 20;
/// Nor is one that it mends at once.
const FEWEST_FOR_THE_BOT: u32 = 3;

fn search(game: &Game) -> Search {
    let mut search = Search::without_gravity(game).aiming(Aim::Dig);
    search.think(NODES);
    search
}

/// Lets the bot dig first, a piece a slice, so that every exercise can be solved.
pub(crate) struct DigOutMaker {
    start: Game,
    game: Game,
}

impl DigOutMaker {
    pub(crate) fn new(mess: Game) -> Self {
        let start = mess.without_waiting_garbage();
        Self { game: start.clone(), start }
    }

    /// Gives an answer once it has one, which is `Some(None)` if the mess makes no exercise.
    pub(crate) fn think(&mut self) -> Option<Option<DigOutExercise>> {
        let landed = search(&self.game).best().and_then(|best| best.land(&mut self.game));
        let par = self.game.placed() - self.start.placed();
        if landed.is_none() || self.game.is_over() || par > MOST_FOR_THE_BOT {
            return Some(None);
        }
        let exercise =
            || (par >= FEWEST_FOR_THE_BOT).then(|| DigOutExercise::new(&self.start, par));
        (self.game.board().holes() == 0).then(exercise)
    }
}

pub(crate) struct DigOutExercise {
    start: Game,
    /// The pieces that the bot took, and those that the player may.
    par: u32,
    allowed: u32,
    placed: u32,
    is_clean: bool,
    /// The game to find a hint for.
    asked: Option<Game>,
    hint: Option<Place>,
}

impl DigOutExercise {
    fn new(start: &Game, par: u32) -> Self {
        let allowed = par + par / 2 + 3;
        let start = start.clone();
        Self { start, par, allowed, placed: 0, is_clean: false, asked: None, hint: None }
    }

    /// As the real game would have dealt them, with one to spare for the hold.
    fn deal(&self) -> Vec<Piece> {
        let mut game = self.start.clone();
        let next = |_| {
            game.wipe();
            let piece = game.falling()?.piece();
            game.steer(Steer::HardDrop);
            Some(piece)
        };
        (0..=self.allowed).map_while(next).collect()
    }
}

impl Exercise for DigOutExercise {
    fn begin(&mut self) -> Start {
        *self = Self::new(&self.start, self.par);
        let board = self.start.board().lettered_picture();
        Start { board, pieces: self.deal(), hold: self.start.hold(), may_hold: true }
    }

    fn goal(&self) -> String {
        let left = words::counted(self.allowed.saturating_sub(self.placed).into(), "piece");
        format!("Leave no hole: {left} left")
    }

    fn shows_the_whole_deal(&self) -> bool {
        false
    }

    fn landed(&mut self, driver: &Driver, _: Option<&Fault>) {
        self.placed = driver.game().placed();
        self.is_clean = driver.game().board().holes() == 0;
        self.hint = None;
    }

    fn look_for_a_hint(&mut self, game: &Game) {
        (self.asked, self.hint) = (Some(game.clone()), None);
    }

    fn think(&mut self) {
        self.hint = self.asked.take().and_then(|game| search(&game).best()).map(Place::from);
    }

    fn is_thinking(&self) -> bool {
        self.asked.is_some()
    }

    fn hint(&self) -> Option<Place> {
        self.hint
    }

    fn result(&self) -> Option<AttemptResult> {
        let (placed, par) = (self.placed, self.par);
        let remark = match self.is_clean {
            true => {
                format!("Clean in {}. The bot took {par}.", words::counted(placed.into(), "piece"))
            }
            false if placed >= self.allowed => {
                format!("Holes are left. The bot took {par} pieces.")
            }
            false => return None,
        };
        Some(AttemptResult { is_solved: self.is_clean, remark })
    }
}
