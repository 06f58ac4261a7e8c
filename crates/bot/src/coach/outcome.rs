//! What a placement does at once, in the terms that a player would use.

use tetris_core::{Block, Cell, Chain, Clear, Game, Piece};

use crate::bitboard::{Bitboard, bit, height};
use crate::evaluate::{above_top, holes, use_slot};
use crate::shape::WIDTH;
use crate::{Aim, Placement};

/// The position in which a turn began.
pub(super) struct Start {
    pub(super) aim: Aim,
    pub(super) well: Bitboard,
    pub(super) chain: Chain,
    pub(super) waiting: u32,
    /// The hole of the highest garbage row, if it is open.
    garbage_hole: Option<Cell>,
}

impl Start {
    pub(super) fn of(game: &Game, well: Bitboard, aim: Aim) -> Self {
        let row = |y| (0..WIDTH as i32).map(move |x| (x, y));
        let is_garbage = |&y: &i32| row(y).any(|at| game.board().block(at) == Some(Block::Garbage));
        let highest = (0..well.height()).rfind(is_garbage);
        let is_open = |&(x, y): &Cell| y >= height(well.0[x as usize]);
        let garbage_hole = highest.and_then(|y| row(y).find(is_open));
        Self { aim, well, chain: game.chain(), waiting: game.waiting_rows(), garbage_hole }
    }

    pub(super) fn covered(&self) -> u32 {
        covered(&self.use_slot(&self.well).unwrap_or(self.well))
    }

    pub(super) fn has_slot(&self) -> bool {
        self.use_slot(&self.well).is_some()
    }

    /// Only where attack counts is a T-slot more than an overhang.
    fn use_slot(&self, well: &Bitboard) -> Option<Bitboard> {
        use_slot(well).filter(|_| self.aim == Aim::Attack)
    }

    /// The lowest square of the open column that alone keeps two rows or more from clearing.
    fn well_floor(&self) -> Option<Cell> {
        let x = (0..WIDTH).find(|&x| {
            let others = (0..WIDTH).filter(|&other| other != x);
            let ready =
                others.fold(above_top(self.well.0[x]), |rows, other| rows & self.well.0[other]);
            ready.count_ones() >= 2
        })?;
        Some((x as i32, height(self.well.0[x])))
    }
}

pub(super) struct Outcome {
    pub(super) piece: Piece,
    pub(super) clear: Clear,
    pub(super) chain: Chain,
    pub(super) height: i32,
    /// It leaves a slot for a T-spin double or triple.
    pub(super) has_slot: bool,
    /// Its own squares stay over the well, or over the hole of the highest garbage row.
    pub(super) covers_well: bool,
    pub(super) covers_garbage_hole: bool,
    /// Its own squares that stay over holes that were there before.
    pub(super) burying: usize,
    /// The squares that it shuts in, from above or from the side, and those that it covers but
    /// leaves open to one side. A T-slot is neither.
    pub(super) new_holes: usize,
    pub(super) new_overhangs: usize,
    /// All the covered squares that are left.
    pub(super) covered: u32,
    /// Columns that only an I can fill.
    pub(super) pits: usize,
    /// The steps between neighbouring columns, leaving out the lowest.
    pub(super) roughness: i32,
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
        let staying: Vec<_> =
            placement.cells().into_iter().filter(|&(_, y)| full & bit(y) == 0).collect();
        let is_under_it = |(x, y): Cell| staying.iter().any(|own| own.0 == x && own.1 > y);
        let stays_over = |cell: Cell| !placed.is_filled(cell) && is_under_it(cell);

        let used = start.use_slot(&after);
        let (has_slot, shape) = (used.is_some(), used.unwrap_or(after));
        let is_sheltered = |&(x, y): &Cell| above_top(before.0[x as usize]) & bit(y) == 0;
        let all = (0..WIDTH as i32).flat_map(|x| (0..placement.top()).map(move |y| (x, y)));
        let (old, new): (Vec<_>, Vec<_>) = all.filter(|&at| stays_over(at)).partition(is_sheltered);
        let open = reachable_sideways(&Bitboard(placed.0.map(|column| column & !full)));
        let new_overhangs = new.iter().filter(|&&(x, y)| open[x as usize] & bit(y) != 0).count();
        let was_open = reachable_sideways(before);
        let shut_in = |x: usize| (was_open[x] & !open[x] & !placed.0[x]).count_ones() as usize;
        let makes_slot = has_slot && !start.has_slot();
        Self {
            piece: placement.piece(),
            clear,
            chain,
            height: after.height(),
            has_slot,
            covers_well: !has_slot && start.well_floor().is_some_and(stays_over),
            covers_garbage_hole: start.garbage_hole.is_some_and(stays_over),
            burying: staying.iter().filter(|own| old.iter().any(|hole| hole.0 == own.0)).count(),
            new_holes: if makes_slot { 0 } else { (0..WIDTH).map(shut_in).sum() },
            new_overhangs: if makes_slot { 0 } else { new_overhangs },
            covered: covered(&shape),
            pits: pits(&shape),
            roughness: roughness(&shape),
        }
    }
}

/// For each column, the empty squares with a clear way along their row to a square with nothing above it.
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

fn covered(well: &Bitboard) -> u32 {
    well.0.iter().map(|&column| holes(column).count_ones()).sum()
}

fn pits(well: &Bitboard) -> usize {
    let top = |x: usize| well.0.get(x).map_or(i32::MAX, |&column| height(column));
    (0..WIDTH).filter(|&x| top(x.wrapping_sub(1)).min(top(x + 1)) - top(x) >= 3).count()
}

fn roughness(well: &Bitboard) -> i32 {
    let mut heights = well.0.map(height).to_vec();
    heights.remove((0..WIDTH).min_by_key(|&x| heights[x]).unwrap_or(0));
    heights.array_windows().map(|[left, right]| (left - right).abs()).sum()
}
