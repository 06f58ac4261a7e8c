//! Seeded draws that are the same on every machine.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use tetris_core::Piece;

pub(super) struct Random(Xoshiro256PlusPlus);

impl Random {
    pub(super) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub(super) fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound as u64) as usize
    }

    /// The first pieces of a deal in bags.
    pub(super) fn bags(&mut self, count: usize) -> Vec<Piece> {
        let mut bag = Vec::new();
        let draw = |_| {
            if bag.is_empty() {
                bag.extend(Piece::ALL);
            }
            bag.swap_remove(self.below(bag.len()))
        };
        (0..count).map(draw).collect()
    }
}
