//! What a game remembers of the last piece.

use crate::{Clear, Falling};

/// What happened when a piece landed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Landing {
    /// The piece where it came to rest, before any rows went.
    pub piece: Falling,
    /// What it achieved.
    pub clear: Clear,
    /// The rows that went: bit y for row y.
    pub cleared_rows: u64,
    /// The garbage rows for the opponent: its attack, less the waiting rows that it cancelled.
    pub sent: u32,
    /// It ended under an overhang.
    pub tucked: bool,
    /// It left more empty squares covered than there were before.
    pub covered_a_hole: bool,
}
