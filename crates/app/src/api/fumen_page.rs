//! One page of a fumen, for programs that want it without an [`App`](crate::App).

use tetris_core::{Board, Piece};

use crate::base::Error;
use crate::library::fumen::page_plan;

/// A position under the `modern` rules.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FumenPage {
    /// Without the page's own piece.
    pub board: Board,
    /// From a quiz comment, if there is one.
    pub hold: Option<Piece>,
    /// Likewise, starting with the piece in play.
    pub queue: Vec<Piece>,
}

impl FumenPage {
    /// Reads a page, counted from 1, of the first fumen in a text.
    pub fn read(text: &str, number: usize) -> Result<Self, Error> {
        let plan = page_plan(text, number)?;
        let board = Board::from_picture(plan.rules, &plan.board)?;
        Ok(Self { board, hold: plan.hold, queue: plan.queue })
    }
}
