//! Sets of squares, one bit each, in as few machine words as the stack allows.

use std::ops::{BitAnd, BitOr, Sub};

use tetris_core::Cell;

use crate::bitboard::Bitboard;
use crate::shape::{ROWS, WIDTH};

/// The lowest 12 rows.
pub(crate) type LowSet = CellSet<2>;
/// The lowest 16 rows.
pub(crate) type MiddleSet = CellSet<3>;
/// Every row.
pub(crate) type WholeSet = CellSet<WIDTH>;

/// A set of squares or places. `&`, `|` and `-` are the set operations.
///
/// Columns are upside down, as in [`Bitboard`], and given to the words in turn. So a step
/// sideways only passes the words round, and no bit ever crosses from one word to another.
#[derive(Clone, Copy)]
pub(crate) struct CellSet<const WORDS: usize>([u64; WORDS]);

/// Like `array::from_fn`, which the compiler does not always inline.
macro_rules! set {
    (|$word:ident| $bits:expr) => {{
        let mut set = Self::EMPTY;
        for $word in 0..WORDS {
            set.0[$word] = $bits;
        }
        set
    }};
}

impl<const WORDS: usize> CellSet<WORDS> {
    pub(crate) const EMPTY: Self = Self([0; WORDS]);
    const COLUMNS_A_WORD: i32 = WIDTH.div_ceil(WORDS) as i32;
    const ROWS: i32 = if WORDS == WIDTH { ROWS } else { 64 / Self::COLUMNS_A_WORD };
    const COLUMN: u64 = (1 << Self::ROWS) - 1;

    /// The tallest stack that a set short of [`WholeSet`] serves. A turn that such a stack can
    /// obstruct begins and ends at most one row above this, so what is lost off the top of the
    /// set never matters. And a new piece can get to every place from this row up.
    pub(crate) const MOST_HEIGHT: i32 = Self::ROWS - 2;

    /// The same bits in each of the leftmost columns.
    #[inline(always)]
    fn repeat(column: u64, columns: i32) -> Self {
        let top_row = const {
            ((1_u128 << (Self::ROWS * Self::COLUMNS_A_WORD)) / Self::COLUMN as u128) as u64
        };
        set!(|word| {
            let here = (columns + (WORDS - 1 - word) as i32) / WORDS as i32;
            (column & Self::COLUMN) * (top_row >> (Self::ROWS * (Self::COLUMNS_A_WORD - here)))
        })
    }

    #[inline(always)]
    fn address((x, y): Cell) -> (usize, i32) {
        (x as usize % WORDS, (x as usize / WORDS) as i32 * Self::ROWS + Self::ROWS - 1 - y)
    }

    #[inline(always)]
    pub(crate) fn filled(well: &Bitboard) -> Self {
        let mut set = Self::EMPTY;
        for x in 0..WIDTH {
            let (word, top) = Self::address((x as i32, Self::ROWS - 1));
            set.0[word] |= (well.0[x] >> (ROWS - Self::ROWS) & Self::COLUMN) << top;
        }
        set
    }

    #[inline(always)]
    pub(crate) fn of(cells: &[Cell]) -> Self {
        let mut set = Self::EMPTY;
        for (word, index) in cells.iter().copied().map(Self::address) {
            set.0[word] |= 1 << index;
        }
        set
    }

    /// The places from row `bottom` up at which a piece of this size is inside the well.
    #[inline(always)]
    pub(crate) fn inside((width, height): Cell, bottom: i32) -> Self {
        let too_high = (height - 1 - (ROWS - Self::ROWS)).max(0);
        Self::repeat(Self::COLUMN >> bottom & u64::MAX << too_high, WIDTH as i32 + 1 - width)
    }

    /// Moves every square. Those that leave the set are lost, but for any that a step to the
    /// right leaves in a word's spare bits: `&` with another set drops those.
    #[inline(always)]
    pub(crate) fn shifted(self, (dx, dy): Cell) -> Self {
        let moved = set!(|word| {
            let from = word as i32 - dx;
            let bits = self.0[from.rem_euclid(WORDS as i32) as usize];
            let by = -from.div_euclid(WORDS as i32) * Self::ROWS - dy;
            if by >= 0 { bits << by } else { bits >> -by }
        });
        let unwrapped = if dy >= 0 { Self::COLUMN >> dy } else { Self::COLUMN << -dy };
        if dy == 0 { moved } else { moved & Self::repeat(unwrapped, WIDTH as i32) }
    }

    /// Adds every place that these can fall to through `fits`, which must include them: the carry
    /// of an addition runs down each column. Where columns share a word, a carry off the floor
    /// enters the top of the next, which is above the stack and reached anyway.
    #[inline(always)]
    pub(crate) fn fallen(self, fits: Self) -> Self {
        set!(|word| fits.0[word] & !fits.0[word].wrapping_add(self.0[word]) | self.0[word])
    }

    #[inline(always)]
    pub(crate) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    pub(crate) fn contains(self, cell: Cell) -> bool {
        let (word, index) = Self::address(cell);
        self.0[word] >> index & 1 != 0
    }

    #[inline(always)]
    pub(crate) fn has_full_row(self) -> bool {
        let gaps = Self::repeat(Self::COLUMN, WIDTH as i32) - self;
        let gaps = gaps.0.iter().fold(0, |any, word| any | word);
        let rows =
            (0..Self::COLUMNS_A_WORD).fold(0, |any, index| any | gaps >> (index * Self::ROWS));
        !rows & Self::COLUMN != 0
    }

    #[inline(always)]
    pub(crate) fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline(always)]
    pub(crate) fn for_each(self, mut visit: impl FnMut(Cell)) {
        for (word, mut bits) in (0..).zip(self.0) {
            while bits != 0 {
                let (index, rows) = (bits.trailing_zeros(), Self::ROWS as u32);
                let x = index / rows * WORDS as u32 + word;
                visit((x as i32, (rows - 1 - index % rows) as i32));
                bits &= bits - 1;
            }
        }
    }
}

impl<const WORDS: usize> BitAnd for CellSet<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        set!(|word| self.0[word] & other.0[word])
    }
}

impl<const WORDS: usize> BitOr for CellSet<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        set!(|word| self.0[word] | other.0[word])
    }
}

impl<const WORDS: usize> Sub for CellSet<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        set!(|word| self.0[word] & !other.0[word])
    }
}
