//! From cells to the few bytes that change the terminal's screen into them.
//!
//! Naming a colour takes several times the bytes of moving the cursor. So cells go out pen by pen,
//! beginning with the pen that the last frame left, and the cursor takes the shortest way.

use std::cmp::Ordering;

use ratatui_core::layout::{Position, Rect, Size};
use ratatui_core::style::{Color, Modifier};
use unicode_width::UnicodeWidthChar;

use crate::cells::{COVERED, Cell, Cells, Pen};

const CLEAR_SCREEN: &[u8] = b"\x1b[0m\x1b[2J";
const BACKSPACE: u8 = 8;

const FOREGROUND: u16 = 30;
const BACKGROUND: u16 = 40;
/// In the order of their codes.
const BASIC_COLOURS: [Color; 16] = {
    use Color::*;
    [
        Black,
        Red,
        Green,
        Yellow,
        Blue,
        Magenta,
        Cyan,
        Gray,
        DarkGray,
        LightRed,
        LightGreen,
        LightYellow,
        LightBlue,
        LightMagenta,
        LightCyan,
        White,
    ]
};
/// Each with the codes that turn it on and off.
const MODIFIERS: [(Modifier, [u16; 2]); 3] =
    [(Modifier::BOLD, [1, 22]), (Modifier::UNDERLINED, [4, 24]), (Modifier::REVERSED, [7, 27])];

pub struct Encoder {
    shown: Cells,
    needs_clearing: bool,
    pen: Pen,
    cursor: Option<Position>,
    changes: Vec<Position>,
    bytes: Vec<u8>,
}

impl Encoder {
    pub fn new(size: Size) -> Self {
        Self {
            shown: Cells::new(size),
            needs_clearing: true,
            pen: Pen::default(),
            cursor: None,
            changes: Vec::new(),
            bytes: Vec::new(),
        }
    }

    /// Looks for differences within `areas` only.
    pub fn encode(&mut self, wanted: &Cells, areas: &[Rect]) -> &[u8] {
        self.bytes.clear();
        if std::mem::take(&mut self.needs_clearing) {
            self.bytes.extend_from_slice(CLEAR_SCREEN);
        }
        // If some other program has moved the cursor, only its own marks are out of place.
        self.cursor = None;

        let mut changes = std::mem::take(&mut self.changes);
        for place in areas.iter().flat_map(|area| area.positions()) {
            if !self.shown[place].looks_like(wanted[place]) {
                self.shown[place] = wanted[place];
                changes.push(place);
            }
        }
        while let Some(pen) = self.next_pen(wanted, &changes) {
            changes.retain(|&place| {
                let is_its_turn = wanted[place].pen == pen;
                if is_its_turn {
                    self.write_cell(place, wanted[place]);
                }
                !is_its_turn
            });
        }
        self.changes = changes;
        &self.bytes
    }

    /// Of the pens that are still needed, the one that differs least from the one in hand.
    fn next_pen(&self, wanted: &Cells, changes: &[Position]) -> Option<Pen> {
        changes.iter().map(|&place| wanted[place].pen).min_by_key(|pen| {
            u8::from(pen.foreground != self.pen.foreground)
                + u8::from(pen.background != self.pen.background)
        })
    }

    fn write_cell(&mut self, place: Position, cell: Cell) {
        if cell.symbol == COVERED {
            return;
        }
        let mut pen = cell.pen;
        if cell.is_blank() {
            pen.foreground = self.pen.foreground;
        }
        self.move_to(place);
        self.take_up(pen);
        self.bytes.extend_from_slice(cell.symbol.encode_utf8(&mut [0; 4]).as_bytes());
        // Terminals disagree on where the cursor is after the last column or a wide character.
        let is_sure = place.x + 1 < self.shown.area().width && cell.symbol.width() == Some(1);
        self.cursor = is_sure.then_some(Position { x: place.x + 1, ..place });
    }

    fn move_to(&mut self, place: Position) {
        // On Windows, a line feed also returns to the margin.
        let most_line_feeds = if cfg!(unix) { 2 } else { 0 };
        let is_near = |from: &Position| (from.y..=from.y + most_line_feeds).contains(&place.y);
        let Some(from) = self.cursor.filter(is_near) else {
            return self.write_sequence(&[place.y + 1, place.x + 1], b'H');
        };
        self.repeat(b'\n', place.y - from.y);
        let distance = place.x.abs_diff(from.x);
        match place.x.cmp(&from.x) {
            Ordering::Equal => {}
            Ordering::Less if distance <= 4 => self.repeat(BACKSPACE, distance),
            Ordering::Less => self.write_sequence(&[distance], b'D'),
            Ordering::Greater => self.write_sequence(&[distance], b'C'),
        }
    }

    fn take_up(&mut self, pen: Pen) {
        if pen == self.pen {
            return;
        }
        self.bytes.extend_from_slice(b"\x1b[");
        // A terminal without colours may know no other way to turn a modifier off.
        if pen.background == Color::Reset {
            self.write_numbers(&[0]);
            self.pen = Pen::default();
        }
        for (modifier, [on, off]) in MODIFIERS {
            let is_wanted = pen.modifier.contains(modifier);
            if is_wanted != self.pen.modifier.contains(modifier) {
                self.write_numbers(&[if is_wanted { on } else { off }]);
            }
        }
        if pen.foreground != self.pen.foreground {
            self.write_colour(FOREGROUND, pen.foreground);
        }
        if pen.background != self.pen.background {
            self.write_colour(BACKGROUND, pen.background);
        }
        self.end_sequence(b'm');
        self.pen = pen;
    }

    fn write_colour(&mut self, layer: u16, colour: Color) {
        match colour {
            Color::Rgb(r, g, b) => {
                self.write_numbers(&[layer + 8, 2, r.into(), g.into(), b.into()])
            }
            Color::Indexed(index) => self.write_numbers(&[layer + 8, 5, index.into()]),
            _ => match BASIC_COLOURS.iter().position(|&basic| basic == colour) {
                Some(dark @ ..8) => self.write_numbers(&[layer + dark as u16]),
                Some(bright) => self.write_numbers(&[layer + 60 + bright as u16 - 8]),
                None => self.write_numbers(&[layer + 9]),
            },
        }
    }

    fn write_sequence(&mut self, numbers: &[u16], end: u8) {
        self.bytes.extend_from_slice(b"\x1b[");
        self.write_numbers(numbers);
        self.end_sequence(end);
    }

    /// Each with a semicolon after it.
    fn write_numbers(&mut self, numbers: &[u16]) {
        for &number in numbers {
            self.bytes.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
            self.bytes.push(b';');
        }
    }

    /// In place of the last semicolon.
    fn end_sequence(&mut self, end: u8) {
        self.bytes.pop();
        self.bytes.push(end);
    }

    fn repeat(&mut self, byte: u8, times: u16) {
        self.bytes.extend(std::iter::repeat_n(byte, times.into()));
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::num::NonZeroU16;

    use super::*;

    #[test]
    fn a_terminal_that_reads_the_bytes_shows_the_cells() {
        let colours = [
            (Color::Reset, vt100::Color::Default),
            (Color::Red, vt100::Color::Idx(1)),
            (Color::LightBlue, vt100::Color::Idx(12)),
            (Color::Indexed(200), vt100::Color::Idx(200)),
            (Color::Rgb(0, 20, 255), vt100::Color::Rgb(0, 20, 255)),
        ];
        let as_read = |colour| colours.iter().find(|pair| pair.0 == colour).unwrap().1;
        let area = Rect::new(0, 0, 14, 6);
        let [rows, columns] = [area.height, area.width].map(|it| NonZeroU16::new(it).unwrap());
        let mut terminal = vt100::Parser::new(rows, columns, 0);
        let mut encoder = Encoder::new(area.as_size());
        let mut wanted = Cells::new(area.as_size());
        let mut random = 1_u64;
        let mut below = |limit: usize| {
            random = random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (random >> 33) as usize % limit
        };
        for _ in 0..300 {
            for _ in 0..below(30) {
                let cell = &mut wanted[Position::new(below(14) as u16, below(6) as u16)];
                cell.symbol = [' ', 'x', '▀'][below(3)];
                cell.pen.foreground = colours[below(5)].0;
                cell.pen.background = colours[below(5)].0;
                cell.pen.modifier = MODIFIERS.get(below(6)).map_or(Modifier::empty(), |it| it.0);
            }
            terminal.process(encoder.encode(&wanted, &[area]));
            for place in area.positions() {
                let cell = wanted[place];
                let read = terminal.screen().cell(place.y, place.x).unwrap();
                assert_eq!(read.contents().trim(), cell.symbol.to_string().trim());
                assert_eq!(read.bgcolor(), as_read(cell.pen.background));
                assert_eq!(read.underline(), cell.pen.modifier == Modifier::UNDERLINED);
                assert_eq!(read.inverse(), cell.pen.modifier == Modifier::REVERSED);
                if !cell.is_blank() {
                    assert_eq!(read.fgcolor(), as_read(cell.pen.foreground));
                    assert_eq!(read.bold(), cell.pen.modifier == Modifier::BOLD);
                }
            }
        }
    }
}
