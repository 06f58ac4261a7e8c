//! The settled squares.

use crate::{Cell, Falling, Piece, Rules, SetupError};

/// What fills a square of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Block {
    /// Part of a piece that landed.
    Piece(Piece),
    /// Garbage, or a square of a starting board that no piece claims.
    Garbage,
}

/// Bit y of each word is row y. The three `colour` words spell a piece's index, or 7 for garbage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Column {
    filled: u64,
    colour: [u64; 3],
}

impl Column {
    fn change(&mut self, change: impl Fn(u64) -> u64) {
        *self = Self { filled: change(self.filled), colour: self.colour.map(change) };
    }

    fn height(&self) -> u32 {
        u64::BITS - self.filled.leading_zeros()
    }
}

/// The well and what has settled in it. The falling piece is never part of it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    columns: Vec<Column>,
    /// Hidden rows included.
    rows: u32,
}

impl Board {
    /// An empty well of a rule set's size.
    pub fn new(rules: &Rules) -> Self {
        let columns = vec![Column::default(); rules.width() as usize];
        Self { columns, rows: rules.height() + rules.hidden_rows() }
    }

    /// Reads a stack, top row first, last row on the floor. `.` is empty; `#` or a piece's
    /// letter is filled.
    pub fn from_picture(rules: &Rules, picture: &[impl AsRef<str>]) -> Result<Self, SetupError> {
        let mut board = Self::new(rules);
        if picture.len() > board.rows as usize {
            return Err(SetupError::BoardHeight { found: picture.len(), most: board.rows });
        }
        for (index, line) in picture.iter().map(AsRef::as_ref).enumerate() {
            let (row, found) = (index + 1, line.chars().count());
            if found != board.columns.len() {
                return Err(SetupError::RowWidth { row, found, wanted: rules.width() });
            }
            for (x, square) in (0..).zip(line.chars()) {
                let block = match (square, Piece::from_letter(square)) {
                    ('.', _) => continue,
                    ('#', _) => Block::Garbage,
                    (_, Some(piece)) => Block::Piece(piece),
                    (_, None) => return Err(SetupError::UnknownSquare { row, square }),
                };
                board.fill((x, (picture.len() - row) as i32), block);
            }
        }
        Ok(board)
    }

    /// The stack in `#` and `.`, top row first, without the empty rows above it.
    pub fn picture(&self) -> Vec<String> {
        self.draw(|_| '#')
    }

    /// Like [`picture`](Self::picture), with each piece's letter and `#` for garbage only.
    pub fn lettered_picture(&self) -> Vec<String> {
        self.draw(|block| match block {
            Block::Piece(piece) => piece.letter(),
            Block::Garbage => '#',
        })
    }

    fn draw(&self, letter: fn(Block) -> char) -> Vec<String> {
        let square = |x: u32, y: u32| self.block((x as i32, y as i32)).map_or('.', letter);
        let row = |y: u32| (0..self.width()).map(|x| square(x, y)).collect();
        (0..self.stack_height()).rev().map(row).collect()
    }

    /// How many columns it has.
    pub fn width(&self) -> u32 {
        self.columns.len() as u32
    }

    pub(crate) fn has_the_size_of(&self, rules: &Rules) -> bool {
        self.width() == rules.width() && self.rows == rules.height() + rules.hidden_rows()
    }

    /// The rows up to and including the highest filled square.
    pub fn stack_height(&self) -> u32 {
        self.columns.iter().map(Column::height).max().unwrap_or(0)
    }

    /// What has settled on a square; nothing, outside the well.
    pub fn block(&self, (x, y): Cell) -> Option<Block> {
        let column = self.columns.get(x as usize)?;
        if y as u32 >= self.rows || column.filled >> y & 1 == 0 {
            return None;
        }
        let index = column.colour.iter().rev().fold(0, |index, word| index << 1 | word >> y & 1);
        Some(Piece::ALL.get(index as usize).map_or(Block::Garbage, |&piece| Block::Piece(piece)))
    }

    /// Whether a square is inside the well, hidden rows included, and empty.
    #[inline]
    pub fn is_free(&self, (x, y): Cell) -> bool {
        (y as u32) < self.rows
            && self.columns.get(x as usize).is_some_and(|column| column.filled >> y & 1 == 0)
    }

    /// Whether all four squares of a piece are free.
    #[inline]
    pub fn fits(&self, piece: &Falling) -> bool {
        piece.cells().into_iter().all(|cell| self.is_free(cell))
    }

    /// Where a piece comes to rest if it drops straight down.
    pub fn lowest(&self, mut piece: Falling) -> Falling {
        while self.fits(&piece.shifted(0, -1)) {
            piece = piece.shifted(0, -1);
        }
        piece
    }

    /// Whether anything has settled above one of a piece's squares.
    pub(crate) fn overhangs(&self, piece: &Falling) -> bool {
        piece.cells().into_iter().any(|(x, y)| self.columns[x as usize].height() as i32 > y)
    }

    /// The empty squares that have a filled one somewhere above them.
    pub fn holes(&self) -> u32 {
        self.columns.iter().map(|column| column.height() - column.filled.count_ones()).sum()
    }

    fn fill(&mut self, (x, y): Cell, block: Block) {
        let index = match block {
            Block::Piece(piece) => piece as u64,
            Block::Garbage => 7,
        };
        let column = &mut self.columns[x as usize];
        column.filled |= 1 << y;
        for (bit, word) in column.colour.iter_mut().enumerate() {
            *word |= (index >> bit & 1) << y;
        }
    }

    pub(crate) fn place(&mut self, piece: &Falling) {
        for cell in piece.cells() {
            self.fill(cell, Block::Piece(piece.piece()));
        }
    }

    /// Empties some squares of a column, bit y for row y. Nothing falls.
    pub(crate) fn erase(&mut self, x: u32, rows: u64) {
        self.columns[x as usize].change(|word| word & !rows);
    }

    /// No game leaves one, but a starting board may have one.
    pub fn has_a_full_row(&self) -> bool {
        self.columns.iter().fold(u64::MAX, |full, column| full & column.filled) != 0
    }

    /// Removes the full rows and returns them, bit y for row y.
    pub(crate) fn clear_rows(&mut self) -> u64 {
        let full = self.columns.iter().fold(u64::MAX, |full, column| full & column.filled);
        let mut left = full;
        while left != 0 {
            // From the top, so that the rows still to go keep their places.
            let below = (1 << left.ilog2()) - 1;
            for column in &mut self.columns {
                column.change(|word| word & below | word >> 1 & !below);
            }
            left &= below;
        }
        full
    }

    /// Pushes a garbage row in from the floor. False when that pushes a square out of the top.
    pub(crate) fn rise(&mut self, hole: u8) -> bool {
        let has_room = self.stack_height() < self.rows;
        let inside = (1 << self.rows) - 1;
        let hole = usize::from(hole) % self.columns.len();
        for (x, column) in self.columns.iter_mut().enumerate() {
            column.change(|word| word << 1 & inside | u64::from(x != hole));
        }
        has_room
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A well as wide and as tall as its picture.
    fn board<const N: usize>(picture: [&str; N]) -> Board {
        let rules = Rules { width: picture[0].len() as u32, height: N as u32, ..*Rules::BARE };
        Board::from_picture(&rules, &picture).unwrap()
    }

    #[test]
    fn two_full_rows_with_a_gap_between_them_both_go() {
        let mut board = board(["###", "#.#", "###"]);
        assert_eq!(board.clear_rows(), 0b101);
        assert_eq!(board.picture(), ["#.#"]);
    }

    #[test]
    fn a_row_with_one_gap_stays() {
        let mut board = board([".##", "#.#", "##."]);
        assert_eq!(board.clear_rows(), 0);
        assert_eq!(board.picture(), [".##", "#.#", "##."]);
    }

    #[test]
    fn what_stood_above_a_cleared_row_moves_down_in_its_colours_and_fills_no_gap() {
        let mut board = board(["IO.", "T.S", "LLL", "ZZZ", "J.#"]);
        assert_eq!(board.clear_rows(), 0b110);
        assert_eq!(board.lettered_picture(), ["IO.", "T.S", "J.#"]);
    }

    #[test]
    fn rising_is_safe_until_a_square_leaves_the_top() {
        let mut board = board(["...", "T..", "S.Z"]);
        assert!(board.rise(0));
        assert_eq!(board.lettered_picture(), ["T..", "S.Z", ".##"]);
        assert!(!board.rise(2));
        assert_eq!(board.lettered_picture(), ["S.Z", ".##", "##."]);
    }

    #[test]
    fn a_hole_is_any_empty_square_under_a_filled_one() {
        assert_eq!(board(["#..", "##.", "###"]).holes(), 0);
        assert_eq!(board(["#..", ".#.", "..#"]).holes(), 3);
    }
}
