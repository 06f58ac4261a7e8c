//! Drawing on a part of the screen. Whatever falls outside it is left out.

use ratatui_core::layout::{Alignment, Position, Rect};
use ratatui_core::style::Style;
use ratatui_core::text::Line;
use unicode_width::UnicodeWidthChar;

use super::look::{Ink, Look};
use crate::cells::{COVERED, Cell, Cells};

pub(super) struct Canvas<'a> {
    cells: &'a mut Cells,
    clip: Rect,
    pub(super) look: Look,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(cells: &'a mut Cells, clip: Rect, look: Look) -> Self {
        Self { clip: clip.intersection(cells.area()), cells, look }
    }

    /// Whether drawing here would leave any mark.
    pub(super) fn covers(&self, area: Rect) -> bool {
        self.clip.intersects(area)
    }

    pub(super) fn clip(&self) -> Rect {
        self.clip
    }

    fn cell(&mut self, x: u16, y: u16) -> Option<&mut Cell> {
        let place = Position { x, y };
        self.clip.contains(place).then(|| &mut self.cells[place])
    }

    pub(super) fn fill(&mut self, area: Rect, ground: Ink) {
        let blank = Cell::blank(self.look.colour(ground));
        let area = area.intersection(self.clip);
        for y in area.top()..area.bottom() {
            for x in area.left()..area.right() {
                self.cells[Position { x, y }] = blank;
            }
        }
    }

    pub(super) fn put(&mut self, x: u16, y: u16, symbol: char, style: Style) {
        if let Some(cell) = self.cell(x, y) {
            cell.write(symbol, style);
        }
    }

    pub(super) fn half_block(&mut self, x: u16, half_row: u16, ink: Ink) {
        let colour = self.look.colour(ink);
        let Some(cell) = self.cell(x, half_row / 2) else { return };
        let mut lower = cell.pen.background;
        let mut upper = if cell.symbol == '▀' { cell.pen.foreground } else { lower };
        if half_row.is_multiple_of(2) {
            upper = colour;
        } else {
            lower = colour;
        }
        // Some fonts leave a seam round the glyph, so it is used only where it is needed.
        let symbol = if upper == lower { ' ' } else { '▀' };
        cell.write(symbol, Style::new().fg(upper).bg(lower));
    }

    /// Writes on row `y`, aligned between the sides of `within`.
    pub(super) fn line(&mut self, within: Rect, y: u16, line: &Line) {
        if !self.covers(Rect { y, height: 1, ..within }) {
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
            for letter in span.content.chars() {
                let width = letter.width().unwrap_or(0) as u16;
                if x + width > within.right() {
                    return;
                }
                for offset in 0..width {
                    let symbol = match offset {
                        _ if self.look.is_ascii && !letter.is_ascii() => '?',
                        0 => letter,
                        _ => COVERED,
                    };
                    self.put(x + offset, y, symbol, style);
                }
                x += width;
            }
        }
    }

    /// As many as fit, from the top.
    pub(super) fn lines(&mut self, within: Rect, lines: &[Line]) {
        for (y, line) in (within.y..within.bottom()).zip(lines) {
            self.line(within, y, line);
        }
    }
}
