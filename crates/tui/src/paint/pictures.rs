//! The logo and the countdown, built of blocks. Each letter is a square of that piece.

use ratatui::layout::{Rect, Size};
use tetris_app::Square;
use tetris_core::Piece;

use super::Canvas;
use super::layout::centred;

const LOGO: [&str; 5] = [
    "ZZZ LLL OOO SSS III  TT",
    " Z  L    O  S S  I  T  ",
    " Z  LL   O  SS   I  TTT",
    " Z  L    O  S S  I    T",
    " Z  LLL  O  S S III TT ",
];

#[rustfmt::skip]
const DIGITS: [(&str, [&str; 5]); 3] = [
    ("1", [" S ", "SS ", " S ", " S ", "SSS"]),
    ("2", ["OOO", "  O", "OOO", "O  ", "OOO"]),
    ("3", ["ZZZ", "  Z", " ZZ", "  Z", "ZZZ"]),
];

#[rustfmt::skip]
const LEFT_STACK: [&str; 9] = [
    "   TTT ",
    "    T  ",
    "       ",
    "       ",
    "       ",
    "I      ",
    "I OO   ",
    "IJOO  L",
    "IJJJLLL",
];

#[rustfmt::skip]
const RIGHT_STACK: [&str; 9] = [
    "      I",
    "      I",
    "      I",
    "      I",
    "       ",
    "    LL ",
    "  SS L ",
    "JSSOOL ",
    "JJJOO  ",
];

const LOGO_ROWS: u16 = LOGO.len() as u16;
const LOGO_COLUMNS: u16 = 2 * LOGO[0].len() as u16;

impl Canvas<'_> {
    /// Draws the logo over the menu and returns the menu's place, if there is room for both.
    pub(super) fn title(&mut self, body: Rect, menu: Size) -> Option<Rect> {
        if body.width < LOGO_COLUMNS || body.height < LOGO_ROWS + menu.height {
            return None;
        }
        // From the top, so that the logo keeps still while rows come and go.
        let top = body.y + (body.height - LOGO_ROWS - menu.height + 1).min(2);
        self.picture(&LOGO, body.x + (body.width - LOGO_COLUMNS) / 2, top);
        let menu = Rect { y: top + LOGO_ROWS, ..centred(body, menu) };
        let (width, top) =
            (2 * LEFT_STACK[0].len() as u16, body.bottom() - 1 - LEFT_STACK.len() as u16);
        if menu.x > body.x + width && top > menu.y {
            self.picture(&LEFT_STACK, body.x + 1, top);
            self.picture(&RIGHT_STACK, body.right() - 1 - width, top);
        }
        Some(menu)
    }

    /// Draws the countdown's digit from the top of `within`, if the text is one.
    pub(super) fn large_digit(&mut self, text: &str, within: Rect) -> bool {
        let Some((_, rows)) = DIGITS.iter().find(|(digit, _)| *digit == text) else { return false };
        self.picture(rows, within.x + within.width / 2 - 3, within.y);
        true
    }

    fn picture(&mut self, rows: &[&str], left: u16, top: u16) {
        for (y, row) in (top..).zip(rows) {
            for (x, letter) in (left..).step_by(2).zip(row.chars()) {
                if let Some(piece) = Piece::from_letter(letter) {
                    self.square(Square::Falling(piece), 2, x, 2 * y);
                }
            }
        }
    }
}
