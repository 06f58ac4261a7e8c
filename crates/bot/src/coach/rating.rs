//! What the coach says of a placement, and of a game.

use super::Reason;
use crate::Placement;

/// The least cost of each grade below good.
pub(super) const INACCURACY: u32 = 100;
const MISTAKE: u32 = 200;
const BLUNDER: u32 = 600;
/// The cost of losing the game, and the most that anything costs.
pub(super) const MOST_COST: u32 = 5_000;

/// How good a placement was. The better grades sort first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// The coach found nothing better.
    Best,
    /// Little worse than the best.
    Good,
    /// Worse than the best, but soon made up for.
    Inaccuracy,
    /// Clearly worse.
    Mistake,
    /// Much worse, or it lost the game.
    Blunder,
}

impl Grade {
    /// Its name in lower case, such as `inaccuracy`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Good => "good",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }
}

/// What a [`Coach`](crate::Coach) makes of one placement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    pub(super) cost: u32,
    pub(super) better: Option<Placement>,
    pub(super) reason: Option<Reason>,
}

impl Rating {
    pub(super) const BEST: Self = Self { cost: 0, better: None, reason: None };

    pub fn grade(&self) -> Grade {
        match self.cost {
            0 => Grade::Best,
            1..INACCURACY => Grade::Good,
            INACCURACY..MISTAKE => Grade::Inaccuracy,
            MISTAKE..BLUNDER => Grade::Mistake,
            BLUNDER.. => Grade::Blunder,
        }
    }

    /// How much worse it was than the best, to sort by.
    pub fn cost(&self) -> u32 {
        self.cost
    }

    /// The placement to make instead, unless it was the best.
    pub fn better(&self) -> Option<Placement> {
        self.better
    }

    /// What was wrong with it, for an inaccuracy or worse.
    pub fn reason(&self) -> Option<Reason> {
        self.reason
    }
}

/// A game's accuracy, in tenths: 875 is 87.5 out of 100. `None` with no ratings.
///
/// It is the mean over the placements. The best counts 100, the least mistake 50, and a blunder
/// next to nothing.
pub fn accuracy_in_tenths(ratings: &[Rating]) -> Option<u32> {
    let half = u64::from(MISTAKE).pow(2);
    let of_one = |rating: &Rating| 1_000 * half / (half + u64::from(rating.cost).pow(2));
    let total: u64 = ratings.iter().map(of_one).sum();
    total.checked_div(ratings.len() as u64).map(|mean| mean as u32)
}
