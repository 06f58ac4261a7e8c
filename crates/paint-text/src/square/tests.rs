use std::collections::HashSet;

use ratatui_core::style::Color;
use tetris_app::Theme;
use tetris_core::Piece;

use super::super::look::rgb_of_index;
use super::*;
use crate::capabilities::Capabilities;

fn half_block(look: Look, square: Square, size: u16, x: u16, y: u16) -> Ink {
    super::half_block(look, square, look.square(square), size, x, y)
}

fn character(look: Look, square: Square, size: u16, x: u16, row: u16) -> (char, Style) {
    super::character(look, square, look.square(square), size, x, row)
}

fn looks(depths: &[ColourDepth]) -> impl Iterator<Item = Look> {
    let mut looks = Vec::new();
    for &colours in depths {
        for theme in [Theme::Classic, Theme::ColourBlind, Theme::Light, Theme::Retro] {
            for is_ascii in [false, true] {
                looks.push(Look::new(Capabilities { colours, is_ascii }, theme.into()));
            }
        }
    }
    looks.into_iter()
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
    for look in looks(&[ColourDepth::Indexed, ColourDepth::True]) {
        for (ghost, size) in Piece::ALL
            .iter()
            .flat_map(|&piece| (1..=8).map(move |size| (Square::Ghost(piece), size)))
        {
            let (pen, behind) = if size % 2 == 1 {
                let at = |place| look.colour(half_block(look, ghost, size, place, place));
                (at(size / 2), if size > 1 { at(0) } else { look.colour(look.well()) })
            } else {
                let (symbol, style) = character(look, ghost, size, 0, 0);
                assert_ne!(symbol, ' ');
                (style.fg.unwrap(), style.bg.unwrap())
            };
            // Over the brim, only the smallest has no ground of its own.
            let beside = if size == 1 { look.ground() } else { look.well() };
            for ground in [behind, look.colour(look.well()), look.colour(beside)] {
                assert_stands_out(pen, ground, &format!("{ghost:?} of size {size} in {look:?}"));
            }
        }
    }
}

#[test]
fn the_smallest_ghost_differs_from_its_piece() {
    let depths = [ColourDepth::Basic, ColourDepth::Indexed, ColourDepth::True];
    for look in looks(&depths).filter(|look| look.has_half_blocks()) {
        for piece in Piece::ALL {
            let colour = |square| look.colour(half_block(look, square, 1, 0, 0));
            assert_ne!(colour(Square::Ghost(piece)), colour(Square::Falling(piece)));
        }
    }
}

#[test]
fn the_colour_blind_theme_tells_the_pieces_apart_by_characters_alone() {
    let depths = [ColourDepth::None, ColourDepth::Basic, ColourDepth::Indexed, ColourDepth::True];
    for look in looks(&depths).filter(|look| look.marks_pieces()) {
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
        Square::Outline(Piece::T),
    ];
    for look in looks(&[ColourDepth::None]) {
        let texts = roles.map(|square| [0, 1].map(|x| character(look, square, 2, x, 0).0));
        assert_eq!(HashSet::from(texts).len(), roles.len(), "{look:?}");
    }
}
