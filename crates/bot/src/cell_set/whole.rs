//! Every row of the well, in a plain word for each column.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Sub};

use tetris_core::Cell;

use super::CellSet;
use crate::bitboard::{Bitboard, FLOOR, bit};
use crate::shape::{ROWS, WIDTH};

#[derive(Clone, Copy)]
pub(crate) struct WholeSet([u64; WIDTH]);

impl WholeSet {
    pub(crate) fn filled(well: &Bitboard) -> Self {
        Self(well.0.map(|column| column & !FLOOR))
    }

    pub(crate) fn of((x, y): Cell) -> Self {
        Self(from_fn(|column| if column == x as usize { bit(y) } else { 0 }))
    }
}

impl CellSet for WholeSet {
    const IS_UNROLLED: bool = false;

    fn empty(self) -> Self {
        Self([0; WIDTH])
    }

    fn inside(self, (width, height): Cell, bottom: i32) -> Self {
        let rows = !FLOOR >> bottom & u64::MAX << (height - 1);
        Self(from_fn(|x| if x + width as usize <= WIDTH { rows } else { 0 }))
    }

    #[inline]
    fn shifted(self, (dx, dy): Cell) -> Self {
        // Three empty columns on each side spare a test for each column.
        let mut padded = [0; WIDTH + 6];
        padded[3..WIDTH + 3].copy_from_slice(&self.0);
        let columns = &padded[(3 - dx) as usize..][..WIDTH];
        Self(from_fn(|x| columns[x] << (-dy).max(0) >> dy.max(0)))
    }

    #[inline]
    fn fallen(self, fits: Self) -> Self {
        Self(from_fn(|x| fits.0[x] & !(fits.0[x] + self.0[x]) | self.0[x]))
    }

    #[inline]
    fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, column| any | column) == 0
    }

    fn contains(self, (x, y): Cell) -> bool {
        self.0[x as usize] & bit(y) != 0
    }

    fn count(self) -> u32 {
        self.0.iter().map(|column| column.count_ones()).sum()
    }

    #[inline]
    fn for_each(self, mut visit: impl FnMut(Cell)) {
        for (x, mut bits) in (0..).zip(self.0) {
            while bits != 0 {
                visit((x, ROWS - 1 - bits.trailing_zeros() as i32));
                bits &= bits - 1;
            }
        }
    }
}

impl BitAnd for WholeSet {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|x| self.0[x] & other.0[x]))
    }
}

impl BitOr for WholeSet {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|x| self.0[x] | other.0[x]))
    }
}

impl Sub for WholeSet {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(from_fn(|x| self.0[x] & !other.0[x]))
    }
}
