//! From cells to the few bytes that change a terminal's screen into them.
//!
//! Naming a colour takes several times the bytes of moving the cursor. So cells go out style by
//! style, beginning with the one that the last frame left, and the cursor takes the shortest way.

use std::iter::repeat_n;

use ratatui_core::layout::{Position, Rect, Size};
use unicode_width::UnicodeWidthChar;

use crate::grid::{COVERED, Cell, CellStyle, Colour, Grid};

const CLEAR_SCREEN: &str = "\x1b[0m\x1b[2J";
/// What the codes of each kind of colour count from.
const FOREGROUND: u16 = 30;
const BACKGROUND: u16 = 40;

/// Knows the state of the terminal that has been sent all of its text.
pub(crate) struct Encoder {
    shown: Grid,
    style: CellStyle,
    cursor: Option<Position>,
    /// The cells that are still to be written. It and the text keep their memory between frames.
    changes: Vec<Position>,
    text: String,
}

impl Encoder {
    pub(crate) fn new(size: Size) -> Self {
        Self {
            shown: Grid::new(size),
            style: CellStyle::default(),
            cursor: None,
            changes: Vec::new(),
            text: CLEAR_SCREEN.to_owned(),
        }
    }

    /// Looks for differences within `areas` only.
    pub(crate) fn encode(&mut self, wanted: &Grid, areas: &[Rect]) -> String {
        // If some other program has moved the cursor, only its own marks are out of place.
        self.cursor = None;
        let mut changes = std::mem::take(&mut self.changes);
        for area in areas {
            for at in area.positions() {
                if !self.shown.cell(at).looks_like(wanted.cell(at)) {
                    *self.shown.cell_mut(at) = *wanted.cell(at);
                    changes.push(at);
                }
            }
        }
        while let Some(style) = self.nearest_style(wanted, &changes) {
            for at in changes.extract_if(.., |at| wanted.cell(*at).style == style) {
                self.write_cell(at, wanted.cell(at));
            }
        }
        self.changes = changes;
        let text = self.text.clone();
        self.text.clear();
        text
    }

    /// Of the styles that are still needed, the one that differs least from the terminal's.
    fn nearest_style(&self, wanted: &Grid, changes: &[Position]) -> Option<CellStyle> {
        changes.iter().map(|&at| wanted.cell(at).style).min_by_key(|style| {
            u8::from(style.foreground != self.style.foreground)
                + u8::from(style.background != self.style.background)
        })
    }

    fn write_cell(&mut self, at: Position, cell: &Cell) {
        if cell.symbol == COVERED {
            return;
        }
        let mut style = cell.style;
        if cell.is_blank() {
            style.foreground = self.style.foreground;
        }
        self.move_to(at);
        if style != self.style {
            self.set_style(style);
        }
        // Terminals disagree on where the cursor is after the last column or a wide character.
        let is_narrow = cell.symbol.width() == Some(1) && cell.marks.is_empty();
        let is_sure = is_narrow && at.x + 1 < self.shown.area.width;
        self.cursor = is_sure.then_some(Position { x: at.x + 1, ..at });
        self.text.push(cell.symbol);
        self.text += &cell.marks;
    }

    fn move_to(&mut self, to: Position) {
        // On Windows, a line feed also returns to the margin.
        let most_line_feeds = if cfg!(unix) { 2 } else { 0 };
        let is_near = |from: &Position| (from.y..=from.y + most_line_feeds).contains(&to.y);
        let Some(from) = self.cursor.filter(is_near) else {
            return self.write_command(&[to.y + 1, to.x + 1], 'H');
        };
        self.text.extend(repeat_n('\n', (to.y - from.y).into()));
        match from.x.checked_sub(to.x) {
            Some(back @ ..=4) => self.text.extend(repeat_n('\x08', back.into())),
            Some(back) => self.write_command(&[back], 'D'),
            None => self.write_command(&[to.x - from.x], 'C'),
        }
    }

    fn write_command(&mut self, numbers: &[u16], letter: char) {
        self.text += "\x1b[";
        self.write_numbers(numbers);
        self.end_sequence(letter);
    }

    /// One sequence, with the codes of only what differs.
    fn set_style(&mut self, new: CellStyle) {
        let mut old = std::mem::replace(&mut self.style, new);
        self.text += "\x1b[";
        // A terminal without colours may know no other way to turn an attribute off.
        if new.background == Colour::Default {
            self.text += "0;";
            old = CellStyle::default();
        }
        for (was_on, is_on, on, off) in [
            (old.is_bold, new.is_bold, "1;", "22;"),
            (old.is_underlined, new.is_underlined, "4;", "24;"),
            (old.is_reversed, new.is_reversed, "7;", "27;"),
        ] {
            if is_on != was_on {
                self.text += if is_on { on } else { off };
            }
        }
        if new.foreground != old.foreground {
            self.write_colour(FOREGROUND, new.foreground);
        }
        if new.background != old.background {
            self.write_colour(BACKGROUND, new.background);
        }
        self.end_sequence('m');
    }

    fn write_colour(&mut self, base: u16, colour: Colour) {
        match colour {
            Colour::Default => self.write_numbers(&[base + 9]),
            Colour::Indexed(dark @ ..8) => self.write_numbers(&[base + u16::from(dark)]),
            Colour::Indexed(bright @ ..16) => {
                self.write_numbers(&[base + 60 + u16::from(bright - 8)])
            }
            Colour::Indexed(index) => self.write_numbers(&[base + 8, 5, index.into()]),
            Colour::Rgb([r, g, b]) => {
                self.write_numbers(&[base + 8, 2, r.into(), g.into(), b.into()])
            }
        }
    }

    /// Each with a semicolon after it. `write!` would take several times as long.
    fn write_numbers(&mut self, numbers: &[u16]) {
        for &number in numbers {
            self.text += itoa::Buffer::new().format(number);
            self.text.push(';');
        }
    }

    /// The letter takes the place of the last semicolon.
    fn end_sequence(&mut self, letter: char) {
        self.text.pop();
        self.text.push(letter);
    }
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroU16;

    use super::*;

    #[test]
    fn a_terminal_that_reads_the_bytes_shows_the_cells() {
        let colours = [
            (Colour::Default, vt100::Color::Default),
            (Colour::Indexed(1), vt100::Color::Idx(1)),
            (Colour::Indexed(12), vt100::Color::Idx(12)),
            (Colour::Indexed(200), vt100::Color::Idx(200)),
            (Colour::Rgb([0, 20, 255]), vt100::Color::Rgb(0, 20, 255)),
        ];
        let as_read = |colour| colours.iter().find(|pair| pair.0 == colour).unwrap().1;
        let area = Rect::new(0, 0, 14, 6);
        let [rows, columns] = [area.height, area.width].map(|it| NonZeroU16::new(it).unwrap());
        let mut terminal = vt100::Parser::new(rows, columns, 0);
        let mut encoder = Encoder::new(area.as_size());
        let mut wanted = Grid::new(area.as_size());
        let mut random = 1_u64;
        let mut below = |limit: usize| {
            random = random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (random >> 33) as usize % limit
        };
        for _ in 0..300 {
            for _ in 0..below(30) {
                let cell = wanted.cell_mut(Position::new(below(14) as u16, below(6) as u16));
                cell.symbol = [' ', 'x', '▀'][below(3)];
                cell.style.foreground = colours[below(5)].0;
                cell.style.background = colours[below(5)].0;
                cell.style.is_bold = below(6) == 0;
                cell.style.is_underlined = below(6) == 0;
                cell.style.is_reversed = below(6) == 0;
            }
            terminal.process(encoder.encode(&wanted, &[area]).as_bytes());
            for place in area.positions() {
                let cell = wanted.cell(place);
                let read = terminal.screen().cell(place.y, place.x).unwrap();
                assert_eq!(read.contents().trim(), cell.symbol.to_string().trim());
                assert_eq!(read.bgcolor(), as_read(cell.style.background));
                assert_eq!(read.underline(), cell.style.is_underlined);
                assert_eq!(read.inverse(), cell.style.is_reversed);
                if !cell.is_blank() {
                    assert_eq!(read.fgcolor(), as_read(cell.style.foreground));
                    assert_eq!(read.bold(), cell.style.is_bold);
                }
            }
        }
    }
}
