//! One player's game, and all that is learnt by watching it.

use tetris_core::{Driver, Falling, Game, Landing, Setup};

use super::moments::Moments;
use super::tally::Tally;
use crate::Error;

/// The same for a live game and a replay: both only ever add calls to the driver.
pub(crate) struct Seat {
    driver: Driver,
    pub(crate) tally: Tally,
    pub(crate) moments: Moments,
}

/// What a game looked like just before a call.
pub(super) struct Before {
    pub(super) falling: Option<Falling>,
    pub(super) level: u32,
    pub(super) can_hold: bool,
}

impl Seat {
    pub(super) fn new(setup: Setup) -> Result<Self, Error> {
        Ok(Self {
            driver: Driver::new(setup)?,
            tally: Tally::default(),
            moments: Moments::default(),
        })
    }

    pub(crate) fn game(&self) -> &Game {
        self.driver.game()
    }

    pub(crate) fn driver(&self) -> &Driver {
        &self.driver
    }

    /// How many calls have been made.
    pub(crate) fn calls(&self) -> usize {
        self.driver.recording().events.len()
    }

    /// Does something to the driver that makes at most one call. Gives the landing, if any.
    pub(super) fn act(&mut self, act: impl FnOnce(&mut Driver)) -> Option<Landing> {
        let (game, calls) = (self.game(), self.calls());
        let before =
            Before { falling: game.falling(), level: game.level(), can_hold: game.can_hold() };
        let placed = game.placed();
        act(&mut self.driver);
        debug_assert!(self.calls() <= calls + 1, "a call went by unseen");
        let (&event, game) = (self.driver.recording().events.get(calls)?, self.driver.game());
        let landing = game.last_landing().filter(|_| game.placed() > placed);
        self.tally.watch(event, calls + 1, game, landing);
        self.moments.watch(event, &before, game, landing);
        landing.copied()
    }
}
