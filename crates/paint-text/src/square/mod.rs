//! How one square looks.
//!
//! A square of size n is n columns wide and n half-rows tall. Even sizes are drawn with
//! characters, and odd ones with half-blocks, which have colour and nothing else.

#[cfg(test)]
mod tests;

use ratatui_core::layout::Rect;
use ratatui_core::style::{Modifier, Style};
use tetris_app::{Square, Tone, contrast};
use tetris_core::Block;

use super::canvas::Canvas;
use super::look::{Ink, Look};
use crate::capabilities::ColourDepth;

/// A square's top left.
#[derive(Clone, Copy)]
pub(super) struct Corner {
    pub(super) column: u16,
    pub(super) half_row: u16,
}

impl Corner {
    /// The characters that a square here touches.
    pub(super) fn cells(self, size: u16) -> Rect {
        Rect::new(self.column, self.half_row / 2, size, size.div_ceil(2))
    }
}

pub(super) fn draw(canvas: &mut Canvas, square: Square, size: u16, corner: Corner) {
    draw_in(canvas, square, canvas.look.square(square), size, corner);
}

/// With the shape of `square`, and any colour.
pub(super) fn draw_in(canvas: &mut Canvas, square: Square, ink: Ink, size: u16, corner: Corner) {
    let look = canvas.look;
    for x in 0..size {
        if size % 2 == 1 {
            for y in 0..size {
                let ink = half_block(look, square, ink, size, x, y);
                canvas.half_block(corner.column + x, corner.half_row + y, ink);
            }
        } else {
            for row in 0..size / 2 {
                let (symbol, style) = character(look, square, ink, size, x, row);
                canvas.put(corner.column + x, corner.half_row / 2 + row, symbol, style);
            }
        }
    }
}

/// One flat colour.
pub(super) fn fill(canvas: &mut Canvas, ink: Ink, size: u16, corner: Corner) {
    if size.is_multiple_of(2) {
        return canvas.fill(corner.cells(size), ink);
    }
    for x in 0..size {
        for y in 0..size {
            canvas.half_block(corner.column + x, corner.half_row + y, ink);
        }
    }
}

/// One character all over, on the well's colour. The size must be even.
pub(super) fn cover(canvas: &mut Canvas, symbol: char, style: Style, size: u16, corner: Corner) {
    let style = style.bg(canvas.look.colour(canvas.look.well()));
    for place in corner.cells(size).positions() {
        canvas.put(place.x, place.y, symbol, style);
    }
}

fn is_solid(square: Square) -> bool {
    matches!(square, Square::Settled(_) | Square::Falling(_) | Square::Dead)
}

fn half_block(look: Look, square: Square, ink: Ink, size: u16, x: u16, y: u16) -> Ink {
    let is_centre = x == size / 2 && y == size / 2;
    let is_in_shadow = x.max(y) == size - 1;
    match square {
        Square::Ghost(_) if size == 1 => faded(look, ink),
        Square::Outline(_) | Square::Marked | Square::Cursor(false) if size == 1 => {
            ink.towards(look.well(), 72)
        }
        _ if size == 1 => ink,
        Square::Ghost(_) if is_centre => deepened(look, ink),
        Square::Empty if is_centre => ink.towards(look.grid(), 25),
        _ if is_solid(square) && is_in_shadow => ink.towards(look.well(), 22),
        _ if is_solid(square) || is_centre || square == Square::Cursor(true) => ink,
        _ => ink.towards(look.well(), 82),
    }
}

/// On a light ground, a piece's colour has no contrast to spare for tinting or rounding.
fn deepened(look: Look, ink: Ink) -> Ink {
    if look.is_light() { ink.towards(look.tone(Tone::Plain), 35) } else { ink }
}

/// The smallest ghost has no room for an outline, so it is as faint as still stands out.
fn faded(look: Look, ink: Ink) -> Ink {
    if look.colours == ColourDepth::Basic {
        return look.wall();
    }
    let stands_out = |faint: &Ink| {
        look.shown(*faint) != look.shown(ink)
            && [look.well(), look.ground()].into_iter().all(|behind| {
                let pair = look.shown(*faint).zip(look.shown(behind));
                pair.is_some_and(|(faint, behind)| contrast(faint, behind) >= 3.0)
            })
    };
    let shades = [55, 45, 35, 25, 15].map(|parts| ink.towards(look.well(), parts));
    // A colour that only just stands out has no fainter shade, so a grey takes its place.
    let greys = [10, 20, 30, 40].map(|parts| look.wall().towards(look.tone(Tone::Plain), parts));
    shades.into_iter().chain(greys).find(stands_out).unwrap_or(ink)
}

fn character(look: Look, square: Square, ink: Ink, size: u16, x: u16, row: u16) -> (char, Style) {
    let is_rounded_ghost =
        matches!(square, Square::Ghost(_)) && look.colours == ColourDepth::Indexed;
    let ink = if is_rounded_ghost { deepened(look, ink) } else { ink };
    let well = look.well();
    let text = look.tone(Tone::Plain);
    let is_right = x == size - 1;
    let is_bottom = row == size / 2 - 1;
    let across = |[left, middle, right]: [char; 3]| match x {
        0 => left,
        _ if is_right => right,
        _ => middle,
    };
    let on = |pen: Ink, ground: Ink| look.fg(pen).bg(look.colour(ground));
    let is_marked = look.marks_pieces() && x == (size - 1) / 2 && row == (size - 1) / 4;
    let mark = match square {
        Square::Settled(Block::Piece(piece)) | Square::Falling(piece) if is_marked => {
            Some(piece.letter())
        }
        _ => None,
    };
    match square {
        Square::Empty if is_right && is_bottom => (look.either('·', '.'), on(look.grid(), well)),
        Square::Empty => (' ', on(look.grid(), well)),
        Square::Ghost(_) if look.is_rich() => {
            let symbol = match row {
                _ if size == 2 => across(['[', ' ', ']']),
                0 => across(['┌', '─', '┐']),
                _ if is_bottom => across(['└', '─', '┘']),
                _ => across(['│', ' ', '│']),
            };
            (symbol, on(ink, well))
        }
        Square::Hint if look.is_rich() => (across(['<', ' ', '>']), on(ink, ink.towards(well, 70))),
        Square::Mistake if look.is_rich() => {
            (across(['>', ' ', '<']), on(text, ink.towards(well, 45)))
        }
        Square::Marked if look.is_rich() => (across(['(', ' ', ')']), on(ink, well)),
        Square::Cursor(true) if look.is_rich() => (across(['[', ' ', ']']), on(well, ink)),
        Square::Cursor(false) if look.is_rich() => {
            (across(['[', ' ', ']']), on(ink, ink.towards(well, 80)))
        }
        Square::Outline(piece) if look.is_rich() => {
            let symbol = if x == 0 && row == 0 { piece.letter() } else { ' ' };
            (symbol, on(deepened(look, ink), ink.towards(well, 82)))
        }
        Square::Outline(piece) if is_right => (piece.letter(), on(ink, well)),
        Square::Ghost(_) => (look.either('░', ':'), on(ink, well)),
        _ if !is_solid(square) => (square.letter(), on(ink, well)),
        _ if look.is_rich() => {
            // An underline and a thin bar set one block off from the next. Reversed, a piece has
            // the same two colours as its ghost, which saves a third of the bytes of a move.
            let block = on(ink, well).add_modifier(Modifier::REVERSED);
            let line = if is_bottom { Modifier::UNDERLINED } else { Modifier::empty() };
            (mark.unwrap_or(if is_right { '▕' } else { ' ' }), block.add_modifier(line))
        }
        _ if look.marks_pieces() && square != Square::Dead => (mark.unwrap_or(' '), look.bar(ink)),
        _ if look.colours > ColourDepth::None => (across(['[', ' ', ']']), on(well, ink)),
        Square::Dead | Square::Settled(Block::Garbage) => (square.letter(), Style::new()),
        _ => (look.either('█', across(['[', '#', ']'])), Style::new()),
    }
}
