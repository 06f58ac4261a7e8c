//! Core's pieces, as sets of places that fit in one word.

use std::sync::LazyLock;

use tetris_core::{Cell, Falling, Piece, Turn};
use tiny_sort::stable::sort;

use super::RULES;

/// Some places of one piece in one row. Each orientation has 16 bits, and each of those is a
/// column of the piece's box, so a shift moves all the places sideways and a rotation turns them.
pub(super) type Places = u64;

const BITS_AN_ORIENTATION: u32 = 16;
/// A box may hang so far over the left wall, or under the floor.
pub(super) const MARGIN: i32 = 2;

/// Where a piece is: its orientation, and the corner of its box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Spot {
    pub(super) facing: u8,
    pub(super) x: i8,
    pub(super) y: i8,
}

impl Spot {
    pub(super) fn of(falling: Falling) -> Self {
        let (x, y) = falling.corner();
        Self { facing: falling.orientation() as u8, x: x as i8, y: y as i8 }
    }

    /// Each of some places in row `y`.
    pub(super) fn all(mut places: Places, y: i8) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let bit = (places != 0).then_some(places.trailing_zeros())?;
            places &= places - 1;
            let x = (bit % BITS_AN_ORIENTATION) as i8 - MARGIN as i8;
            Some(Self { facing: (bit / BITS_AN_ORIENTATION) as u8, x, y })
        })
    }

    pub(super) fn place(self) -> Places {
        let column = (i32::from(self.x) + MARGIN) as u32;
        1 << (u32::from(self.facing) * BITS_AN_ORIENTATION + column)
    }
}

/// `way` is -1 for left, or 1 for right.
pub(super) fn shifted(places: Places, way: i8) -> Places {
    if way < 0 { places >> 1 } else { places << way }
}

/// `way` is 1 for clockwise, or -1 for anticlockwise.
pub(super) fn turned(places: Places, way: i8) -> Places {
    places.rotate_left((way as u32 % 4) * BITS_AN_ORIENTATION)
}

pub(super) struct Shape {
    /// For each orientation, from the corner of the box.
    cells: [[Cell; 4]; 4],
    /// How many orientations look different: 1, 2 or 4.
    looks: u8,
    pub(super) start: Spot,
}

static SHAPES: LazyLock<[Shape; 7]> = LazyLock::new(|| Piece::ALL.map(Shape::new));

impl Shape {
    pub(super) fn of(piece: Piece) -> &'static Self {
        &SHAPES[piece as usize]
    }

    fn new(piece: Piece) -> Self {
        let start = RULES.start_place(piece);
        let (x, y) = start.corner();
        let cells = [0, 1, 2, 3].map(|turns| {
            let falling = (0..turns).fold(start, |falling, _| falling.rotated(Turn::Clockwise));
            let mut cells = falling.shifted(-x, -y).cells();
            sort(&mut cells);
            cells
        });
        let looks = [1, 2].into_iter().find(|&turns| cells[turns] == cells[0]).unwrap_or(4);
        Self { cells, looks: looks as u8, start: Spot::of(start) }
    }

    pub(super) fn cells(&self, spot: Spot) -> [Cell; 4] {
        let cells = self.cells[usize::from(spot.facing % 4)];
        cells.map(|(dx, dy)| (i32::from(spot.x) + dx, i32::from(spot.y) + dy))
    }

    /// The places in row `y` that fit. `free` has each row's free squares, with the margins.
    pub(super) fn fitting(&self, free: &[u16], y: i8) -> Places {
        let Ok(bottom) = usize::try_from(i32::from(y) + MARGIN) else { return 0 };
        let row = |&(dx, dy): &Cell| free[bottom + dy as usize] >> dx;
        let fitting =
            |cells: &[Cell; 4]| cells.iter().fold(u16::MAX, |fits, cell| fits & row(cell));
        let each = self.cells.iter().rev().map(fitting);
        each.fold(0, |places, fits| places << BITS_AN_ORIENTATION | u64::from(fits))
    }

    /// Of orientations that look alike, the first gets the places of all.
    pub(super) fn distinct(&self, places: Places) -> Places {
        let halves = (places | places >> 32) & 0xffff_ffff;
        match self.looks {
            1 => (halves | halves >> 16) & 0xffff,
            2 => halves,
            _ => places,
        }
    }

    /// The same for one spot.
    pub(super) fn first_alike(&self, spot: Spot) -> Spot {
        Spot { facing: spot.facing % self.looks, ..spot }
    }
}
