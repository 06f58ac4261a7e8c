//! A screenful of characters. A cell is small, since each key copies and compares some.

use std::fmt::{self, Write};

use ratatui_core::layout::{Position, Rect, Size};
use tetris_app::Rgb;

/// Stands in the second column of a wide character.
pub(crate) const COVERED: char = '\0';

pub(crate) type Marks = arrayvec::ArrayString<12>;

/// The colour of a cell's text or background.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Colour {
    /// Whatever the screen has for that.
    #[default]
    Default,
    /// One of xterm's 256. The first sixteen are the terminal's to choose.
    Indexed(u8),
    /// Red, green and blue.
    Rgb(Rgb),
}

/// How a cell's character is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "they are a terminal's usual attributes")]
pub struct CellStyle {
    pub foreground: Colour,
    pub background: Colour,
    pub is_bold: bool,
    pub is_underlined: bool,
    pub is_reversed: bool,
}

/// One column of one row. Its `Display` is its character, or nothing in the second column of a
/// wide one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell {
    pub(crate) symbol: char,
    /// What makes one character with it, such as an accent.
    pub(crate) marks: Marks,
    /// Its colours and attributes.
    pub style: CellStyle,
}

impl Cell {
    pub(crate) fn blank(background: Colour) -> Self {
        Self {
            symbol: ' ',
            marks: Marks::new(),
            style: CellStyle { background, ..CellStyle::default() },
        }
    }

    /// It shows nothing but its background.
    pub(crate) fn is_blank(&self) -> bool {
        self.symbol == ' ' && !self.style.is_underlined && !self.style.is_reversed
    }

    pub(crate) fn looks_like(&self, other: &Self) -> bool {
        let are_blank = self.is_blank() && other.is_blank();
        if are_blank { self.style.background == other.style.background } else { self == other }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.symbol == COVERED {
            return Ok(());
        }
        f.write_char(self.symbol)?;
        f.write_str(&self.marks)
    }
}

/// All the cells of a screen. Its `Display` is their text, a line a row.
#[derive(Debug, PartialEq)]
pub struct Grid {
    pub(crate) area: Rect,
    cells: Vec<Cell>,
}

impl Grid {
    pub(crate) fn new(size: Size) -> Self {
        let area = Rect::from(size);
        Self { area, cells: vec![Cell::blank(Colour::Default); area.area() as usize] }
    }

    /// From the top down, each from left to right.
    pub fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.chunks(self.area.width.max(1).into())
    }

    pub(crate) fn cell(&self, at: Position) -> &Cell {
        &self.cells[usize::from(at.y) * usize::from(self.area.width) + usize::from(at.x)]
    }

    pub(crate) fn cell_mut(&mut self, at: Position) -> &mut Cell {
        &mut self.cells[usize::from(at.y) * usize::from(self.area.width) + usize::from(at.x)]
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.rows() {
            row.iter().try_for_each(|cell| cell.fmt(f))?;
            writeln!(f)?;
        }
        Ok(())
    }
}
