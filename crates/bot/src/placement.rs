//! Where a piece comes to rest.

use tetris_core::{Cell, Falling, Piece, Spin};

use crate::shape::{SHAPES, Shape, VISIBLE_ROWS, WIDTH, place_of};

/// A resting place for a piece. Two are equal when their squares and their spins are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Placement {
    piece: Piece,
    facing: u8,
    x: u8,
    y: u8,
    spin: Spin,
}

impl Placement {
    /// `facing` must be the first of the orientations that look alike.
    pub(crate) fn new(piece: Piece, facing: usize, (x, y): Cell) -> Self {
        Self { piece, facing: facing as u8, x: x as u8, y: y as u8, spin: Spin::None }
    }

    /// Where a piece that is inside the well now stands.
    pub(crate) fn of(falling: Falling) -> Self {
        let facing = SHAPES[falling.piece() as usize][falling.orientation() as usize].canonical;
        Self::new(falling.piece(), facing, place_of(falling))
    }

    /// The one with these squares, whichever rule set's piece they came from.
    pub(crate) fn covering(piece: Piece, cells: [Cell; 4]) -> Self {
        let corner =
            cells.into_iter().fold(cells[0], |(x, y), cell| (x.min(cell.0), y.min(cell.1)));
        let all =
            SHAPES[piece as usize].iter().map(|shape| Self::new(piece, shape.canonical, corner));
        let mut matching = all.filter(|it| it.cells().iter().all(|cell| cells.contains(cell)));
        matching.next().expect("every rule set has the same seven shapes")
    }

    pub(crate) fn with_spin(self, spin: Spin) -> Self {
        Self { spin, ..self }
    }

    /// The piece. When it is not the falling one, hold comes first.
    pub fn piece(&self) -> Piece {
        self.piece
    }

    /// Its four squares, in no particular order.
    #[inline]
    pub fn cells(&self) -> [Cell; 4] {
        self.shape().cells.map(|(dx, dy)| (i32::from(self.x) + dx, i32::from(self.y) + dy))
    }

    pub fn spin(&self) -> Spin {
        self.spin
    }

    /// The bottom left of its squares.
    #[inline]
    pub(crate) fn place(&self) -> Cell {
        (self.x.into(), self.y.into())
    }

    pub(crate) fn falling(&self) -> Falling {
        self.shape().falling.shifted(self.x.into(), self.y.into())
    }

    /// The rows up to and including its highest square.
    pub(crate) fn top(&self) -> i32 {
        i32::from(self.y) + self.shape().size.1
    }

    /// Its squares, as the columns of a [`Bitboard`](crate::bitboard::Bitboard).
    #[inline]
    pub(crate) fn columns(&self) -> impl Iterator<Item = u64> {
        let from = WIDTH.saturating_sub(self.x.into());
        self.shape().columns[from..from + WIDTH].iter().map(|column| column >> self.y)
    }

    /// Whether it lies wholly in hidden rows, which ends the game.
    pub(crate) fn locks_out(&self) -> bool {
        i32::from(self.y) >= VISIBLE_ROWS
    }

    #[inline]
    pub(crate) fn shape(&self) -> &'static Shape {
        &SHAPES[self.piece as usize][usize::from(self.facing % 4)]
    }
}
