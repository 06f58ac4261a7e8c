//! The best few ways to go on from a position.

use tiny_sort::stable::sort_by_key;

use crate::{Placement, Search};

const SLICE_NODES: u64 = 5_000;
const NODES_A_SEQUENCE: u64 = 100_000;

/// Some placements in a row, each on the board that the one before leaves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sequence {
    pub placements: Vec<Placement>,
    /// What the bot thinks of it. Only the difference between two means anything.
    pub value: i32,
}

/// Finds sequences that each begin with another move, in slices.
pub struct Analysis {
    /// A search that has not begun.
    fresh: Search,
    /// For the next sequence. There is none once the analysis is done.
    search: Option<Search>,
    wanted: usize,
    /// The best first.
    sequences: Vec<Sequence>,
}

impl Analysis {
    /// `search` must not have begun.
    pub fn new(search: Search, wanted: usize) -> Self {
        Self { search: Some(search.clone()), fresh: search, wanted, sequences: Vec::new() }
    }

    /// Thinks for about a millisecond. Gives the sequences, the best first, once it has them all.
    /// Moves that lose the game are left out, so there may be fewer than were wanted.
    pub fn think(&mut self) -> Option<&[Sequence]> {
        let Some(search) = &mut self.search else { return Some(&self.sequences) };
        if !search.think_towards(NODES_A_SEQUENCE, SLICE_NODES) {
            return None;
        }
        let has_one = !search.is_lost();
        if has_one {
            self.sequences.push(Sequence { placements: search.sequence(), value: search.score() });
            sort_by_key(&mut self.sequences, |sequence| -sequence.value);
        }
        let firsts = self.sequences.iter().map(|sequence| sequence.placements[0]).collect();
        let wants_more = has_one && self.sequences.len() < self.wanted;
        self.search = wants_more.then(|| self.fresh.clone().excluding(firsts));
        None
    }
}
