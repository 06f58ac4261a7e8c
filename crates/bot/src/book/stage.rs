//! One picture of an opener, as placements.

use tetris_core::{Cell, Piece};

use super::openers::Picture;
use crate::Placement;
use crate::bitboard::Bitboard;
use crate::shape::{SHAPES, WIDTH};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stage {
    /// What is there before it.
    pub(crate) base: Bitboard,
    pub(crate) placements: Vec<Placement>,
}

impl Stage {
    pub(crate) fn read(picture: Picture, mirrored: bool) -> Self {
        let rows = picture.len() as i32;
        let letter = |(x, y): Cell| {
            let x = if mirrored { WIDTH as i32 - 1 - x } else { x };
            let row = picture.get(usize::try_from(rows - 1 - y).ok()?)?;
            row.chars().nth(usize::try_from(x).ok()?)
        };
        let find = |piece: Piece| {
            let drawn = if mirrored { mirror_image(piece) } else { piece }.letter();
            let places = (0..rows).flat_map(|y| (0..WIDTH as i32).map(move |x| (x, y)));
            let facings = SHAPES[piece as usize].iter().map(|shape| shape.canonical);
            places
                .flat_map(|place| facings.clone().map(move |it| Placement::new(piece, it, place)))
                .find(|it| it.cells().into_iter().all(|cell| letter(cell) == Some(drawn)))
        };
        Self {
            base: Bitboard::from_fn(rows, |cell| letter(cell) == Some('#')),
            placements: Piece::ALL.into_iter().filter_map(find).collect(),
        }
    }
}

fn mirror_image(piece: Piece) -> Piece {
    match piece {
        Piece::S => Piece::Z,
        Piece::Z => Piece::S,
        Piece::J => Piece::L,
        Piece::L => Piece::J,
        Piece::I | Piece::O | Piece::T => piece,
    }
}
