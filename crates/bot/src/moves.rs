//! Every resting place of a piece, by shifts, quarter turns and drops.

use tetris_core::{Board, Falling, Piece, Spin};

use crate::Placement;
use crate::flood::{Source, Turned, flood};
use crate::plane::{Low, Plane, Whole};
use crate::shape::{SHAPES, place_of};
use crate::well::Well;

/// Lists the resting places of a piece that is about to appear, each with its best spin.
pub(crate) fn of_new(well: &Well, piece: Piece, heavy: bool, found: &mut Vec<Placement>) {
    let height = well.height();
    if !heavy && height <= Low::SKY {
        list::<Low>(well, piece, Source::Sky, found);
    } else if !heavy && height <= Whole::SKY {
        list::<Whole>(well, piece, Source::Sky, found);
    } else if let Some(falling) = well.appear(piece) {
        of_falling(well, falling, heavy, found);
    }
}

/// Like [`of_new`], for a piece that is under way.
pub(crate) fn of_falling(well: &Well, falling: Falling, heavy: bool, found: &mut Vec<Placement>) {
    list(well, falling.piece(), source(falling, heavy), found);
}

fn source(falling: Falling, heavy: bool) -> Source<Whole> {
    let (facing, place) = (falling.orientation() as usize, Whole::only(place_of(falling)));
    Source::Place { facing, place, heavy }
}

fn list<P: Plane>(well: &Well, piece: Piece, source: Source<P>, found: &mut Vec<Placement>) {
    let mut turned = Turned { by_any_kick: [P::EMPTY; 4], by_last_kick: [P::EMPTY; 4] };
    let resting = flood(piece, P::filled(well), source, Some(&mut turned));
    for (facing, places) in resting.into_iter().enumerate() {
        let spun = places & turned.by_any_kick[facing];
        (places - spun).for_each(|place| found.push(Placement::new(piece, facing, place)));
        spun.for_each(|place| {
            let placement = Placement::new(piece, facing, place);
            let last_kick = turned.by_last_kick[facing].contains(place);
            let spin = Spin::of(&placement.falling(), last_kick, |cell| well.is_filled(cell));
            found.push(placement.with_spin(spin));
        });
    }
}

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
    ways(&Well::of(board), pieces)
}

fn ways(well: &Well, pieces: &[Piece]) -> u64 {
    let Some((&piece, later)) = pieces.split_first() else { return 1 };
    match well.height() {
        height if height <= Low::SKY => ways_from::<Low>(well, piece, Source::Sky, later),
        height if height <= Whole::SKY => ways_from::<Whole>(well, piece, Source::Sky, later),
        _ => well.appear(piece).map_or(0, |at| ways_from(well, piece, source(at, false), later)),
    }
}

fn ways_from<P: Plane>(well: &Well, piece: Piece, source: Source<P>, later: &[Piece]) -> u64 {
    let resting = flood(piece, P::filled(well), source, None);
    // Orientations repeat in order, so the last one's twin is the last that has any places.
    let distinct = &resting[..=SHAPES[piece as usize][3].twin];
    if later.is_empty() {
        return distinct.iter().map(|places| u64::from(places.count())).sum();
    }
    let mut total = 0;
    for (facing, places) in distinct.iter().enumerate() {
        places.for_each(|place| {
            let (mut next, placement) = (*well, Placement::new(piece, facing, place));
            if !placement.locks_out() {
                next.land(placement);
                total += ways(&next, later);
            }
        });
    }
    total
}
