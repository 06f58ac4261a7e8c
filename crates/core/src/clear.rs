//! What kind of clear a landing is, and what it sends in versus.

use crate::{Cell, Falling, Piece};

/// How a T was wedged in by its last turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Spin {
    /// No spin.
    #[default]
    None,
    /// Three corners filled, but not both beside the point.
    Mini,
    /// Both corners beside the point filled, or the turn took its last kick.
    Full,
}

impl Spin {
    /// Judges a piece that has just turned. `last_kick` says that a quarter turn took its last
    /// offset; `filled` must count the walls and the floor.
    #[inline]
    pub fn of(piece: &Falling, last_kick: bool, filled: impl Fn(Cell) -> bool) -> Self {
        if piece.piece() != Piece::T {
            return Self::None;
        }
        // Clockwise from the top left, so that orientation n points between corners n and n + 1.
        let (x, y) = piece.corner();
        let corners = [(x, y + 2), (x + 2, y + 2), (x + 2, y), (x, y)].map(filled);
        let point = piece.orientation() as usize;
        if corners.iter().filter(|&&corner| corner).count() < 3 {
            Self::None
        } else if last_kick || corners[point] && corners[(point + 1) % 4] {
            Self::Full
        } else {
            Self::Mini
        }
    }
}

/// What earlier landings have built up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Chain {
    combo: u32,
    back_to_back: bool,
}

impl Chain {
    /// A chain taken up in the middle of a game.
    pub const fn new(combo: u32, back_to_back: bool) -> Self {
        Self { combo, back_to_back }
    }

    /// How many landings in a row have cleared something.
    #[inline]
    pub const fn combo(self) -> u32 {
        self.combo
    }

    /// Whether the next hard clear would be back-to-back.
    #[inline]
    pub const fn back_to_back(self) -> bool {
        self.back_to_back
    }

    /// Moves the chain on by one landing. `emptied` says that it left the board empty.
    #[inline]
    pub fn land(&mut self, rows: u32, spin: Spin, emptied: bool) -> Clear {
        let hard = rows >= 4 || rows > 0 && spin != Spin::None;
        let back_to_back = hard && self.back_to_back;
        if rows == 0 {
            self.combo = 0;
        } else {
            *self = Self { combo: self.combo.saturating_add(1), back_to_back: hard };
        }
        Clear { rows, spin, back_to_back, combo: self.combo, perfect: emptied }
    }
}

/// What one landing achieved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Clear {
    /// How many rows went; often 0.
    pub rows: u32,
    /// The spin that it landed with.
    pub spin: Spin,
    /// A hard clear (four rows, or a spin with a row) whose previous clear was hard too.
    pub back_to_back: bool,
    /// Its place in a run of clearing landings, from 1; 0 when it cleared nothing.
    pub combo: u32,
    /// It left the board empty.
    pub perfect: bool,
}

impl Clear {
    /// The garbage rows that it is worth in versus, before any are cancelled.
    #[inline]
    pub fn attack(&self) -> u32 {
        const PERFECT: u32 = 10;
        const COMBO: [u32; 13] = [0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
        if self.perfect {
            return PERFECT;
        }
        let by_rows: &[u32] = match self.spin {
            Spin::None => &[0, 0, 1, 2, 4],
            Spin::Mini => &[0, 0, 1],
            Spin::Full => &[0, 2, 4, 6],
        };
        entry(by_rows, self.rows) + u32::from(self.back_to_back) + entry(&COMBO, self.combo)
    }
}

/// The last entry also serves past the end: long combos, and starting boards with full rows.
pub(crate) fn entry<T: Copy>(table: &[T], index: u32) -> T {
    table[(index as usize).min(table.len() - 1)]
}
