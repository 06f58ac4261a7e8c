//! The pieces, in the notation that [`super::score`] describes. Their keys are neighbours of C,
//! which the cues are in.

mod first_light;
mod night_shift;
mod paper_boats;
mod undertow;

use super::score::Piece;

pub(crate) static PIECES: [Piece; 4] =
    [first_light::PIECE, undertow::PIECE, night_shift::PIECE, paper_boats::PIECE];
