//! What makes one game better than another.

use super::outcome::{GameResult, Outcome};
use crate::base::{MILLISECOND, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ranking {
    MostPoints,
    /// Only a completed game counts.
    LeastTime,
    Unranked,
}

impl Ranking {
    /// The number that a game is compared by, if it can be: its score, or its milliseconds.
    pub(crate) fn merit(self, result: GameResult) -> Option<u64> {
        match self {
            Self::MostPoints => Some(result.score),
            Self::LeastTime if result.outcome == Outcome::Completed => Some(result.time_ms),
            Self::LeastTime | Self::Unranked => None,
        }
    }

    /// A key that sorts the better of two merits first.
    pub(crate) fn order(self, merit: u64) -> u64 {
        if self == Self::LeastTime { merit } else { u64::MAX - merit }
    }

    pub(crate) fn words(self, merit: u64) -> String {
        if self == Self::LeastTime {
            words::exact_time(merit * MILLISECOND)
        } else {
            merit.to_string()
        }
    }
}
