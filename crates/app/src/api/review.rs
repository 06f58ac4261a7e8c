//! The coach's grades for a stored game.

use serde::Serialize;
use tetris_bot::Opening;
use tetris_core::{Cell, Piece};

use crate::coach::{GameReview, Reviewed};

/// Every piece of the first player's, graded. It is the same on any machine.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Review {
    /// From 0 to 100, to one decimal. `None` if no piece has landed.
    pub accuracy: Option<f64>,
    /// In the order in which they landed.
    pub pieces: Vec<ReviewedPiece>,
    /// For each round that began with an opener from the book.
    pub openers: Vec<ReviewedOpener>,
}

/// How one round of a [`Review`] began.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ReviewedOpener {
    /// From 1.
    pub round: usize,
    /// Such as `DT cannon`.
    pub name: &'static str,
    /// Whether it was built the other way round.
    pub mirrored: bool,
    /// How many pieces went where the book has them.
    pub pieces: usize,
    /// The piece, from 1, that went elsewhere. `None` if the book or the round ended first.
    pub left_at: Option<usize>,
}

/// One piece of a [`Review`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ReviewedPiece {
    /// `best`, `good`, `inaccuracy`, `mistake` or `blunder`.
    pub grade: &'static str,
    /// From 1.
    pub round: usize,
    /// What landed, and on which squares.
    #[serde(flatten)]
    pub played: PlacedPiece,
    /// For an inaccuracy or worse, a few words such as `covers the well`.
    pub reason: Option<&'static str>,
    /// The bot's move, unless the one played was as good.
    pub better: Option<PlacedPiece>,
    /// The squares that show the reason, on the board before it landed.
    pub marks: Vec<Cell>,
}

impl Review {
    pub(super) fn of(mut review: GameReview) -> Self {
        while !review.is_done() {
            review.think();
        }
        Self {
            accuracy: review.accuracy().map(|tenths| f64::from(tenths) / 10.0),
            pieces: review.pieces().iter().filter_map(ReviewedPiece::of).collect(),
            openers: review.openings().iter().map(ReviewedOpener::of).collect(),
        }
    }
}

impl ReviewedOpener {
    fn of(&(round, opening): &(usize, Opening)) -> Self {
        Self {
            round: round + 1,
            name: opening.opener.name,
            mirrored: opening.is_mirrored,
            pieces: opening.pieces,
            left_at: opening.was_left.then_some(opening.pieces + 1),
        }
    }
}

impl ReviewedPiece {
    fn of(piece: &Reviewed) -> Option<Self> {
        let rating = piece.rating.as_ref()?;
        Some(Self {
            grade: rating.grade().name(),
            round: piece.piece.round + 1,
            played: PlacedPiece::new(piece.place.piece(), piece.place.cells()),
            marks: rating.marks().to_vec(),
            reason: rating.reason().map(|reason| reason.text()),
            better: rating.better().map(|better| PlacedPiece::new(better.piece(), better.cells())),
        })
    }
}

/// A piece where it lands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PlacedPiece {
    /// Its letter.
    pub piece: char,
    /// Its squares, sorted.
    pub cells: [Cell; 4],
}

impl PlacedPiece {
    fn new(piece: Piece, mut cells: [Cell; 4]) -> Self {
        cells.sort_unstable();
        Self { piece: piece.letter(), cells }
    }
}
