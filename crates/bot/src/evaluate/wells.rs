//! Eight wells side by side, with a vector for each column.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i32x8};

use crate::bitboard::Bitboard;
use crate::shape::{ROWS, WIDTH};

pub(crate) const LANES: usize = 8;
/// A lane holds these rows and three of the floor. A stack that is taller is as good as lost,
/// and is judged without its top.
pub(super) const LANE_ROWS: i32 = 29;
const FLOOR: i32 = -1 << LANE_ROWS;

/// A number or a column for each well.
pub(super) type Lanes<S> = i32x8<S>;

/// Columns are upside down, as in a [`Bitboard`], so shifting right goes up.
#[derive(Clone, Copy)]
pub(super) struct Wells<S: Simd>(pub(super) [Lanes<S>; WIDTH]);

/// The part of a [`Bitboard`]'s column that a lane holds.
#[inline(always)]
pub(super) fn column_of(column: u64) -> i32 {
    (column >> (ROWS - LANE_ROWS)) as i32
}

impl<S: Simd> Wells<S> {
    /// The same well in every lane.
    #[inline(always)]
    pub(super) fn all(simd: S, well: &Bitboard) -> Self {
        let mut wells = Self([Lanes::splat(simd, 0); WIDTH]);
        for x in 0..WIDTH {
            wells.0[x] = Lanes::splat(simd, column_of(well.0[x]));
        }
        wells
    }

    #[inline(always)]
    pub(super) fn splat(&self, value: i32) -> Lanes<S> {
        Lanes::splat(self.0[0].token(), value)
    }

    /// Beyond a wall, every square is filled.
    #[inline(always)]
    pub(super) fn column(&self, x: usize) -> Lanes<S> {
        if x < WIDTH { self.0[x] } else { self.splat(-1) }
    }

    #[inline(always)]
    pub(super) fn height(&self, columns: Range<usize>) -> Lanes<S> {
        let mut any = self.splat(0);
        for x in columns {
            any |= self.0[x];
        }
        height(any)
    }

    /// Says how many rows went.
    #[inline(always)]
    pub(super) fn clear_rows(&mut self) -> Lanes<S> {
        let (mut full, mut rows) = (self.splat(!FLOOR), self.splat(0));
        for column in self.0 {
            full &= column;
        }
        while is_any(full) {
            // From the top, so that the rows still to go keep their places.
            let is_full = full.simd_ne(0).to_vector();
            let (above, below) = (above_top(full) & is_full, (full ^ -full) | !is_full);
            for column in &mut self.0 {
                *column = (*column & above) << 1 | *column & below;
            }
            full &= below;
            rows -= is_full;
        }
        rows
    }
}

/// Whether any lane is not zero.
#[inline(always)]
pub(super) fn is_any<S: Simd>(lanes: Lanes<S>) -> bool {
    lanes.simd_eq(0).any_false()
}

/// A column's highest filled square.
#[inline(always)]
pub(super) fn top<S: Simd>(column: Lanes<S>) -> Lanes<S> {
    column & -column
}

/// The squares above a column's top.
#[inline(always)]
pub(super) fn above_top<S: Simd>(column: Lanes<S>) -> Lanes<S> {
    !column & (column - 1)
}

/// The empty squares below a column's top.
#[inline(always)]
pub(super) fn holes<S: Simd>(column: Lanes<S>) -> Lanes<S> {
    !column & -column
}

/// The rows up to and including the highest filled square, of a column that has a floor.
#[inline(always)]
pub(super) fn height<S: Simd>(column: Lanes<S>) -> Lanes<S> {
    // AVX2 cannot count trailing zeros, but the exponent of a single bit as a float is that count.
    let exponent: Lanes<S> = top(column).to_float::<f32x8<S>>().bitcast();
    -(exponent >> 23) + (127 + LANE_ROWS)
}

/// `table[index]` in each lane. The last entry also serves past the end.
#[inline(always)]
pub(super) fn look_up<S: Simd>(table: &[i32], index: Lanes<S>) -> Lanes<S> {
    let mut found = Lanes::splat(index.token(), table[0]);
    for (before, &entry) in (0..).zip(&table[1..]) {
        found = index.simd_gt(before).select(Lanes::splat(index.token(), entry), found);
    }
    found
}
