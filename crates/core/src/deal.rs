//! Where pieces come from. The rules never choose them.

use std::sync::Arc;

use crate::random::Random;
use crate::{Piece, Rules};

/// The order of a game's pieces.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Deal {
    /// Random, in bags or not as the rule set says. A seed gives the same pieces everywhere.
    Seeded(u64),
    /// These pieces, starting over when they run out.
    Fixed(Vec<Piece>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Dealer {
    Even(Random),
    Bags { random: Random, bag: [Piece; 7], left: usize },
    Fixed { pieces: Arc<[Piece]>, next: usize },
}

impl Dealer {
    pub(crate) fn new(deal: &Deal, rules: &Rules) -> Self {
        match *deal {
            Deal::Seeded(seed) if rules.bags => {
                Self::Bags { random: Random::new(seed), bag: Piece::ALL, left: 7 }
            }
            Deal::Seeded(seed) => Self::Even(Random::new(seed)),
            Deal::Fixed(ref pieces) => Self::Fixed { pieces: pieces[..].into(), next: 0 },
        }
    }

    pub(crate) fn deal(&mut self) -> Piece {
        match self {
            Self::Even(random) => Piece::ALL[random.below(7) as usize],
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
        }
    }

    /// The pieces left in the bag, sorted so as to tell nothing of their order.
    pub(crate) fn bag(&self) -> Option<Vec<Piece>> {
        let Self::Bags { bag, left, .. } = self else { return None };
        Some(Piece::ALL.into_iter().filter(|piece| bag[..*left].contains(piece)).collect())
    }
}
