//! What a placement does at once, in the terms that a player would use.

use tetris_core::{Block, Cell, Chain, Clear, Game};

use super::reason::Reason;
use crate::bitboard::{Bitboard, above_top, bit, height, holes};
use crate::evaluate::{slot, use_slot};
use crate::shape::{ROWS, WIDTH};
use crate::{Aim, Opening, Placement};

/// The position in which a turn began.
pub(super) struct Start {
    pub(super) aim: Aim,
    pub(super) well: Bitboard,
    pub(super) chain: Chain,
    pub(super) waiting: i32,
    /// So early that the player may be following an opener that the book lacks.
    pub(super) is_in_the_opening: bool,
    /// The hole of the highest garbage row.
    pub(super) garbage_hole: Option<Cell>,
    /// Where a T would spin for two rows or more.
    pub(super) slot: Vec<Cell>,
}

impl Start {
    pub(super) fn of(game: &Game, well: Bitboard, aim: Aim) -> Self {
        let row = |y| (0..WIDTH as i32).map(move |x| (x, y));
        let is_garbage = |&y: &i32| row(y).any(|at| game.board().block(at) == Some(Block::Garbage));
        let highest = (0..well.height()).rfind(is_garbage);
        let garbage_hole = highest.and_then(|y| row(y).find(|&at| !well.is_filled(at)));
        let with_the_t = slot(&well).filter(|_| aim.values_hard_clears()).unwrap_or(well);
        Self {
            aim,
            well,
            chain: game.chain(),
            waiting: game.waiting_rows() as i32,
            is_in_the_opening: (game.placed() as usize) < Opening::MOST_PIECES,
            garbage_hole,
            slot: cells_of(std::array::from_fn(|x| with_the_t.0[x] & !well.0[x])),
        }
    }

    /// The lowest square of the open column that alone keeps two rows or more from clearing.
    pub(super) fn well_floor(&self) -> Option<Cell> {
        let x = (0..WIDTH).find(|&x| {
            let others = (0..WIDTH).filter(|&other| other != x);
            let ready =
                others.fold(above_top(self.well.0[x]), |rows, other| rows & self.well.0[other]);
            ready.count_ones() >= 2
        })?;
        Some((x as i32, height(self.well.0[x])))
    }
}

/// Squares are counted as they stood before any rows went.
pub(super) struct Outcome {
    pub(super) placement: Placement,
    pub(super) clear: Clear,
    pub(super) chain: Chain,
    pub(super) after: Bitboard,
    /// It leaves a slot for a T-spin double or triple.
    pub(super) has_slot: bool,
    /// The empty squares that it covers, or shuts in from the side. Those that a new T-slot
    /// would mend are left out.
    pub(super) covered: Vec<Cell>,
    /// Whether a piece could still slide into each of those.
    pub(super) is_an_overhang: bool,
    /// The filled squares above them.
    pub(super) lids: Vec<Cell>,
    /// Its own squares that stay.
    staying: Vec<Cell>,
}

impl Outcome {
    pub(super) fn of(start: &Start, placement: Placement) -> Self {
        let (before, mut chain) = (&start.well, start.chain);
        let mut after = *before;
        let rows = after.land(placement);
        let clear = chain.land(rows, placement.spin(), after == Bitboard::EMPTY);

        // The well with the piece in it, and the full rows still there but counted as open.
        let mut placed = *before;
        placed.0.iter_mut().zip(placement.columns()).for_each(|(column, own)| *column |= own);
        let full = placed.0.iter().fold(bit(0) * 2 - 1, |full, column| full & column);
        let left = Bitboard(placed.0.map(|column| column & !full));

        let (was_open, open) = (reachable_sideways(before), reachable_sideways(&left));
        let newly_covered = |x: usize| holes(left.0[x]) & above_top(before.0[x]);
        let shut_in = |x: usize| was_open[x] & !open[x];
        let mut covered =
            cells_of(std::array::from_fn(|x| (newly_covered(x) | shut_in(x)) & !placed.0[x]));
        let used = use_slot(&after).filter(|_| start.aim.values_hard_clears());
        if used.is_some_and(|used| covered_squares(&used) <= covered_squares(before)) {
            covered.clear();
        }
        let is_a_lid = |&(x, y): &Cell| covered.iter().any(|hole| hole.0 == x && hole.1 < y);
        Self {
            placement,
            clear,
            chain,
            after,
            has_slot: used.is_some(),
            is_an_overhang: covered.iter().all(|&(x, y)| open[x as usize] & bit(y) != 0),
            lids: cells_of(left.0).into_iter().filter(is_a_lid).collect(),
            covered,
            staying: placement.cells().into_iter().filter(|&(_, y)| full & bit(y) == 0).collect(),
        }
    }

    /// What to call the squares that it covers.
    pub(super) fn reason_for_covering(&self, start: &Start) -> Reason {
        let covers = |cell: Option<Cell>| cell.is_some_and(|cell| self.covered.contains(&cell));
        if covers(start.garbage_hole) {
            Reason::CoversTheGarbageHole
        } else if covers(start.well_floor()) {
            Reason::CoversTheWell
        } else if self.is_an_overhang {
            Reason::LeavesAnOverhang
        } else {
            Reason::LeavesAHole
        }
    }

    /// How many of its own squares stay above this one.
    pub(super) fn squares_over(&self, (x, y): Cell) -> usize {
        self.staying.iter().filter(|own| own.0 == x && own.1 > y).count()
    }

    /// The steps between neighbouring columns, leaving out the lowest, wherever that is.
    pub(super) fn roughness(&self) -> i32 {
        let mut heights = self.after.0.map(height).to_vec();
        heights.remove((0..WIDTH).min_by_key(|&x| heights[x]).unwrap_or(0));
        heights.array_windows().map(|[left, right]| (left - right).abs()).sum()
    }

    /// The columns that only an I can fill.
    pub(super) fn pits(&self) -> Vec<usize> {
        let top = |x: usize| self.after.0.get(x).map_or(i32::MAX, |&column| height(column));
        (0..WIDTH).filter(|&x| top(x.wrapping_sub(1)).min(top(x + 1)) - top(x) >= 3).collect()
    }
}

/// For each column, the empty squares with a clear way along their row to a square with nothing
/// above it.
fn reachable_sideways(well: &Bitboard) -> [u64; WIDTH] {
    let mut open = well.0.map(above_top);
    for x in 1..WIDTH {
        open[x] |= open[x - 1] & !well.0[x];
    }
    for x in (1..WIDTH).rev() {
        open[x - 1] |= open[x] & !well.0[x - 1];
    }
    open
}

pub(super) fn covered_squares(well: &Bitboard) -> u32 {
    well.0.iter().map(|&column| holes(column).count_ones()).sum()
}

fn cells_of(columns: [u64; WIDTH]) -> Vec<Cell> {
    let squares = Bitboard(columns);
    let all = (0..WIDTH as i32).flat_map(|x| (0..ROWS).map(move |y| (x, y)));
    all.filter(|&cell| squares.is_filled(cell)).collect()
}
