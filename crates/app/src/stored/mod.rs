//! Games as they are kept: the file, its name, and the library of them all.

mod card;
mod file;
mod library;
mod moves;
mod shelf;

use serde::{Deserialize, Serialize};
use tetris_core::{Event, Micros};

pub(crate) use card::{Card, League};
pub(crate) use file::date_text;
pub(crate) use library::{Best, Entry, Library, Save};
use moves::Moves;

use crate::game::{Cut, Mode, Outcome, Plan, Round, Totals};
use crate::{Error, SECOND};

pub(crate) const MOST_BYTES: usize = 20_000_000;
const MOST_CALLS: usize = 2_000_000;
pub(crate) const MOST_PIECES: u32 = 100_000;
/// For one round.
const MOST_TIME: Micros = 100 * 3600 * SECOND;

/// A game, finished or not. Its plan is valid, and it has at least one round.
#[derive(Clone)]
pub(crate) struct Stored {
    /// Stays the same from the first piece to the last, however often the game is resumed.
    pub(crate) id: u64,
    /// When it was last played, in milliseconds since 1970.
    pub(crate) date: u64,
    pub(crate) plan: Plan,
    pub(crate) practice: bool,
    /// The opponent's program gave up the match.
    pub(crate) forfeited: bool,
    pub(crate) rounds: Vec<Track>,
    /// What the file claims; `None` for a game in progress.
    pub(crate) result: Option<Summary>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Summary {
    pub(crate) outcome: Outcome,
    pub(crate) score: u64,
    pub(crate) lines: u32,
    pub(crate) time_ms: u64,
}

impl Summary {
    /// What games of a mode are compared by, if this one can be.
    pub(crate) fn merit(&self, mode: Mode) -> Option<u64> {
        match mode {
            Mode::Versus => None,
            _ if mode.is_a_race() => (self.outcome == Outcome::Completed).then_some(self.time_ms),
            _ => Some(self.score),
        }
    }
}

/// One round: how long it ran, and each seat's calls.
#[derive(Clone)]
pub(crate) struct Track {
    length: Micros,
    moves: Vec<Moves>,
}

impl Track {
    pub(crate) fn empty(seats: usize) -> Self {
        Self { length: 0, moves: vec![Moves::default(); seats] }
    }

    /// Writes down the calls that are new since the last time.
    pub(crate) fn catch_up(&mut self, round: &Round) {
        self.length = round.now;
        for (moves, seat) in self.moves.iter_mut().zip(&round.seats) {
            moves.catch_up(&seat.driver().recording().events);
        }
    }

    fn calls(&self) -> usize {
        self.moves.iter().map(Moves::len).sum()
    }
}

impl Stored {
    pub(crate) fn new(id: u64, plan: Plan, practice: bool) -> Self {
        let (practice, rounds) = (practice || plan.is_arranged(), vec![Track::empty(plan.seats())]);
        Self { id, date: 0, plan, practice, forfeited: false, rounds, result: None }
    }

    /// Plays every round through, showing each to `visit`. Gives the last, and the totals of
    /// those before it.
    pub(crate) fn play(&self, mut visit: impl FnMut(&Round)) -> Result<(Totals, Round), Error> {
        let mut pieces = 0;
        let mut play = |index: usize| {
            let (track, mut round) = (&self.rounds[index], Round::new(&self.plan, index)?);
            let events: Vec<Vec<Event>> = track.moves.iter().map(Moves::events).collect();
            round.replay(&events, Cut { calls: usize::MAX, at: track.length });
            pieces += round.pieces();
            if pieces > MOST_PIECES {
                return Err(Error::new(format_args!(
                    "it is over the limit of {MOST_PIECES} pieces"
                )));
            }
            visit(&round);
            Ok(round)
        };
        let (mut earlier, last) = (Totals::default(), self.rounds.len() - 1);
        for index in 0..last {
            earlier = earlier.with(&play(index)?);
        }
        Ok((earlier, play(last)?))
    }

    /// What to say if the file's result is not the one that its rounds add up to.
    pub(crate) fn doubt(&self, totals: Totals) -> Option<Error> {
        let truth = totals.summary(&self.plan, self.forfeited);
        let message = "its stored result differs from what its moves give, so it is not ranked";
        self.result.filter(|&claim| claim != truth).map(|_| Error::new(message))
    }

    /// Whether a game in play must end now, while its file could still be opened again. The
    /// margins leave room for the calls of one last instant.
    pub(crate) fn is_at_a_limit(&self, earlier: Totals, round: &Round) -> bool {
        let earlier_calls: usize = self.rounds.iter().rev().skip(1).map(Track::calls).sum();
        earlier_calls + round.calls() >= MOST_CALLS - 100_000
            || earlier.all_pieces + round.pieces() >= MOST_PIECES - 1_000
            || round.now >= MOST_TIME - 10 * SECOND
    }

    pub(crate) fn length(&self) -> Micros {
        self.rounds.iter().map(|track| track.length).sum()
    }
}
