//! Core's shapes and kicks, converted at compile time into the form that move generation needs.
//!
//! Core counts from a piece's box, which may hang outside the well. Here a place is the bottom
//! left of the squares themselves, so every place is a square of the well, and two orientations
//! that look alike have the same places.

use tetris_core::{Cell, Falling, Orientation, Piece, Rules, Turn};

use crate::bitboard::bit;

pub(crate) const RULES: &Rules = Rules::MODERN;
pub(crate) const WIDTH: usize = RULES.width() as usize;
/// Hidden rows included.
pub(crate) const ROWS: i32 = (RULES.height() + RULES.hidden_rows()) as i32;
/// The lowest hidden row.
pub(crate) const VISIBLE_ROWS: i32 = RULES.height() as i32;

/// By piece, then by orientation.
pub(crate) static SHAPES: [[Shape; 4]; 7] = {
    let (mut shapes, mut index) = ([Shape::all_of(Piece::I); 7], 0);
    while index < 7 {
        shapes[index] = Shape::all_of(Piece::ALL[index]);
        index += 1;
    }
    shapes
};

/// One piece in one orientation.
#[derive(Clone, Copy)]
pub(crate) struct Shape {
    /// Core's piece, at the place (0, 0).
    pub(crate) falling: Falling,
    pub(crate) cells: [Cell; 4],
    pub(crate) size: Cell,
    /// The squares as bitboard columns, after `WIDTH` empty ones. Any `WIDTH` columns in a row
    /// are the piece at some distance from the left wall.
    pub(crate) columns: [u64; 2 * WIDTH],
    /// Likewise for the 16 lanes of a [`LowSet`](crate::cell_set::LowSet).
    pub(crate) low_columns: [u16; WIDTH + 16],
    /// The first orientation that looks like this one.
    pub(crate) canonical: usize,
    /// How far each try of a clockwise and an anticlockwise turn moves the place.
    pub(crate) kicks: [[Cell; 5]; 2],
}

impl Shape {
    pub(crate) const fn all_of(piece: Piece) -> [Self; 4] {
        [Self::new(piece, 0), Self::new(piece, 1), Self::new(piece, 2), Self::new(piece, 3)]
    }

    const fn new(piece: Piece, facing: usize) -> Self {
        let falling = at_origin(piece, facing);
        let (x, y) = bounds(falling.cells()).1;
        let mut canonical = 0;
        while outline(piece, canonical) != outline(piece, facing) {
            canonical += 1;
        }
        let kicks =
            [kicks(piece, facing, Turn::Clockwise), kicks(piece, facing, Turn::Anticlockwise)];
        let (cells, mut columns, mut index) = (falling.cells(), [0; 2 * WIDTH], 0);
        let mut low_columns = [0; WIDTH + 16];
        while index < 4 {
            let (column, row) = (WIDTH + cells[index].0 as usize, cells[index].1);
            columns[column] |= bit(row);
            low_columns[column] |= 0x8000 >> row;
            index += 1;
        }
        Self { falling, cells, size: (x + 1, y + 1), columns, low_columns, canonical, kicks }
    }
}

/// The bottom left of a piece's squares.
pub(crate) const fn place_of(falling: Falling) -> Cell {
    bounds(falling.cells()).0
}

const fn bounds(cells: [Cell; 4]) -> (Cell, Cell) {
    let (mut low, mut high, mut index) = (cells[0], cells[0], 1);
    while index < 4 {
        let (x, y) = cells[index];
        low = (if x < low.0 { x } else { low.0 }, if y < low.1 { y } else { low.1 });
        high = (if x > high.0 { x } else { high.0 }, if y > high.1 { y } else { high.1 });
        index += 1;
    }
    (low, high)
}

const fn at_origin(piece: Piece, facing: usize) -> Falling {
    let mut falling = RULES.start_place(piece);
    while falling.orientation() as usize != facing {
        falling = falling.rotated(Turn::Clockwise);
    }
    let (x, y) = place_of(falling);
    falling.shifted(-x, -y)
}

/// The squares as a set, whatever their order.
const fn outline(piece: Piece, facing: usize) -> u16 {
    let (cells, mut outline, mut index) = (at_origin(piece, facing).cells(), 0, 0);
    while index < 4 {
        outline |= 1 << (cells[index].0 * 4 + cells[index].1);
        index += 1;
    }
    outline
}

/// A list of fewer than five tries repeats its last, which changes nothing.
const fn kicks(piece: Piece, facing: usize, turn: Turn) -> [Cell; 5] {
    let offsets = RULES.kicks(piece, Orientation::ALL[facing], turn);
    assert!(offsets.len() <= 5, "a quarter turn has at most five tries");
    let (x, y) = place_of(at_origin(piece, facing).rotated(turn));
    let (mut kicks, mut index) = ([(0, 0); 5], 0);
    while index < 5 {
        let (dx, dy) = offsets[if index < offsets.len() { index } else { offsets.len() - 1 }];
        kicks[index] = (x + dx, y + dy);
        index += 1;
    }
    kicks
}
