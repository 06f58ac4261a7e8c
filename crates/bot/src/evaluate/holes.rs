//! The rows that a stack's holes spoil.

use fearless_simd::prelude::*;

use super::wells::{Lanes, Wells, above_top, holes};
use crate::shape::WIDTH;
use crate::weights::{Term, Weights};

/// Each is a count of rows, for the [`Term`] of that name.
pub(super) struct Holes<S: Simd> {
    pub(super) holed: Lanes<S>,
    pub(super) twice_holed: Lanes<S>,
    pub(super) sealed: Lanes<S>,
    pub(super) covering: Lanes<S>,
}

impl<S: Simd> Holes<S> {
    #[inline(always)]
    pub(super) fn of(wells: &Wells<S>) -> Self {
        // Two closed columns stand for each wall.
        let mut open = [wells.splat(0); WIDTH + 4];
        for x in 0..WIDTH {
            open[x + 2] = above_top(wells.0[x]);
        }
        let [mut once, mut twice, mut sealed, mut covering] = [wells.splat(0); 4];
        for x in 0..WIDTH {
            let holes = holes(wells.0[x]);
            twice |= once & holes;
            once |= holes;
            sealed |= holes & !(open[x] & open[x + 1] | open[x + 3] & open[x + 4]);
            covering |= wells.0[x] & above_top(holes) & holes.simd_gt(0).to_vector();
        }
        Self {
            holed: once.count_ones(),
            twice_holed: twice.count_ones(),
            sealed: sealed.count_ones(),
            covering: covering.count_ones(),
        }
    }

    #[inline(always)]
    pub(super) fn score(&self, weights: &Weights) -> Lanes<S> {
        self.holed * weights.of(Term::HoledRow)
            + self.twice_holed * weights.of(Term::TwiceHoledRow)
            + self.sealed * weights.of(Term::SealedRow)
            + self.covering * weights.of(Term::CoveringRow)
    }
}
