//! The shape of a stack's top.

use fearless_simd::f32x8;
use fearless_simd::prelude::*;

use super::wells::{Lanes, Wells, above_top, height, look_up, top};
use crate::shape::WIDTH;
use crate::weights::{Term, Weights};

pub(super) struct Surface<S: Simd> {
    pub(super) heights: [Lanes<S>; WIDTH],
    /// The sum of the heights.
    pub(super) bulk: Lanes<S>,
    /// The leftmost of the lowest columns, and its height.
    pub(super) lowest: Lanes<S>,
    pub(super) least_height: Lanes<S>,
    /// The rows that an I in that column would clear.
    pub(super) ready_rows: Lanes<S>,
    /// 0 unless that column is a notch between two of one height. Otherwise 1, and one more for
    /// each row that a T there would clear.
    pub(super) notch: Lanes<S>,
}

impl<S: Simd> Surface<S> {
    #[inline(always)]
    pub(super) fn of(wells: &Wells<S>) -> Self {
        let (mut heights, mut least) = ([wells.splat(0); WIDTH], wells.splat(i32::MAX));
        let [mut bulk, mut open, mut one_gap, mut more_gaps] = [wells.splat(0); 4];
        for (x, column) in wells.0.into_iter().enumerate() {
            heights[x] = height(column);
            least = least.min(heights[x] << 4 | x as i32);
            bulk += heights[x];
            open |= above_top(column);
            more_gaps |= one_gap & !column;
            one_gap |= !column;
        }
        let (lowest, ready) = (least & 15, open & !more_gaps);
        // An addition carries through the highest run of such rows, and so picks it out.
        let ready_rows = (ready & !(ready + top(ready))).count_ones().min(4);
        let notch = notch(wells, lowest, ready);
        Self { heights, bulk, lowest, least_height: least >> 4, ready_rows, notch }
    }

    #[inline(always)]
    pub(super) fn score(&self, weights: &Weights) -> Lanes<S> {
        let from_the_wall = self.lowest.min(-self.lowest + (WIDTH as i32 - 1));
        // There is no division of whole numbers, and floats are exact at this size.
        let bulk = (self.bulk * weights.of(Term::Bulk)).to_float::<f32x8<S>>() / 10.0;
        let [notch, row] = [weights.of(Term::Notch), weights.of(Term::NotchRow)];
        look_up(weights.family(Term::Well0, 5), from_the_wall)
            + bulk.to_int::<Lanes<S>>()
            + self.ready_rows * weights.of(Term::ReadyRow)
            + look_up(&[0, notch, notch + row, notch + 2 * row], self.notch)
            + self.steps_and_pits(weights)
    }

    /// Both leave out the lowest column.
    #[inline(always)]
    fn steps_and_pits(&self, weights: &Weights) -> Lanes<S> {
        let mut others = [self.lowest; WIDTH - 1];
        for (x, other) in others.iter_mut().enumerate() {
            *other = self.lowest.simd_gt(x as i32).select(self.heights[x], self.heights[x + 1]);
        }
        let zero = Lanes::splat(self.lowest.token(), 0);
        // How many steps are of more than 0, 1, 2 and 3 rows. A true mask is -1.
        let mut steps_over = [zero; 4];
        let (mut more, mut pits, mut has_fallen) = (zero, zero, !zero);
        for x in 1..WIDTH - 1 {
            let rise = others[x] - others[x - 1];
            for (rows, steps) in (0..).zip(&mut steps_over) {
                *steps -= rise.abs().simd_gt(rows).to_vector();
            }
            more += (rise.abs() - 4).max(0);
            pits -= has_fallen & rise.simd_gt(1).to_vector();
            has_fallen = rise.simd_lt(-1).to_vector();
        }
        let mut score =
            more * weights.of(Term::StepMore) + (pits - has_fallen) * weights.of(Term::Pit);
        let mut counted = 0;
        for (steps, &weight) in steps_over.into_iter().zip(weights.family(Term::Step1, 4)) {
            score += steps * (weight - counted);
            counted = weight;
        }
        score
    }
}

#[inline(always)]
fn notch<S: Simd>(wells: &Wells<S>, lowest: Lanes<S>, ready: Lanes<S>) -> Lanes<S> {
    let (mut left, mut right, mut outside) = (wells.splat(0), wells.splat(0), wells.splat(-1));
    for (x, column) in (0..).zip(wells.0) {
        let is_left = lowest.simd_eq(x + 1).to_vector();
        let is_right = lowest.simd_eq(x - 1).to_vector();
        left |= column & is_left;
        right |= column & is_right;
        outside &= column | is_left | is_right | lowest.simd_eq(x).to_vector();
    }
    // At a wall one side is 0, which is no column's top.
    let stem = top(left);
    let rows = (ready & stem).min(1) + (outside & stem >> 1).min(1);
    (rows + 1) & stem.simd_eq(top(right)).to_vector()
}
