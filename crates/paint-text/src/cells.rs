//! A screenful of characters. A cell is small plain data, since each key copies and compares some.

use std::ops::{Index, IndexMut};

use ratatui_core::layout::{Position, Rect, Size};
use ratatui_core::style::{Color, Modifier, Style};

/// Stands in the second column of a wide character.
pub(crate) const COVERED: char = '\0';

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Pen {
    pub(crate) foreground: Color,
    pub(crate) background: Color,
    pub(crate) modifier: Modifier,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell {
    pub(crate) symbol: char,
    pub(crate) pen: Pen,
}

impl Cell {
    pub(crate) fn blank(background: Color) -> Self {
        Self { symbol: ' ', pen: Pen { background, ..Pen::default() } }
    }

    /// A style with no background keeps the cell's.
    pub(crate) fn write(&mut self, symbol: char, style: Style) {
        self.symbol = symbol;
        self.pen = Pen {
            foreground: style.fg.unwrap_or_default(),
            background: style.bg.unwrap_or(self.pen.background),
            modifier: style.add_modifier,
        };
    }

    /// It shows nothing but its background.
    pub(crate) fn is_blank(self) -> bool {
        self.symbol == ' '
            && !self.pen.modifier.intersects(Modifier::UNDERLINED | Modifier::REVERSED)
    }

    pub(crate) fn looks_like(self, other: Self) -> bool {
        self == other
            || self.is_blank() && other.is_blank() && self.pen.background == other.pen.background
    }
}

#[derive(Debug, PartialEq)]
pub struct Cells {
    size: Size,
    cells: Vec<Cell>,
}

impl Cells {
    pub(crate) fn new(size: Size) -> Self {
        let count = usize::from(size.width) * usize::from(size.height);
        Self { size, cells: vec![Cell::blank(Color::Reset); count] }
    }

    pub(crate) fn area(&self) -> Rect {
        Rect::from(self.size)
    }

    fn offset(&self, place: Position) -> usize {
        usize::from(place.y) * usize::from(self.size.width) + usize::from(place.x)
    }
}

impl Index<Position> for Cells {
    type Output = Cell;

    fn index(&self, place: Position) -> &Cell {
        &self.cells[self.offset(place)]
    }
}

impl IndexMut<Position> for Cells {
    fn index_mut(&mut self, place: Position) -> &mut Cell {
        let offset = self.offset(place);
        &mut self.cells[offset]
    }
}
