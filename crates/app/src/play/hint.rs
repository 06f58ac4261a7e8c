//! The bot's move, thought out a slice at a time so that no key waits for it.

use tetris_bot::{Adviser, Engine, Hands, Placement};
use tetris_core::{Game, Micros};

use super::round::Round;
use crate::base::{Error, MILLISECOND};

pub(crate) struct Hint {
    adviser: Adviser,
    /// The hint is good until a piece lands or is held, which changes one of these.
    placed: u32,
    can_hold: bool,
}

impl Hint {
    /// For my piece.
    pub(crate) fn new(round: &Round, hands: Hands) -> Result<Self, Error> {
        let mut game = round.game().clone();
        if !Engine::of(game.rules()).advises() {
            return Err(Error::new("The bot gives hints under the modern and classic rules only."));
        }
        if game.is_between_pieces() {
            game.fall();
        }
        let adviser = Adviser::new(&game, round.mode().conditions(hands));
        Ok(Self { adviser, placed: game.placed(), can_hold: game.can_hold() })
    }

    pub(crate) fn is_for(&self, game: &Game) -> bool {
        self.placed == game.placed() && self.can_hold == game.can_hold()
    }

    pub(crate) fn think(&mut self) {
        self.adviser.think();
    }

    /// How long until it wants to think again.
    pub(crate) fn wake_in(&self) -> Option<Micros> {
        (!self.adviser.is_done()).then_some(2 * MILLISECOND)
    }

    pub(crate) fn placement(&self) -> Option<Placement> {
        self.adviser.best()
    }
}
