//! Drawing on a buffer. Whatever falls outside it is left out.

use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::layout::{Alignment, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use super::look::{Ink, Look};

pub(super) struct Canvas<'a> {
    pub(super) buffer: &'a mut Buffer,
    pub(super) look: Look,
}

impl Canvas<'_> {
    /// Whether drawing here would leave any mark.
    pub(super) fn covers(&self, area: Rect) -> bool {
        !self.buffer.area.intersection(area).is_empty()
    }

    pub(super) fn fill(&mut self, area: Rect, ground: Ink) {
        let mut blank = Cell::EMPTY;
        blank.bg = self.look.colour(ground);
        let area = area.intersection(self.buffer.area);
        for row in area.rows().filter(|row| !row.is_empty()) {
            let start = self.buffer.index_of(row.x, row.y);
            self.buffer.content[start..][..row.width.into()].fill(blank.clone());
        }
    }

    pub(super) fn put(&mut self, x: u16, y: u16, symbol: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.modifier = style.add_modifier;
            cell.set_char(symbol).set_style(style);
        }
    }

    /// `y` counts half-rows.
    pub(super) fn half_block(&mut self, x: u16, y: u16, ink: Ink) {
        let Some(cell) = self.buffer.cell_mut((x, y / 2)) else { return };
        if cell.symbol() != "▀" {
            cell.fg = cell.bg;
            cell.set_char('▀');
        }
        *[&mut cell.fg, &mut cell.bg][usize::from(y % 2)] = self.look.colour(ink);
    }

    /// Writes on row `y`, aligned between the sides of `within`.
    pub(super) fn line(&mut self, within: Rect, y: u16, line: Line) {
        if !self.covers(Rect { y, height: 1, ..within }) {
            return;
        }
        let slack = within.width.saturating_sub(line.width() as u16);
        let mut x = match line.alignment {
            Some(Alignment::Center) => within.x + slack / 2,
            Some(Alignment::Right) => within.x + slack,
            _ => within.x,
        };
        for letter in line.styled_graphemes(Style::new()) {
            if let Some(cell) = self.buffer.cell_mut((x, y)).filter(|_| x < within.right()) {
                cell.set_symbol(letter.symbol).set_style(letter.style);
            }
            x += letter.symbol.cell_width();
        }
    }
}
