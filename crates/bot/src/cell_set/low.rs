//! The lowest 16 rows, in one vector with a lane for each column.

use std::ops::{BitAnd, BitOr, Sub};

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u16x16, u64x4};
use tetris_core::Cell;

use super::CellSet;
use crate::Placement;
use crate::bitboard::Bitboard;
use crate::shape::{ROWS, WIDTH};

const LOW_ROWS: i32 = 16;
const LANES: usize = 16;
/// Full columns, then empty ones. Starting further in leaves out columns by the right wall.
const WELL: [u16; LANES + 3] = {
    let mut columns = [0; LANES + 3];
    columns.split_at_mut(WIDTH).0.copy_from_slice(&[u16::MAX; WIDTH]);
    columns
};

/// The tallest stack that a [`LowSet`] serves. A turn that such a stack can obstruct begins and
/// ends at most one row above this, so what is lost off the top of the set never matters. And a
/// new piece can get to every place from this row up.
pub(crate) const MOST_HEIGHT: i32 = LOW_ROWS - 2;

/// The six lanes past the right wall are spare.
#[derive(Clone, Copy)]
pub(crate) struct LowSet<S: Simd>(u16x16<S>);

impl<S: Simd> LowSet<S> {
    #[inline(always)]
    pub(crate) fn filled(simd: S, well: &Bitboard) -> Self {
        let mut words = [0; 4];
        for x in 0..WIDTH {
            let column = (well.0[x] >> (ROWS - LOW_ROWS)) as u16;
            words[x / 4] |= u64::from(column) << (x % 4 * 16);
        }
        Self(u64x4::load_array(simd, words).bitcast())
    }

    #[inline(always)]
    pub(crate) fn simd(self) -> S {
        self.0.token()
    }

    /// With the squares of a placement that is no higher than the set.
    #[inline(always)]
    pub(crate) fn with(self, placement: Placement) -> Self {
        let (x, y) = placement.place();
        let columns = &placement.shape().low_columns[WIDTH - x as usize..][..LANES];
        Self(self.0 | u16x16::from_slice(self.simd(), columns) >> y as u32)
    }

    #[inline(always)]
    pub(crate) fn has_full_row(self) -> bool {
        let [first, second, last, _] = self.words();
        let four = first & second;
        let two = four & four >> 32 & last;
        (two & two >> 16) as u16 != 0
    }

    /// Four columns in each.
    #[inline(always)]
    fn words(self) -> [u64; 4] {
        self.0.bitcast::<u64x4<S>>().to_array()
    }
}

impl<S: Simd> CellSet for LowSet<S> {
    const IS_UNROLLED: bool = true;

    #[inline(always)]
    fn empty(self) -> Self {
        Self(u16x16::splat(self.simd(), 0))
    }

    #[inline(always)]
    fn inside(self, (width, _): Cell, bottom: i32) -> Self {
        let columns = u16x16::from_slice(self.simd(), &WELL[width as usize - 1..][..LANES]);
        Self(columns >> bottom as u32)
    }

    #[inline(always)]
    fn shifted(self, (dx, dy): Cell) -> Self {
        let (set, nothing) = (self.0 << (-dy).max(0) as u32 >> dy.max(0) as u32, self.empty().0);
        Self(match dx {
            ..=-3 => set.slide::<3>(nothing),
            -2 => set.slide::<2>(nothing),
            -1 => set.slide::<1>(nothing),
            0 => set,
            1 => nothing.slide::<15>(set),
            2 => nothing.slide::<14>(set),
            3.. => nothing.slide::<13>(set),
        })
    }

    #[inline(always)]
    fn fallen(self, fits: Self) -> Self {
        Self(fits.0 & !(fits.0 + self.0) | self.0)
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0.bitcast::<u8x32<S>>().simd_eq(0).all_true()
    }

    #[inline(always)]
    fn contains(self, (x, y): Cell) -> bool {
        self.0[x as usize] >> (LOW_ROWS - 1 - y) & 1 != 0
    }

    #[inline(always)]
    fn count(self) -> u32 {
        let [first, second, last, _] = self.words();
        first.count_ones() + second.count_ones() + last.count_ones()
    }

    #[inline(always)]
    fn for_each(self, mut visit: impl FnMut(Cell)) {
        for (left, mut bits) in [0, 4, 8].into_iter().zip(self.words()) {
            while bits != 0 {
                let index = bits.trailing_zeros() as i32;
                visit((left + index / LOW_ROWS, LOW_ROWS - 1 - index % LOW_ROWS));
                bits &= bits - 1;
            }
        }
    }
}

impl<S: Simd> BitAnd for LowSet<S> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl<S: Simd> BitOr for LowSet<S> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl<S: Simd> Sub for LowSet<S> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
