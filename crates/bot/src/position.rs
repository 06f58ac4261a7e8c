//! What a player can see of a game.

use tetris_core::{Chain, Game, Piece};

use crate::bitboard::Bitboard;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Position {
    pub(crate) well: Bitboard,
    pub(crate) hold: Option<Piece>,
    /// The piece in play, then the previews.
    pub(crate) queue: Vec<Piece>,
    pub(crate) chain: Chain,
}

impl Position {
    pub(crate) fn of(game: &Game) -> Self {
        let in_play = game.falling().map(|falling| falling.piece());
        let queue = in_play.into_iter().chain(game.previews()).collect();
        Self { well: Bitboard::of(game.board()), hold: game.hold(), queue, chain: game.chain() }
    }

    /// The position after a move, with hold implied by the piece. `None` if that piece is not
    /// to be had, or does not fit.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn after(&self, placement: crate::Placement) -> Option<Self> {
        let (mut next, in_play) = (self.clone(), *self.queue.first()?);
        if placement.piece() != in_play {
            let by_hold = self.hold.or(self.queue.get(1).copied());
            by_hold.filter(|&other| other == placement.piece())?;
            if next.hold.replace(in_play).is_none() {
                next.queue.remove(0);
            }
        }
        next.queue.remove(0);
        let rows = self.well.fits(placement.falling()).then(|| next.well.land(placement))?;
        next.chain.land(rows, placement.spin(), next.well == Bitboard::EMPTY);
        Some(next)
    }
}
