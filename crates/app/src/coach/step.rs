//! A few pieces in a row, to be stepped through.

use tetris_bot::Placement;
use tetris_core::{Cell, Clear, Game, Piece};

use super::turns::Turn;

/// One piece, on the board that it lands on.
#[derive(Clone)]
pub(crate) struct Step {
    pub(crate) before: Game,
    pub(crate) piece: Piece,
    pub(crate) cells: [Cell; 4],
    pub(crate) clear: Clear,
}

impl Step {
    pub(super) fn of(turn: &Turn) -> Self {
        let (piece, clear) = (turn.landing.piece, turn.landing.clear);
        Self { before: turn.before.game.clone(), piece: piece.piece(), cells: piece.cells(), clear }
    }

    /// Plays the bot's placements, as far as they can be played. No garbage rises meanwhile, since
    /// the bot could not know where its holes would be.
    pub(crate) fn all_of(start: &Game, placements: &[Placement]) -> Vec<Self> {
        let mut game = start.clone().without_waiting_garbage();
        let mut steps = Vec::new();
        for placement in placements {
            let before = game.clone();
            let Some(landing) = placement.land(&mut game) else { break };
            let (piece, cells) = (placement.piece(), placement.cells());
            steps.push(Self { before, piece, cells, clear: landing.clear });
        }
        steps
    }
}
