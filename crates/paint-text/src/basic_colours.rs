//! What stands for each theme's colours among a terminal's own sixteen.

use ratatui_core::style::Color;
use tetris_app::{Palette, Rgb, Square, Theme, Tone};
use tetris_core::{Block, Piece};

pub(super) const BLACK: Color = Color::Indexed(0);
const RED: Color = Color::Indexed(1);
const GREEN: Color = Color::Indexed(2);
const YELLOW: Color = Color::Indexed(3);
const BLUE: Color = Color::Indexed(4);
const MAGENTA: Color = Color::Indexed(5);
const CYAN: Color = Color::Indexed(6);
const GREY: Color = Color::Indexed(7);
const DARK_GREY: Color = Color::Indexed(8);
const LIGHT_RED: Color = Color::Indexed(9);
const LIGHT_GREEN: Color = Color::Indexed(10);
const LIGHT_YELLOW: Color = Color::Indexed(11);
const LIGHT_BLUE: Color = Color::Indexed(12);
pub(super) const WHITE: Color = Color::Indexed(15);

#[derive(Debug)]
pub(super) struct BasicColours {
    pub(super) ground: Color,
    /// The grid and the walls.
    pub(super) lines: Color,
    pub(super) accent: Color,
    plain: Color,
    quiet: Color,
    good: Color,
    bad: Color,
    dead: Color,
    pieces: fn(Piece) -> Color,
    /// For pieces that take the level's colours: from red, by way of green and blue.
    hues: [Color; 6],
}

const DARK: BasicColours = BasicColours {
    ground: BLACK,
    lines: DARK_GREY,
    accent: CYAN,
    plain: WHITE,
    quiet: GREY,
    good: LIGHT_YELLOW,
    bad: LIGHT_RED,
    dead: RED,
    pieces: |piece| match piece {
        Piece::I => CYAN,
        Piece::O => LIGHT_YELLOW,
        Piece::T => MAGENTA,
        Piece::S => GREEN,
        Piece::Z => LIGHT_RED,
        Piece::J => LIGHT_BLUE,
        Piece::L => YELLOW,
    },
    hues: [LIGHT_RED, YELLOW, GREEN, CYAN, LIGHT_BLUE, MAGENTA],
};

const LIGHT: BasicColours = BasicColours {
    ground: WHITE,
    lines: DARK_GREY,
    accent: BLUE,
    plain: BLACK,
    quiet: DARK_GREY,
    good: MAGENTA,
    bad: RED,
    dead: RED,
    pieces: |piece| match piece {
        Piece::I => CYAN,
        Piece::O => YELLOW,
        Piece::T => MAGENTA,
        Piece::S => GREEN,
        Piece::Z => RED,
        Piece::J => BLUE,
        Piece::L => LIGHT_RED,
    },
    hues: [RED, YELLOW, GREEN, CYAN, BLUE, MAGENTA],
};

const RETRO: BasicColours = BasicColours {
    accent: LIGHT_GREEN,
    plain: LIGHT_GREEN,
    quiet: GREEN,
    bad: YELLOW,
    dead: YELLOW,
    pieces: |piece| match piece {
        Piece::I | Piece::T | Piece::L => LIGHT_GREEN,
        Piece::O | Piece::S | Piece::Z | Piece::J => GREEN,
    },
    hues: [GREEN; 6],
    ..DARK
};

impl BasicColours {
    pub(super) fn of(palette: Palette) -> &'static Self {
        match palette.theme() {
            Theme::Retro => &RETRO,
            _ if palette.is_light() => &LIGHT,
            _ => &DARK,
        }
    }

    pub(super) fn tone(&self, tone: Tone) -> Color {
        match tone {
            Tone::Quiet => self.quiet,
            Tone::Good => self.good,
            Tone::Bad => self.bad,
            _ => self.plain,
        }
    }

    pub(super) fn square(&self, square: Square, palette: Palette) -> Color {
        match square {
            Square::Empty => self.ground,
            Square::Settled(Block::Piece(piece)) | Square::Falling(piece) => {
                self.piece(piece, palette)
            }
            // A terminal's own blue may be too dark for a ghost's thin lines.
            Square::Ghost(_) => self.quiet,
            Square::Settled(Block::Garbage) if palette.is_light() => DARK_GREY,
            Square::Settled(Block::Garbage) => GREY,
            Square::Dead => self.dead,
            Square::Mistake | Square::Marked => self.bad,
            _ => self.plain,
        }
    }

    fn piece(&self, piece: Piece, palette: Palette) -> Color {
        let rgb = palette.block(Block::Piece(piece));
        if rgb == palette.theme().block(Block::Piece(piece)) {
            (self.pieces)(piece)
        } else if palette.level_tints().contains(&rgb) {
            hue(rgb).map_or(self.quiet, |hue| self.hues[hue])
        } else {
            self.plain
        }
    }
}

/// The nearest of six, by which channels are strong. A grey has none.
fn hue([r, g, b]: Rgb) -> Option<usize> {
    let (least, most) = (r.min(g).min(b), r.max(g).max(b));
    match [r, g, b].map(|channel| channel > least.midpoint(most)) {
        _ if most - least < 32 => None,
        [true, false, false] => Some(0),
        [true, true, _] => Some(1),
        [false, true, false] => Some(2),
        [false, true, true] => Some(3),
        [false, false, _] => Some(4),
        [true, false, true] => Some(5),
    }
}
