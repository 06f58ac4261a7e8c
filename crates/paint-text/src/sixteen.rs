//! What stands for each theme's colours among a terminal's own sixteen.

use ratatui_core::style::Color::{self, *};
use tetris_app::{Palette, Rgb, Square, Theme, Tone};
use tetris_core::{Block, Piece};

#[derive(Debug)]
pub(super) struct Sixteen {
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

const DARK: Sixteen = Sixteen {
    ground: Black,
    lines: DarkGray,
    accent: Cyan,
    plain: White,
    quiet: Gray,
    good: LightYellow,
    bad: LightRed,
    dead: Red,
    pieces: |piece| match piece {
        Piece::I => Cyan,
        Piece::O => LightYellow,
        Piece::T => Magenta,
        Piece::S => Green,
        Piece::Z => LightRed,
        Piece::J => LightBlue,
        Piece::L => Yellow,
    },
    hues: [LightRed, Yellow, Green, Cyan, LightBlue, Magenta],
};

const LIGHT: Sixteen = Sixteen {
    ground: White,
    lines: DarkGray,
    accent: Blue,
    plain: Black,
    quiet: DarkGray,
    good: Magenta,
    bad: Red,
    dead: Red,
    pieces: |piece| match piece {
        Piece::I => Cyan,
        Piece::O => Yellow,
        Piece::T => Magenta,
        Piece::S => Green,
        Piece::Z => Red,
        Piece::J => Blue,
        Piece::L => LightRed,
    },
    hues: [Red, Yellow, Green, Cyan, Blue, Magenta],
};

const RETRO: Sixteen = Sixteen {
    accent: LightGreen,
    plain: LightGreen,
    quiet: Green,
    bad: Yellow,
    dead: Yellow,
    pieces: |piece| match piece {
        Piece::I | Piece::T | Piece::L => LightGreen,
        Piece::O | Piece::S | Piece::Z | Piece::J => Green,
    },
    hues: [Green; 6],
    ..DARK
};

impl Sixteen {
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
            Square::Settled(Block::Garbage) if palette.is_light() => DarkGray,
            Square::Settled(Block::Garbage) => Gray,
            Square::Dead => self.dead,
            Square::Mistake => self.bad,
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
