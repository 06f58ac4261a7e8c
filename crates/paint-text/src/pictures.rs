//! The logo and the countdown, built of blocks. In the logo, each letter is a square of that piece.

use ratatui_core::layout::{Rect, Size};
use ratatui_core::style::Style;
use tetris_app::{Square, Tone};
use tetris_core::Piece;

use super::canvas::Canvas;
use super::layout::centred;
use super::square::{self, Corner};
use crate::capabilities::ColourDepth;

const LOGO: [&str; 5] = [
    "ZZZ LLL OOO SSS III  TT",
    " Z  L    O  S S  I  T  ",
    " Z  LL   O  SS   I  TTT",
    " Z  L    O  S S  I    T",
    " Z  LLL  O  S S III TT ",
];

#[rustfmt::skip]
const DIGITS: [[&str; 5]; 3] = [
    [" # ", "## ", " # ", " # ", "###"],
    ["###", "  #", "###", "#  ", "###"],
    ["###", "  #", " ##", "  #", "###"],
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

/// Draws the logo over the menu and returns the menu's place, if there is room for both.
pub(super) fn draw_title(canvas: &mut Canvas, body: Rect, menu: Size) -> Option<Rect> {
    if body.width < LOGO_COLUMNS || body.height < LOGO_ROWS + menu.height {
        return None;
    }
    // From the top, so that the logo keeps still while rows come and go.
    let logo_top = body.y + (body.height - LOGO_ROWS - menu.height + 1).min(2);
    draw(canvas, &LOGO, body.x + (body.width - LOGO_COLUMNS) / 2, logo_top);
    let menu = Rect { y: logo_top + LOGO_ROWS, ..centred(body, menu) };

    let stack_width = 2 * LEFT_STACK[0].len() as u16;
    let stack_top = body.bottom().saturating_sub(1 + LEFT_STACK.len() as u16);
    if menu.x > body.x + 1 + stack_width && stack_top > menu.y {
        draw(canvas, &LEFT_STACK, body.x + 2, stack_top);
        draw(canvas, &RIGHT_STACK, body.right() - 2 - stack_width, stack_top);
    }
    Some(menu)
}

/// The picture of a countdown's number.
pub(super) fn digit(count: u32) -> Option<[&'static str; 5]> {
    DIGITS.get(count.checked_sub(1)? as usize).copied()
}

/// In the middle of the top of `area`, and flat, so that it is not taken for part of the stack.
pub(super) fn draw_digit(canvas: &mut Canvas, digit: [&str; 5], size: u16, area: Rect) {
    let look = canvas.look;
    let left = area.x + area.width.saturating_sub(3 * size) / 2;
    for (y, row) in (0..).zip(digit) {
        for (x, _) in (0..).zip(row.chars()).filter(|&(_, dot)| dot != ' ') {
            let corner = Corner { column: left + x * size, half_row: 2 * area.y + y * size };
            if look.colours == ColourDepth::None {
                square::cover(canvas, look.either('▓', '@'), Style::new(), size, corner);
            } else {
                square::fill(canvas, look.tone(Tone::Plain), size, corner);
            }
        }
    }
}

fn draw(canvas: &mut Canvas, rows: &[&str], left: u16, top: u16) {
    for (y, row) in (top..).zip(rows) {
        for (column, letter) in (left..).step_by(2).zip(row.chars()) {
            if let Some(piece) = Piece::from_letter(letter) {
                square::draw(canvas, Square::Falling(piece), 2, Corner { column, half_row: 2 * y });
            }
        }
    }
}
