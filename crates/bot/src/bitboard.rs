//! A board without colours, cheap to copy.

use tetris_core::{Board, Cell, Falling, Piece};

use crate::Placement;
use crate::shape::{ROWS, RULES, WIDTH};

/// The bits of a column that lie under the floor. They are always set.
pub(crate) const FLOOR: u64 = u64::MAX << ROWS;

/// One word a column, upside down: bit 0 is the top row. That way a piece falls in the direction
/// in which an addition carries, and a column's top is its lowest set bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Bitboard(pub(crate) [u64; WIDTH]);

/// The bit of a column that stands for a row.
pub(crate) const fn bit(y: i32) -> u64 {
    1 << (ROWS - 1 - y)
}

/// The rows up to and including a column's highest filled square.
pub(crate) fn height(column: u64) -> i32 {
    ROWS - column.trailing_zeros() as i32
}

/// The squares above a column's top.
pub(crate) fn above_top(column: u64) -> u64 {
    !column & column.wrapping_sub(1)
}

/// The empty squares below a column's top.
pub(crate) fn holes(column: u64) -> u64 {
    !column & column.wrapping_neg()
}

impl Bitboard {
    pub(crate) const EMPTY: Self = Self([FLOOR; WIDTH]);

    pub(crate) fn of(board: &Board) -> Self {
        Self::from_fn(board.stack_height() as i32, |cell| !board.is_free(cell))
    }

    pub(crate) fn from_fn(rows: i32, filled: impl Fn(Cell) -> bool) -> Self {
        Self(std::array::from_fn(|x| {
            (0..rows).filter(|&y| filled((x as i32, y))).fold(FLOOR, |column, y| column | bit(y))
        }))
    }

    #[inline]
    pub(crate) fn height(&self) -> i32 {
        height(self.0.iter().fold(0, |any, column| any | column))
    }

    /// How many are filled.
    pub(crate) fn squares(&self) -> i32 {
        self.0.iter().map(|column| (column & !FLOOR).count_ones() as i32).sum()
    }

    /// The walls, the floor and the ceiling count as filled.
    #[inline]
    pub(crate) fn is_filled(&self, (x, y): Cell) -> bool {
        !(0..ROWS).contains(&y) || self.0.get(x as usize).is_none_or(|column| column & bit(y) != 0)
    }

    /// How many of a placement's squares have an empty one under them.
    pub(crate) fn gaps_under(&self, placement: Placement) -> i32 {
        let cells = placement.cells();
        let is_a_gap = |cell: &Cell| cell.1 >= 0 && !cells.contains(cell) && !self.is_filled(*cell);
        cells.into_iter().map(|(x, y)| (x, y - 1)).filter(is_a_gap).count() as i32
    }

    pub(crate) fn fits(&self, falling: Falling) -> bool {
        !falling.cells().into_iter().any(|cell| self.is_filled(cell))
    }

    /// Where a new piece is once it has appeared, as in [`tetris_core::Rules::appear`].
    pub(crate) fn appear(&self, piece: Piece) -> Option<Falling> {
        let start = Some(RULES.start_place(piece)).filter(|&start| self.fits(start))?;
        Some(start.shifted(0, -1)).filter(|&below| self.fits(below)).or(Some(start))
    }

    /// Adds a piece, and says how many full rows went.
    #[inline(always)]
    pub(crate) fn land(&mut self, placement: Placement) -> u32 {
        for (column, squares) in self.0.iter_mut().zip(placement.columns()) {
            *column |= squares;
        }
        self.clear_rows()
    }

    #[inline(always)]
    pub(crate) fn clear_rows(&mut self) -> u32 {
        let full = self.0.iter().fold(!FLOOR, |full, column| full & column);
        if full == 0 { 0 } else { self.remove(full) }
    }

    fn remove(&mut self, mut full: u64) -> u32 {
        let mut rows = 0;
        while full != 0 {
            // From the top, so that the rows still to go keep their places.
            let (above, below) = (!full & (full - 1), full ^ full.wrapping_neg());
            self.0 = self.0.map(|column| (column & above) << 1 | column & below);
            (full, rows) = (full & below, rows + 1);
        }
        rows
    }
}
