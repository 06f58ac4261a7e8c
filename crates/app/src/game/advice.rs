//! A hint: the bot's move, thought out a slice at a time so that no key waits for it.

use tetris_bot::{Placement, Search};
use tetris_core::{Game, Micros};

use crate::MILLISECOND;

const NODES_A_SLICE: u64 = 4_000;
const SLICES: u32 = 12;

pub(crate) struct Advice {
    search: Search,
    slices_left: u32,
    /// The advice is good until a piece lands or is held.
    turn: (u32, bool),
}

impl Advice {
    pub(crate) fn new(game: &Game) -> Self {
        Self {
            search: Search::new(game),
            slices_left: SLICES,
            turn: (game.placed(), game.can_hold()),
        }
    }

    pub(crate) fn is_for(&self, game: &Game) -> bool {
        self.turn == (game.placed(), game.can_hold())
    }

    pub(crate) fn think(&mut self) {
        if self.slices_left > 0 {
            self.search.think(NODES_A_SLICE);
            self.slices_left -= 1;
        }
    }

    pub(crate) fn wait(&self) -> Option<Micros> {
        (self.slices_left > 0).then_some(2 * MILLISECOND)
    }

    pub(crate) fn placement(&self) -> Option<Placement> {
        if self.slices_left == 0 { self.search.best() } else { None }
    }
}
