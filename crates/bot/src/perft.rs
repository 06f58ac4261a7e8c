//! Counts placements, to check and to time move generation.

use fearless_simd::{Level, Simd};
use tetris_core::{Board, Piece};

use crate::Placement;
use crate::bitboard::Bitboard;
use crate::cell_set::{CellSet, LowSet, MOST_HEIGHT, WholeSet};
use crate::flood::{Places, from_a_place, from_above};
use crate::shape::SHAPES;
use crate::simd::with_simd;

/// Counts the ways to place some pieces in order on a `modern` board, without hold or half turns.
///
/// Resting places with the same squares count once. One that ends the game counts only as the
/// last of the pieces.
///
/// ```
/// use tetris_core::{Board, Piece, Rules};
///
/// let empty = Board::new(Rules::MODERN);
/// assert_eq!(tetris_bot::perft(&empty, &[Piece::I, Piece::O]), 17 * 9);
/// ```
pub fn perft(board: &Board, pieces: &[Piece]) -> u64 {
    ways(&Bitboard::of(board), pieces)
}

fn ways(well: &Bitboard, pieces: &[Piece]) -> u64 {
    let Some((&piece, later)) = pieces.split_first() else { return 1 };
    if well.height() <= MOST_HEIGHT {
        return with_simd!(Level::new(), simd => ways_from_above(simd, well, piece, later));
    }
    let Some(falling) = well.appear(piece) else { return 0 };
    let places = from_a_place(falling, WholeSet::filled(well), false, None);
    sum(piece, &places, later, |placement| ways_after(well, placement, later))
}

#[inline(always)]
fn ways_from_above<S: Simd>(simd: S, well: &Bitboard, piece: Piece, later: &[Piece]) -> u64 {
    let filled = LowSet::filled(simd, well);
    sum(
        piece,
        &from_above(piece, filled, None),
        later,
        #[inline(always)]
        |placement| {
            // Most of the work is here, one piece from the end, and seldom needs a new well.
            if let &[last] = later
                && placement.top() <= MOST_HEIGHT
                && let filled = filled.with(placement)
                && !filled.has_full_row()
            {
                return count(last, &from_above(last, filled, None));
            }
            ways_after(well, placement, later)
        },
    )
}

fn ways_after(well: &Bitboard, placement: Placement, later: &[Piece]) -> u64 {
    let mut well = *well;
    well.land(placement);
    if placement.locks_out() { 0 } else { ways(&well, later) }
}

#[inline(always)]
fn sum<Set: CellSet>(
    piece: Piece,
    places: &Places<Set>,
    later: &[Piece],
    ways_after: impl Fn(Placement) -> u64,
) -> u64 {
    if later.is_empty() {
        return count(piece, places);
    }
    let mut total = 0;
    for (facing, places) in places.iter().enumerate() {
        places.for_each(
            #[inline(always)]
            |place| total += ways_after(Placement::new(piece, facing, place)),
        );
    }
    total
}

#[inline(always)]
fn count<Set: CellSet>(piece: Piece, places: &Places<Set>) -> u64 {
    let looks_alike_upside_down = SHAPES[piece as usize][2].canonical == 0;
    let rest = if looks_alike_upside_down { 0 } else { places[2].count() + places[3].count() };
    (places[0].count() + places[1].count() + rest).into()
}
