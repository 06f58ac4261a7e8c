//! A board without colours, cheap to copy.

use tetris_core::{Board, Cell};

use super::shapes::MARGIN;
use super::{ROWS, RULES, WIDTH};

/// The free squares of each row, with room for a box that hangs out of the well on any side.
pub(super) type FreeRows = [u16; ROWS + 2 * MARGIN as usize];

/// One word a column. Bit y is row y.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Stack(pub(super) [u32; WIDTH]);

impl Stack {
    pub(super) fn of(board: &Board) -> Self {
        Self(std::array::from_fn(|x| {
            let filled = (0..ROWS as i32).filter(|&y| !board.is_free((x as i32, y)));
            filled.fold(0, |column, y| column | 1 << y)
        }))
    }

    pub(super) fn height(&self) -> i32 {
        height(self.0.iter().fold(0, |any, column| any | column))
    }

    pub(super) fn free_rows(&self) -> FreeRows {
        let mut free = [0; _];
        free[MARGIN as usize..][..ROWS].fill(((1 << WIDTH) - 1) << MARGIN);
        for (x, mut column) in (MARGIN..).zip(self.0) {
            while column != 0 {
                free[(column.trailing_zeros() + MARGIN as u32) as usize] &= !(1 << x);
                column &= column - 1;
            }
        }
        free
    }

    /// Adds a piece, and says how many full rows went.
    pub(super) fn land(&mut self, cells: [Cell; 4]) -> u32 {
        for (x, y) in cells {
            self.0[x as usize] |= 1 << y;
        }
        let full = self.0.iter().fold(u32::MAX, |full, column| full & column);
        let (mut left, mut rows) = (full, 0);
        while left != 0 {
            // From the top, so that the rows still to go keep their places.
            let below = (1 << left.ilog2()) - 1;
            self.0 = self.0.map(|column| column & below | column >> 1 & !below);
            (left, rows) = (left & below, rows + 1);
        }
        rows
    }

    /// Whether some piece might have no room to appear.
    pub(super) fn is_lost(&self) -> bool {
        let top_two_rows = 0b11 << (RULES.height() - 2);
        self.0[3..7].iter().any(|column| column & top_two_rows != 0)
    }
}

/// The rows up to and including a column's highest filled square.
pub(super) fn height(column: u32) -> i32 {
    (u32::BITS - column.leading_zeros()) as i32
}
