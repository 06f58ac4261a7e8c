//! Sets of squares, one bit each. Columns are upside down, as in
//! [`Bitboard`](crate::bitboard::Bitboard).

mod low;
mod whole;

use std::ops::{BitAnd, BitOr, Sub};

use tetris_core::Cell;

pub(crate) use low::{LowSet, MOST_HEIGHT};
pub(crate) use whole::WholeSet;

/// A set of squares or places. `&`, `|` and `-` are the set operations.
///
/// A vector can be made only from another, so `empty` and `inside` take a set and ignore its squares.
pub(crate) trait CellSet:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Sub<Output = Self>
{
    /// Whether loops over this kind of set are worth writing out.
    const IS_UNROLLED: bool;

    fn empty(self) -> Self;

    /// The places from row `bottom` up at which a piece of this size is inside the well.
    fn inside(self, size: Cell, bottom: i32) -> Self;

    /// Moves every square, by at most three columns. One that leaves the well may linger: `&`
    /// with another set drops it.
    fn shifted(self, by: Cell) -> Self;

    /// Adds every place that these can fall to through `fits`, which must include them: the carry
    /// of an addition runs down each column.
    fn fallen(self, fits: Self) -> Self;

    fn is_empty(self) -> bool;

    fn contains(self, cell: Cell) -> bool;

    fn count(self) -> u32;

    /// From the left, and from the top of each column.
    fn for_each(self, visit: impl FnMut(Cell));
}
