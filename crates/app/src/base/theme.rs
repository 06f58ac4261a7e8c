//! The sets of colours that a player can choose from.

use strum::{VariantArray, VariantNames};
use tetris_core::{Block, Piece};

use super::colours::{self, Colours, Rgb};

/// A set of colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Theme {
    /// The colours that players know.
    #[default]
    Classic,
    /// Colours that stay apart for colour-blind eyes, and a mark on each piece's squares.
    ColourBlind,
    /// Dark on light.
    Light,
    /// The greens of an old monitor.
    Retro,
}

impl Theme {
    /// Whether a shell must also tell the pieces apart by a pattern or a letter.
    pub fn marks_pieces(self) -> bool {
        self == Self::ColourBlind
    }

    /// The colour of a piece or of garbage. Each has at least 3:1 contrast with a black well, and
    /// with the theme's own. A view's [`Palette`](crate::Palette) also follows the level.
    pub fn block(self, block: Block) -> Rgb {
        let colours = self.colours();
        match block {
            Block::Piece(Piece::I) => colours.pieces.i,
            Block::Piece(Piece::O) => colours.pieces.o,
            Block::Piece(Piece::T) => colours.pieces.t,
            Block::Piece(Piece::S) => colours.pieces.s,
            Block::Piece(Piece::Z) => colours.pieces.z,
            Block::Piece(Piece::J) => colours.pieces.j,
            Block::Piece(Piece::L) => colours.pieces.l,
            Block::Garbage => colours.garbage,
        }
    }

    pub(crate) fn colours(self) -> &'static Colours {
        match self {
            Self::Classic => &colours::CLASSIC,
            Self::ColourBlind => &colours::COLOUR_BLIND,
            Self::Light => &colours::LIGHT,
            Self::Retro => &colours::RETRO,
        }
    }
}

/// The WCAG contrast ratio of two colours, from 1 to 21. A ghost needs 3 against its well.
pub fn contrast(one: Rgb, other: Rgb) -> f32 {
    let linear = |channel: u8| match f32::from(channel) / 255.0 {
        dark if dark <= 0.04045 => dark / 12.92,
        // `f32::powf` would load the system's maths library, a twentieth of the terminal's memory.
        light => libm::powf((light + 0.055) / 1.055, 2.4),
    };
    let luminance = |[r, g, b]: Rgb| 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b);
    let (one, other) = (luminance(one) + 0.05, luminance(other) + 0.05);
    one.max(other) / one.min(other)
}
