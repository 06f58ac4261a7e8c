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
        review.finish();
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

#[cfg(test)]
mod tests {
    use tetris_bot::Hands;

    use super::*;
    use crate::library::read_game;

    const SPRINT: &str = include_str!("../../tests/fixtures/v1/sprint.json");
    const MATCH: &str = include_str!("../../tests/fixtures/v1/versus.json");
    const CLASSIC: &str = include_str!("../../tests/fixtures/v1/classic.json");

    fn begin(text: &str, threads: usize) -> GameReview {
        GameReview::new(&read_game(text).unwrap().game, Hands::USUAL, threads).unwrap()
    }

    #[test]
    fn a_review_is_the_same_in_slices_and_on_any_number_of_threads() {
        for text in [SPRINT, MATCH, CLASSIC] {
            let mut in_slices: GameReview = begin(text, 0);
            while !in_slices.is_done() {
                in_slices.think();
            }
            let wanted: Review = Review::of(in_slices);
            assert!(wanted.pieces.iter().any(|piece| piece.better.is_some()));
            for threads in [0, 1, 2, 5] {
                assert_eq!(Review::of(begin(text, threads)), wanted, "on {threads} threads");
            }
        }
    }
}
