//! The goal of a perfect clear.

use tetris_core::Piece;

use super::tiling::{self, PieceCounts, Tiler};
use super::{Goal, Outlook, Step};
use crate::Placement;
use crate::bitboard::Bitboard;
use crate::shape::{ROWS, VISIBLE_ROWS, WIDTH};

/// Fill exactly the bottom rows.
pub(crate) struct PerfectClearGoal {
    pub(super) rows: u32,
    tiler: Tiler,
}

impl PerfectClearGoal {
    pub(crate) fn new(rows: u32) -> Self {
        Self { rows, tiler: Tiler::default() }
    }
}

impl Goal for PerfectClearGoal {
    /// Low places that touch many filled squares come first.
    fn rank(&self, from: &Step, placement: Placement) -> Option<i32> {
        let rows = (self.rows - from.lines) as i32;
        if placement.top() > rows {
            return None;
        }
        let touches = |cell| i32::from(from.well.is_filled(cell));
        let rank = |(x, y)| {
            let sides = touches((x - 1, y)) + touches((x + 1, y));
            let lid = touches((x, y + 1)) + i32::from(y + 1 == rows);
            y - 4 * sides - 6 * touches((x, y - 1)) - 2 * lid
        };
        Some(placement.cells().into_iter().map(rank).sum())
    }

    fn outlook(&mut self, step: &Step, coming: &[Piece], work: &mut u32) -> Outlook {
        let rows = self.rows - step.lines;
        if rows > VISIBLE_ROWS as u32 || step.well.height() > rows as i32 {
            return Outlook::Hopeless;
        }
        if rows == 0 {
            return Outlook::Reached;
        }
        let gaps = gaps(&step.well, rows);
        let Some(needed) = pieces_needed(&gaps) else { return Outlook::Hopeless };
        if needed > coming.len() + usize::from(step.spare.is_some()) {
            return Outlook::Hopeless;
        }
        // With hold, any one of these can be left over.
        let pieces = step.spare.iter().chain(coming).take(needed + 1).copied();
        if rows <= tiling::MOST_ROWS
            && !self.tiler.may_fill(&gaps, rows, PieceCounts::of(pieces), work)
        {
            return Outlook::Hopeless;
        }
        Outlook::Open
    }
}

/// The empty squares of each column's bottom rows. Bit 0 is the highest of those rows.
fn gaps(well: &Bitboard, rows: u32) -> [u64; WIDTH] {
    well.0.map(|column| !column >> (ROWS as u32 - rows))
}

/// `None` if some part cannot take whole pieces. Two columns with no gaps side by side are a
/// wall, whichever rows go.
fn pieces_needed(gaps: &[u64; WIDTH]) -> Option<usize> {
    let mut squares = 0;
    for (x, column) in gaps.iter().enumerate() {
        squares += column.count_ones() as usize;
        if squares % 4 != 0 && gaps.get(x + 1).is_none_or(|next| next & column == 0) {
            return None;
        }
    }
    Some(squares / 4)
}
