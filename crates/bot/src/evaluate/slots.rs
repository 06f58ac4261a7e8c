//! Places for a T-spin under a roof.
//!
//! ```text
//! Slot   #..     DeepSlot   ##..
//!        ttt                #...
//!        #t#                #t#
//!                           #tt
//!                           #t#
//! ```

use std::ops::Range;

use fearless_simd::Level;
use fearless_simd::prelude::*;

use super::wells::{LANE_ROWS, Lanes, Wells, above_top, is_any, look_up, top};
use crate::bitboard::{Bitboard, FLOOR};
use crate::shape::{ROWS, WIDTH};
use crate::simd::with_simd;
use crate::weights::{Term, Weights};

/// A slot's kind is one of these plus the rows that it clears, or 0 for no slot.
const SLOT: i32 = 1;
const DEEP_SLOT: i32 = 4;
pub(super) const KINDS: i32 = 8;

pub(super) struct Slots<S: Simd> {
    /// The first slot, and the next if the first clears two rows or more.
    pub(super) kinds: [Lanes<S>; 2],
    /// How many of them clear two rows or more.
    pub(super) ready: Lanes<S>,
}

impl<S: Simd> Slots<S> {
    /// Plays a T into each slot that clears two rows or more. Unless `wanted`, it finds none.
    #[inline(always)]
    pub(super) fn use_up(wells: &mut Wells<S>, wanted: bool) -> Self {
        let mut slots = Self { kinds: [wells.splat(0); 2], ready: wells.splat(0) };
        let mut is_looking = wells.splat(-i32::from(wanted));
        for kind in &mut slots.kinds {
            if !is_any(is_looking) {
                break;
            }
            let mut used = *wells;
            let family = fill_the_first(wells, 0..WIDTH, is_looking, &mut used);
            if !is_any(family) {
                break;
            }
            let rows = used.clear_rows();
            *kind = family + rows;
            let is_ready = rows.simd_gt(1);
            for x in 0..WIDTH {
                wells.0[x] = is_ready.select(used.0[x], wells.0[x]);
            }
            is_looking = is_ready.to_vector();
            slots.ready -= is_looking;
        }
        slots
    }

    #[inline(always)]
    pub(super) fn score(&self, weights: &Weights) -> Lanes<S> {
        if !is_any(self.kinds[0]) {
            return self.kinds[0];
        }
        let mut table = [0; KINDS as usize];
        table[1..].copy_from_slice(weights.family(Term::Slot0, KINDS as usize - 1));
        look_up(&table, self.kinds[0]) + look_up(&table, self.kinds[1])
    }
}

/// The well with a T in it, if it has a slot for a T-spin double or triple.
pub(crate) fn slot(well: &Bitboard) -> Option<Bitboard> {
    let with_a_t = |x: usize| {
        let columns = with_simd!(Level::baseline(), simd => {
            let wells = Wells::all(simd, well);
            let mut used = wells;
            fill_the_first(&wells, x..x + 1, wells.splat(-1), &mut used);
            used.0.map(|column| column[0])
        });
        let squares = columns.map(|column| u64::from(column as u32) << (ROWS - LANE_ROWS) | FLOOR);
        Bitboard(std::array::from_fn(|x| well.0[x] | squares[x]))
    };
    (0..WIDTH).map(with_a_t).find(|&(mut used)| used != *well && used.clear_rows() >= 2)
}

/// What is left after that spin.
pub(crate) fn use_slot(well: &Bitboard) -> Option<Bitboard> {
    let mut used = slot(well)?;
    used.clear_rows();
    Some(used)
}

/// In each lane that `is_looking`, finds the first slot with its roof in one of these columns, and
/// puts a T there in `used`. Gives `SLOT`, `DEEP_SLOT` or 0.
#[inline(always)]
fn fill_the_first<S: Simd>(
    wells: &Wells<S>,
    columns: Range<usize>,
    mut is_looking: Lanes<S>,
    used: &mut Wells<S>,
) -> Lanes<S> {
    let mut family = wells.splat(0);
    for x in columns {
        // Each test is shifted to one row: that of the slot's stem, or of the deep slot's ledge.
        let roofed = wells.0[x];
        let one_square_gaps = roofed & !(roofed << 1) & roofed << 2;
        let four_square_gaps = !(roofed >> 2 | roofed >> 1 | roofed | roofed << 1) & roofed << 2;
        let may_be_deep = is_any(four_square_gaps);
        for side in [-1, 1] {
            let far = x.wrapping_add_signed(2 * side);
            if far >= WIDTH {
                continue;
            }
            let (near, back) = (x.wrapping_add_signed(side), x.wrapping_add_signed(-side));
            let (beside, behind) = (wells.0[near], wells.column(back));
            let stem = one_square_gaps & top(wells.0[far]) & above_top(beside);
            let mut ledge = four_square_gaps;
            if may_be_deep {
                ledge &= (top(beside) & !(beside >> 1))
                    & (behind << 1 & behind & behind >> 2)
                    & (roofed >> 3 | beside >> 2)
                    & above_top(wells.0[far]) << 1;
            }
            if !is_any((stem | ledge) & is_looking) {
                continue;
            }
            let stem = stem & is_looking;
            let ledge = ledge & is_looking & stem.simd_eq(0).to_vector();
            used.0[x] |= stem >> 1 | ledge | ledge << 1 | ledge << 2;
            used.0[near] |= stem >> 1 | stem | ledge << 1;
            used.0[far] |= stem >> 1;
            family += stem.min(1) * SLOT + ledge.min(1) * DEEP_SLOT;
            is_looking &= (stem | ledge).simd_eq(0).to_vector();
        }
    }
    family
}
