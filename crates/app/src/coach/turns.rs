//! My calls in a game, cut into one turn for each piece.

use std::collections::VecDeque;

use tetris_bot::Coach;
use tetris_core::{Call, Driver, Event, Fault, Finesse, Game, Landing};

use crate::base::Error;
use crate::mode::Mode;
use crate::play::{ME, PieceNumber, RecordedGame, Round};

/// A game as it stood when a turn began, and what it was being played for.
#[derive(Clone)]
pub(crate) struct Position {
    pub(crate) game: Game,
    mode: &'static Mode,
}

impl Position {
    pub(crate) fn coach(&self, landing: &Landing) -> Coach {
        if self.mode.has_gravity {
            Coach::new(&self.game, landing, self.mode.aim)
        } else {
            Coach::without_gravity(&self.game, landing, self.mode.aim)
        }
    }
}

pub(crate) struct Turn {
    pub(crate) piece: PieceNumber,
    pub(crate) before: Position,
    pub(crate) landing: Landing,
    pub(super) fault: Option<Fault>,
}

/// Plays only as far as it is asked to.
pub(crate) struct Turns {
    /// In the whole game.
    pub(super) count_of_pieces: usize,
    mode: &'static Mode,
    /// Those that are left. The first is being played.
    rounds: VecDeque<RoundToPlay>,
}

struct RoundToPlay {
    index: usize,
    driver: Driver,
    finesse: Finesse,
    events: std::vec::IntoIter<Event>,
}

impl Turns {
    pub(crate) fn of(game: &RecordedGame) -> Result<Self, Error> {
        let mut recordings = Vec::new();
        let keep_mine = |round: &Round| recordings.push(round.me().driver().recording().clone());
        let count_of_pieces = game.play_and_visit(keep_mine)?.stats().of(ME).placed as usize;
        let mut rounds = VecDeque::new();
        for (index, recording) in recordings.into_iter().enumerate() {
            rounds.push_back(RoundToPlay {
                index,
                driver: Driver::new(recording.setup)?,
                finesse: Finesse::default(),
                events: recording.events.into_iter(),
            });
        }
        Ok(Self { count_of_pieces, mode: game.plan.mode, rounds })
    }
}

impl Iterator for Turns {
    type Item = Turn;

    fn next(&mut self) -> Option<Turn> {
        loop {
            if let Some(turn) = self.rounds.front_mut()?.next_turn(self.mode) {
                return Some(turn);
            }
            self.rounds.pop_front();
        }
    }
}

impl RoundToPlay {
    fn next_turn(&mut self, mode: &'static Mode) -> Option<Turn> {
        let mut before = self.driver.game().clone();
        loop {
            let event = self.events.next()?;
            self.driver.apply(event);
            let game = self.driver.game();
            let fault = self.finesse.watch(event, game);
            if game.placed() > before.placed() {
                return Some(Turn {
                    piece: PieceNumber { round: self.index, number: before.placed() as usize },
                    before: Position { game: before, mode },
                    landing: *game.last_landing()?,
                    fault,
                });
            }
            // The mode has changed the board, and the piece has appeared anew.
            if matches!(event.call, Call::Raise { .. } | Call::Wipe) {
                before = game.clone();
            }
        }
    }
}
