//! Where pieces come from. The rules never choose them.

use std::sync::Arc;

use crate::random::Random;
use crate::{Piece, Rules};

/// The order of a game's pieces.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Deal {
    /// Random, drawn as the rule set says. A seed gives the same pieces everywhere.
    Seeded(u64),
    /// These pieces, starting over when they run out.
    Fixed(Vec<Piece>),
    /// These pieces once, and then those of the seed.
    FixedThenSeeded(Vec<Piece>, u64),
}

/// How a rule set draws from a seed.
#[derive(Clone, Copy)]
pub(crate) enum Draw {
    Even,
    Bags,
    /// The first piece evenly, and each later one by the row of the piece before.
    Weighted(&'static Chances),
}

/// Rows and columns are in the order of [`Piece::ALL`].
pub(crate) type Chances = [[u32; 7]; 7];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Dealer {
    Even(Random),
    Weighted { random: Random, chances: &'static Chances, last: Option<Piece> },
    Bags { random: Random, bag: [Piece; 7], left: usize },
    Fixed { pieces: Arc<[Piece]>, next: usize },
    FixedThen { pieces: Arc<[Piece]>, next: usize, then: Box<Self> },
}

impl Dealer {
    pub(crate) fn new(deal: &Deal, rules: &Rules) -> Self {
        match *deal {
            Deal::Seeded(seed) => {
                let random = Random::new(seed);
                match rules.draw {
                    Draw::Even => Self::Even(random),
                    Draw::Bags => Self::Bags { random, bag: Piece::ALL, left: 7 },
                    Draw::Weighted(chances) => Self::Weighted { random, chances, last: None },
                }
            }
            Deal::Fixed(ref pieces) => Self::Fixed { pieces: pieces[..].into(), next: 0 },
            Deal::FixedThenSeeded(ref pieces, seed) => {
                let then = Box::new(Self::new(&Deal::Seeded(seed), rules));
                Self::FixedThen { pieces: pieces[..].into(), next: 0, then }
            }
        }
    }

    pub(crate) fn deal(&mut self) -> Piece {
        match self {
            Self::Even(random) => Piece::ALL[random.below(7) as usize],
            Self::Weighted { random, chances, last } => {
                let weights = last.map_or([1; 7], |last| chances[last as usize]);
                *last.insert(Piece::ALL[random.weighted(&weights)])
            }
            Self::Bags { random, bag, left } => {
                let last = *left - 1;
                bag.swap(random.below(*left as u32) as usize, last);
                *left = if last == 0 { 7 } else { last };
                bag[last]
            }
            Self::Fixed { pieces, next } => {
                let piece = pieces[*next];
                *next = (*next + 1) % pieces.len();
                piece
            }
            Self::FixedThen { pieces, next, then } => {
                let piece = pieces.get(*next).copied();
                *next += 1;
                piece.unwrap_or_else(|| then.deal())
            }
        }
    }

    /// The pieces left in the bag, sorted so as to tell nothing of their order.
    pub(crate) fn bag(&self) -> Option<Vec<Piece>> {
        let Self::Bags { bag, left, .. } = self else { return None };
        Some(Piece::ALL.into_iter().filter(|piece| bag[..*left].contains(piece)).collect())
    }
}
