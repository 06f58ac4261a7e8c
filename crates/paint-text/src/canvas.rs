//! Drawing on a part of the screen. Whatever falls outside it is left out.

use ratatui_core::layout::{Alignment, Position, Rect};
use ratatui_core::style::{Color, Modifier, Style};
use ratatui_core::text::Line;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::look::{Ink, Look};
use crate::grid::{COVERED, Cell, CellStyle, Colour, Grid, Marks};

pub(super) struct Canvas<'a> {
    grid: &'a mut Grid,
    pub(super) clip: Rect,
    pub(super) look: Look,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(grid: &'a mut Grid, clip: Rect, look: Look) -> Self {
        Self { clip: clip.intersection(grid.area), grid, look }
    }

    fn cell(&mut self, x: u16, y: u16) -> Option<&mut Cell> {
        let place = Position { x, y };
        self.clip.contains(place).then(|| self.grid.cell_mut(place))
    }

    pub(super) fn fill(&mut self, area: Rect, ground: Ink) {
        let blank = Cell::blank(convert(self.look.colour(ground)));
        for at in area.intersection(self.clip).positions() {
            *self.grid.cell_mut(at) = blank;
        }
    }

    /// A style with no background keeps the cell's.
    pub(super) fn put(&mut self, x: u16, y: u16, symbol: char, style: Style) {
        let Some(cell) = self.cell(x, y) else { return };
        let style = CellStyle {
            foreground: style.fg.map_or(Colour::Default, convert),
            background: style.bg.map_or(cell.style.background, convert),
            is_bold: style.has_modifier(Modifier::BOLD),
            is_underlined: style.has_modifier(Modifier::UNDERLINED),
            is_reversed: style.has_modifier(Modifier::REVERSED),
        };
        *cell = Cell { symbol, marks: Marks::new(), style };
    }

    /// Colours the upper or the lower half of a cell.
    pub(super) fn half_block(&mut self, x: u16, half_row: u16, ink: Ink) {
        let colour = convert(self.look.colour(ink));
        let Some(cell) = self.cell(x, half_row / 2) else { return };
        let old = cell.style;
        let old_upper = if cell.symbol == '▀' { old.foreground } else { old.background };
        let (upper, lower) =
            if half_row.is_multiple_of(2) { (colour, old.background) } else { (old_upper, colour) };
        *cell = Cell::blank(lower);
        cell.style.foreground = upper;
        // Some fonts leave a seam round the glyph, so it is used only where it is needed.
        if upper != lower {
            cell.symbol = '▀';
        }
    }

    /// Writes on row `y`, aligned between the sides of `within`.
    pub(super) fn line(&mut self, within: Rect, y: u16, line: &Line) {
        if !self.clip.intersects(Rect { y, height: 1, ..within }) {
            return;
        }
        let slack = within.width.saturating_sub(line.width() as u16);
        let mut x = match line.alignment {
            Some(Alignment::Center) => within.x + slack / 2,
            Some(Alignment::Right) => within.x + slack,
            _ => within.x,
        };
        for span in &line.spans {
            let style = line.style.patch(span.style);
            for character in span.content.graphemes(true) {
                let width = character.width() as u16;
                if x + width > within.right() {
                    return;
                }
                self.put_character(x, y, character, style);
                x += width;
            }
        }
    }

    /// A letter with its marks, over as many cells as it is wide.
    fn put_character(&mut self, x: u16, y: u16, character: &str, style: Style) {
        let mut letters = character.chars();
        let Some(letter) = letters.next() else { return };
        for offset in 0..character.width() as u16 {
            let symbol = match offset {
                _ if self.look.is_ascii && !letter.is_ascii() => '?',
                0 => letter,
                _ => COVERED,
            };
            self.put(x + offset, y, symbol, style);
        }
        if !self.look.is_ascii
            && let Some(cell) = self.cell(x, y)
        {
            cell.marks = Marks::from(letters.as_str()).unwrap_or_default();
        }
    }

    /// As many as fit, from the top.
    pub(super) fn lines(&mut self, within: Rect, lines: &[Line]) {
        for (y, line) in (within.y..within.bottom()).zip(lines) {
            self.line(within, y, line);
        }
    }
}

fn convert(colour: Color) -> Colour {
    match colour {
        Color::Rgb(r, g, b) => Colour::Rgb([r, g, b]),
        Color::Indexed(index) => Colour::Indexed(index),
        _ => Colour::Default,
    }
}
