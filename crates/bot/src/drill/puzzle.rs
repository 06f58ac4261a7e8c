//! A position with a goal.

use tetris_core::{Board, Deal, Game, Piece, Setup};

use super::outline::Outline;
use crate::Placement;
use crate::bitboard::Bitboard;
use crate::shape::RULES;

/// A board, a finite deal and a goal that they can meet. A [`PuzzleMaker`](crate::PuzzleMaker) makes one,
/// and a [`PuzzleCheck`](crate::PuzzleCheck) says how a game of it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(super) board: Board,
    pub(super) pieces: Vec<Piece>,
    pub(super) task: Task,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Task {
    /// Empty the well, within so many rows.
    Empty { rows: u32 },
    /// Clear at least so many rows with a full T-spin.
    Spin { rows: u32 },
    /// Clear a row with every piece.
    Combo,
    /// Build an opener.
    Build(Outline),
}

impl Puzzle {
    /// Its start: `modern` without gravity, with nothing held.
    pub fn setup(&self) -> Setup {
        let mut setup = Setup::new(RULES, Deal::Fixed(self.pieces.clone()));
        (setup.board, setup.gravity) = (self.board.clone(), false);
        setup
    }

    /// The whole deal. All but one of these may be placed, so that hold works to the end.
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// The pieces that follow the falling one, in a game of it.
    pub(super) fn coming(&self, game: &Game) -> &[Piece] {
        let dealt = game.placed() as usize + usize::from(game.hold().is_some()) + 1;
        self.pieces.get(dealt..).unwrap_or_default()
    }

    /// For a T-spin, the rows that it must clear: 2 or 3.
    pub fn spin_rows(&self) -> Option<u32> {
        match self.task {
            Task::Spin { rows } => Some(rows),
            _ => None,
        }
    }

    /// For an opener, the pieces that its present stage still lacks. A perfect clear's last three
    /// have no outline, since they depend on the deal.
    pub fn outline(&self, game: &Game) -> Vec<Placement> {
        match &self.task {
            Task::Build(outline) => {
                outline.missing(&Bitboard::of(game.board()), game.placed() as usize)
            }
            _ => Vec::new(),
        }
    }

    /// How many more pieces may land.
    pub(super) fn landings_left(&self, game: &Game) -> usize {
        (self.pieces.len() - 1).saturating_sub(game.placed() as usize)
    }
}
