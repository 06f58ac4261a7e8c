//! Sets of squares, one bit each, in two sizes.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Sub};

use tetris_core::Cell;

use crate::shape::{ROWS, WIDTH};
use crate::well::{FLOOR, Well, bit};

/// A set of squares or places. `&`, `|` and `-` are the set operations.
pub(crate) trait Plane:
    Copy + PartialEq + BitAnd<Output = Self> + BitOr<Output = Self> + Sub<Output = Self>
{
    const EMPTY: Self;
    /// Over a stack no taller than this, a new piece can get to every place from this row up.
    const SKY: i32;

    fn filled(well: &Well) -> Self;
    /// The places from row `bottom` up at which a piece of this size is inside the well.
    fn inside(size: Cell, bottom: i32) -> Self;
    /// Moves every square. Those that leave the plane are lost.
    fn shifted(self, by: Cell) -> Self;
    /// Adds every place that these can fall to through `fits`, which must include them.
    fn fallen(self, fits: Self) -> Self;
    fn contains(self, cell: Cell) -> bool;
    fn count(self) -> u32;
    fn for_each(self, visit: impl FnMut(Cell));
}

/// The lowest twelve rows, in two registers: twelve bits a column, upside down like [`Well`].
///
/// It serves only stacks up to [`Plane::SKY`]. A turn that such a stack can obstruct begins and
/// ends at most one row above `SKY`, so what is lost off the top never matters.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Low(u128);

impl Low {
    const ROWS: i32 = 12;
    const COLUMN: u64 = (1 << Self::ROWS) - 1;

    #[inline(always)]
    fn repeat(column: u64, columns: i32) -> u128 {
        const TOP_ROW: u128 = ((1 << (Low::ROWS * WIDTH as i32)) - 1) / Low::COLUMN as u128;
        u128::from(column & Self::COLUMN) * (TOP_ROW >> (Self::ROWS * (WIDTH as i32 - columns)))
    }
}

impl Plane for Low {
    const EMPTY: Self = Self(0);
    const SKY: i32 = Self::ROWS - 2;

    #[inline(always)]
    fn filled(well: &Well) -> Self {
        let low_rows = |column: &u64| column >> (ROWS - Self::ROWS) & Self::COLUMN;
        let pack = |half: &[u64]| half.iter().rfold(0, |all, c| all << Self::ROWS | low_rows(c));
        let (left, right) = well.0.split_at(WIDTH / 2);
        Self(u128::from(pack(left)) | u128::from(pack(right)) << (Self::ROWS * WIDTH as i32 / 2))
    }

    #[inline(always)]
    fn inside((width, _): Cell, bottom: i32) -> Self {
        Self(Self::repeat(Self::COLUMN >> bottom, WIDTH as i32 + 1 - width))
    }

    #[inline(always)]
    fn shifted(self, (dx, dy): Cell) -> Self {
        let by = dx * Self::ROWS - dy;
        let moved = if by >= 0 { self.0 << by } else { self.0 >> -by };
        let unwrapped = if dy >= 0 { Self::COLUMN >> dy } else { Self::COLUMN << -dy };
        Self(moved & Self::repeat(unwrapped, WIDTH as i32))
    }

    /// A carry off the floor enters the top of the next column, which is sky and reached anyway.
    #[inline(always)]
    fn fallen(self, fits: Self) -> Self {
        Self(fits.0 & !fits.0.wrapping_add(self.0) | self.0)
    }

    #[inline(always)]
    fn contains(self, (x, y): Cell) -> bool {
        self.0 >> (x * Self::ROWS + Self::ROWS - 1 - y) & 1 != 0
    }

    #[inline(always)]
    fn count(self) -> u32 {
        self.0.count_ones()
    }

    #[inline(always)]
    fn for_each(mut self, mut visit: impl FnMut(Cell)) {
        while self.0 != 0 {
            let index = self.0.trailing_zeros() as i32;
            visit((index / Self::ROWS, Self::ROWS - 1 - index % Self::ROWS));
            self.0 &= self.0 - 1;
        }
    }
}

/// Every row, laid out like [`Well`].
#[derive(Clone, Copy, Eq)]
pub(crate) struct Whole([u64; WIDTH]);

impl Whole {
    pub(crate) fn only((x, y): Cell) -> Self {
        Self(from_fn(|column| if column as i32 == x { bit(y) } else { 0 }))
    }
}

impl PartialEq for Whole {
    /// The derived one calls `memcmp`.
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        (0..WIDTH).fold(0, |differ, x| differ | self.0[x] ^ other.0[x]) == 0
    }
}

impl Plane for Whole {
    const EMPTY: Self = Self([0; WIDTH]);
    /// A new I, stood upright, reaches down to the row above this.
    const SKY: i32 = 16;

    #[inline(always)]
    fn filled(well: &Well) -> Self {
        Self(from_fn(|x| well.0[x] & !FLOOR))
    }

    #[inline(always)]
    fn inside((width, height): Cell, bottom: i32) -> Self {
        let column = !FLOOR >> bottom & u64::MAX << (height - 1);
        Self(from_fn(|x| if x + width as usize <= WIDTH { column } else { 0 }))
    }

    #[inline(always)]
    fn shifted(self, (dx, dy): Cell) -> Self {
        let lift = |column: u64| if dy >= 0 { column >> dy } else { column << -dy & !FLOOR };
        Self(from_fn(|x| self.0.get((x as i32 - dx) as usize).copied().map_or(0, lift)))
    }

    #[inline(always)]
    fn fallen(self, fits: Self) -> Self {
        Self(from_fn(|x| fits.0[x] & !fits.0[x].wrapping_add(self.0[x]) | self.0[x]))
    }

    #[inline(always)]
    fn contains(self, (x, y): Cell) -> bool {
        self.0[x as usize] & bit(y) != 0
    }

    #[inline(always)]
    fn count(self) -> u32 {
        self.0.iter().map(|column| column.count_ones()).sum()
    }

    #[inline(always)]
    fn for_each(self, mut visit: impl FnMut(Cell)) {
        for (x, mut column) in (0..).zip(self.0) {
            while column != 0 {
                visit((x, ROWS - 1 - column.trailing_zeros() as i32));
                column &= column - 1;
            }
        }
    }
}

macro_rules! set_operation {
    ($name:ident, $method:ident, |$a:ident, $b:ident| $word:expr) => {
        impl $name for Low {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($word)
            }
        }

        impl $name for Whole {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(from_fn(|x| {
                    let ($a, $b) = (self.0[x], other.0[x]);
                    $word
                }))
            }
        }
    };
}

set_operation!(BitAnd, bitand, |a, b| a & b);
set_operation!(BitOr, bitor, |a, b| a | b);
set_operation!(Sub, sub, |a, b| a & !b);
