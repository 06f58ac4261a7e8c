//! How one square looks.
//!
//! A square of size n is n columns wide and n half-rows tall. Even sizes are drawn with
//! characters, and odd ones with half-blocks, which have colour and nothing else.

use ratatui::style::{Modifier, Style};
use tetris_app::Square;
use tetris_core::Block;

use super::Canvas;
use super::look::{BAD, DEAD, Depth, GRID, Ink, Look, QUIET, TEXT, WELL};

impl Canvas<'_> {
    /// `top` counts half-rows.
    pub(super) fn square(&mut self, square: Square, size: u16, left: u16, top: u16) {
        let look = self.look;
        if left >= self.buffer.area.right() || left + size <= self.buffer.area.left() {
            return;
        }
        for x in 0..size {
            if size % 2 == 1 {
                for y in 0..size {
                    self.half_block(left + x, top + y, half_block(look, square, size, x, y));
                }
            } else {
                for row in 0..size / 2 {
                    let (symbol, style) = character(look, square, size, x, row);
                    self.put(left + x, top / 2 + row, symbol, style);
                }
            }
        }
    }
}

fn ink(look: Look, square: Square) -> Ink {
    match square {
        Square::Empty => GRID,
        Square::Settled(block) => Ink::of_block(block, look.theme),
        // A terminal's own blue may be too dark for thin lines.
        Square::Ghost(_) if look.depth == Depth::Sixteen => QUIET,
        Square::Falling(piece) | Square::Ghost(piece) => {
            Ink::of_block(Block::Piece(piece), look.theme)
        }
        Square::Dead => DEAD,
        Square::Mistake => BAD,
        _ => TEXT,
    }
}

fn is_solid(square: Square) -> bool {
    matches!(square, Square::Settled(_) | Square::Falling(_) | Square::Dead)
}

fn half_block(look: Look, square: Square, size: u16, x: u16, y: u16) -> Ink {
    let ink = ink(look, square);
    let is_centre = (x, y) == (size / 2, size / 2);
    match square {
        Square::Empty => WELL.towards(ink, if is_centre && size > 1 { 25 } else { 0 }),
        _ if is_solid(square) && size > 1 && x.max(y) == size - 1 => ink.towards(WELL, 22),
        _ if is_solid(square) || is_centre => ink,
        _ => ink.towards(WELL, 82),
    }
}

fn character(look: Look, square: Square, size: u16, x: u16, row: u16) -> (char, Style) {
    let ink = ink(look, square);
    let (is_right, is_bottom) = (x == size - 1, row == size / 2 - 1);
    let across = |[left, middle, right]: [char; 3]| match x {
        0 => left,
        _ if is_right => right,
        _ => middle,
    };
    let on = |pen: Ink, ground: Ink| look.pen(pen).bg(look.colour(ground));
    let mark = match square {
        Square::Settled(Block::Piece(piece)) | Square::Falling(piece) => Some(piece.letter()),
        _ => None,
    };
    let mark =
        mark.filter(|_| look.theme.marks_pieces() && (x, row) == ((size - 1) / 2, (size - 1) / 4));
    match square {
        Square::Empty if is_right && is_bottom => (look.either('·', '.'), on(ink, WELL)),
        Square::Empty => (' ', on(ink, WELL)),
        Square::Ghost(_) if look.is_rich() => {
            let symbol = match (size, row) {
                (2, _) => across(['[', ' ', ']']),
                (_, 0) => across(['┌', '─', '┐']),
                _ if is_bottom => across(['└', '─', '┘']),
                _ => across(['│', ' ', '│']),
            };
            (symbol, on(ink.towards(TEXT, 10), ink.towards(WELL, 86)))
        }
        Square::Hint if look.is_rich() => (across(['<', ' ', '>']), on(ink, ink.towards(WELL, 70))),
        Square::Mistake if look.is_rich() => {
            (across(['>', ' ', '<']), on(TEXT, ink.towards(WELL, 45)))
        }
        Square::Ghost(_) => (look.either('░', ':'), on(ink, WELL)),
        _ if !is_solid(square) => (square.letter(), on(ink, WELL)),
        _ if look.is_rich() => {
            // An underline and a thin bar make the shadow that sets one block off from the next.
            let shadow =
                on(ink.towards(WELL, if look.theme.marks_pieces() { 90 } else { 50 }), ink);
            let line = if is_bottom { Modifier::UNDERLINED } else { Modifier::empty() };
            (mark.unwrap_or(if is_right { '▕' } else { ' ' }), shadow.add_modifier(line))
        }
        _ if look.theme.marks_pieces() && square != Square::Dead => {
            (mark.unwrap_or(' '), look.bar(ink))
        }
        _ if look.depth > Depth::NoColour => (across(['[', ' ', ']']), on(WELL, ink)),
        Square::Dead | Square::Settled(Block::Garbage) => (square.letter(), Style::new()),
        _ => (look.either('█', across(['[', '#', ']'])), Style::new()),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use ratatui::style::Color;
    use tetris_app::{Theme, contrast};
    use tetris_core::Piece;

    use super::super::look::{GROUND, rgb_of_index};
    use super::*;

    fn looks(depths: &[Depth]) -> impl Iterator<Item = Look> {
        let kinds =
            [Theme::Classic, Theme::ColourBlind].map(|theme| [(theme, false), (theme, true)]);
        let at = move |depth| {
            kinds.concat().into_iter().map(move |(theme, is_ascii)| Look { depth, is_ascii, theme })
        };
        depths.iter().copied().flat_map(at)
    }

    fn assert_stands_out(one: Color, other: Color, what: &str) {
        let [one, other] = [one, other].map(|colour| match colour {
            Color::Rgb(r, g, b) => [r, g, b],
            Color::Indexed(index) => rgb_of_index(index),
            _ => panic!("{what}: {colour} is the terminal's to choose"),
        });
        assert!(contrast(one, other) >= 3.0, "{what}: {one:?} on {other:?}");
    }

    #[test]
    fn the_ghost_has_a_contrast_of_three_in_every_palette_that_we_control() {
        for look in looks(&[Depth::Indexed, Depth::True]) {
            for (ghost, size) in Piece::ALL
                .iter()
                .flat_map(|&piece| (1..=8).map(move |size| (Square::Ghost(piece), size)))
            {
                let (pen, behind) = if size % 2 == 1 {
                    let at = |place| look.colour(half_block(look, ghost, size, place, place));
                    (at(size / 2), if size > 1 { at(0) } else { look.colour(WELL) })
                } else {
                    let (symbol, style) = character(look, ghost, size, 0, 0);
                    assert_ne!(symbol, ' ');
                    (style.fg.unwrap(), style.bg.unwrap())
                };
                for ground in [behind, look.colour(WELL), look.colour(GROUND)] {
                    assert_stands_out(
                        pen,
                        ground,
                        &format!("{ghost:?} of size {size} in {look:?}"),
                    );
                }
            }
        }
    }

    #[test]
    fn the_colour_blind_theme_tells_the_pieces_apart_by_characters_alone() {
        let depths = [Depth::NoColour, Depth::Sixteen, Depth::Indexed, Depth::True];
        for look in looks(&depths).filter(|look| look.theme.marks_pieces()) {
            assert!(!look.has_half_blocks());
            for size in [2, 4, 6] {
                let text = |square| -> String {
                    (0..size * size / 2)
                        .map(|n| character(look, square, size, n % size, n / size).0)
                        .collect()
                };
                let settled = Piece::ALL.map(|piece| text(Square::Settled(Block::Piece(piece))));
                assert_eq!(HashSet::from(settled.clone()).len(), 7, "{look:?}");
                assert_eq!(settled, Piece::ALL.map(|piece| text(Square::Falling(piece))));
            }
        }
    }

    #[test]
    fn without_colour_every_role_has_characters_of_its_own() {
        let roles = [
            Square::Empty,
            Square::Falling(Piece::T),
            Square::Ghost(Piece::T),
            Square::Settled(Block::Garbage),
            Square::Dead,
            Square::Hint,
            Square::Mistake,
        ];
        for look in looks(&[Depth::NoColour]) {
            let texts = roles.map(|square| [0, 1].map(|x| character(look, square, 2, x, 0).0));
            assert_eq!(HashSet::from(texts).len(), roles.len(), "{look:?}");
        }
    }
}
