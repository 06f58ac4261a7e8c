//! What the coach says of a placement, and of a game.

use tetris_core::Cell;

use super::Reason;
use crate::Placement;

/// The least cost of each grade below good.
pub(super) const INACCURACY: u32 = 100;
pub(super) const MISTAKE: u32 = 200;
pub(super) const BLUNDER: u32 = 600;
/// The cost of losing the game, and the most that anything costs.
pub(super) const MOST_COST: u32 = 5_000;

/// A hole costs a person more than it costs a search that finds the one way to mend it. So a
/// placement pays this much more for the squares that it covers and the better one does not.
pub(super) fn hole_penalty(squares: usize) -> u32 {
    [0, INACCURACY, MISTAKE][squares.min(2)]
}

/// How good a placement was. The better grades sort first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// The coach found nothing better.
    Best,
    /// The bot would have played otherwise, but it did no harm.
    Good,
    /// It did a little harm, or harm that was soon mended.
    Inaccuracy,
    /// It left the player clearly worse off.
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
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rating {
    pub(super) cost: u32,
    pub(super) better: Vec<Placement>,
    pub(super) marks: Vec<Cell>,
    pub(super) reason: Option<Reason>,
}

impl Rating {
    pub const BEST: Self = Self { cost: 0, better: Vec::new(), marks: Vec::new(), reason: None };

    pub fn grade(&self) -> Grade {
        match self.cost {
            0 => Grade::Best,
            1..INACCURACY => Grade::Good,
            INACCURACY..MISTAKE => Grade::Inaccuracy,
            MISTAKE..BLUNDER => Grade::Mistake,
            BLUNDER.. => Grade::Blunder,
        }
    }

    /// How much harm it did, to sort by.
    pub fn cost(&self) -> u32 {
        self.cost
    }

    /// The placement to make instead, unless it was the best.
    pub fn better(&self) -> Option<Placement> {
        self.better.first().copied()
    }

    /// That placement, and those that could follow it with the pieces in sight.
    pub fn better_sequence(&self) -> &[Placement] {
        &self.better
    }

    /// The squares that show the reason, on the board that the turn began with.
    pub fn marks(&self) -> &[Cell] {
        &self.marks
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
pub fn accuracy_in_tenths<'a>(ratings: impl IntoIterator<Item = &'a Rating>) -> Option<u32> {
    let half = u64::from(MISTAKE).pow(2);
    let (mut total, mut count) = (0_u64, 0);
    for rating in ratings {
        total += 1_000 * half / (half + u64::from(rating.cost).pow(2));
        count += 1;
    }
    total.checked_div(count).map(|mean| mean as u32)
}
