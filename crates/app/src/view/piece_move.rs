//! The commonest change to a view, on its own.

use tetris_core::{Cell, Piece, SeatId};

use super::well::Square;

/// A piece in play has shifted or turned, and its ghost has followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PieceMove {
    /// Whose well it is in.
    pub seat: SeatId,
    /// Which piece.
    pub piece: Piece,
    /// Its squares before the move. Some may be above the well's rows.
    pub from: [Cell; 4],
    /// Its squares now.
    pub to: [Cell; 4],
    /// Its ghost's squares before the move, where it has a ghost.
    pub ghost_from: Option<[Cell; 4]>,
    /// Its ghost's squares now.
    pub ghost_to: Option<[Cell; 4]>,
}

impl PieceMove {
    /// Every square that may have changed, with its role now. A square may come more than once.
    pub fn squares(&self) -> impl Iterator<Item = (Cell, Square)> {
        let places = [Some(self.from), Some(self.to), self.ghost_from, self.ghost_to];
        places.into_iter().flatten().flatten().map(|cell| (cell, self.role_of(cell)))
    }

    fn role_of(&self, cell: Cell) -> Square {
        if self.to.contains(&cell) {
            Square::Falling(self.piece)
        } else if self.ghost_to.is_some_and(|ghost| ghost.contains(&cell)) {
            Square::Ghost(self.piece)
        } else {
            Square::Empty
        }
    }
}
