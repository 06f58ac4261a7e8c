//! Judges the stacks that a list of placements leave, eight at a time.
//!
//! Each vector holds one column of eight wells, so the code reads as if it were for one well, with
//! `select` in place of `if`.

mod holes;
mod inputs;
#[cfg(test)]
mod plain;
mod slots;
mod surface;
mod wells;

use fearless_simd::Level;
use fearless_simd::prelude::*;

use self::holes::Holes;
pub(crate) use self::inputs::{STACK_INPUT_KINDS, STACK_INPUTS};
use self::slots::Slots;
pub(crate) use self::slots::{slot, use_slot};
use self::surface::Surface;
pub(crate) use self::wells::LANES;
use self::wells::{Lanes, Wells, column_of};
use crate::Placement;
use crate::bitboard::Bitboard;
use crate::shape::WIDTH;
use crate::simd::with_simd;
use crate::weights::{Reward, Weights};

/// What a placement leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stack {
    /// The rows that it cleared.
    pub(crate) rows: u32,
    pub(crate) height: i32,
    /// The height of the four columns over which pieces appear.
    pub(crate) middle_height: i32,
    /// How many T-spins of two rows or more are ready, one after the other. At most two count.
    pub(crate) ready_slots: i32,
    /// For its slots, holes and surface.
    pub(crate) score: i32,
}

/// The stacks after some placements. It is kept between uses for the sake of its memory.
#[derive(Clone, Debug, Default)]
pub(crate) struct Stacks(Vec<Batch>);

#[derive(Clone, Copy, Debug)]
struct Batch {
    /// The squares of each placement, with room for a shape's empty columns past the wall.
    pieces: [[i32; LANES]; WIDTH + 3],
    rows: [i32; LANES],
    height: [i32; LANES],
    middle_height: [i32; LANES],
    ready_slots: [i32; LANES],
    score: [i32; LANES],
    inputs: [[i32; LANES]; STACK_INPUTS],
}

impl Stacks {
    /// Judges what each placement leaves of a well. The network's inputs cost time, so they are
    /// worked out only `with_inputs`.
    pub(crate) fn judge(
        &mut self,
        level: Level,
        well: &Bitboard,
        placements: &[Placement],
        weights: &Weights,
        with_inputs: bool,
    ) {
        let count = placements.len().div_ceil(LANES);
        if self.0.len() < count {
            self.0.resize(count, Batch::EMPTY);
        }
        let batches = &mut self.0[..count];
        with_simd!(level, simd => {
            for (batch, placements) in batches.iter_mut().zip(placements.chunks(LANES)) {
                batch.fill(placements);
            }
            for batch in batches.iter_mut() {
                batch.judge(simd, well, weights, with_inputs);
            }
        });
    }

    /// By its place in the list that was judged last.
    #[inline]
    pub(crate) fn get(&self, index: usize) -> Stack {
        let (batch, lane) = (&self.0[index / LANES], index % LANES);
        Stack {
            rows: batch.rows[lane] as u32,
            height: batch.height[lane],
            middle_height: batch.middle_height[lane],
            ready_slots: batch.ready_slots[lane],
            score: batch.score[lane],
        }
    }

    /// The network's inputs, a batch at a time. Any past the end of the list are stale.
    #[inline(always)]
    pub(crate) fn inputs(&self) -> impl Iterator<Item = &[[i32; LANES]; STACK_INPUTS]> {
        self.0.iter().map(|batch| &batch.inputs)
    }

    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn inputs_of(&self, index: usize) -> impl Iterator<Item = usize> {
        self.0[index / LANES].inputs.iter().map(move |lanes| lanes[index % LANES] as usize)
    }
}

impl Batch {
    const EMPTY: Self = Self {
        pieces: [[0; LANES]; WIDTH + 3],
        rows: [0; LANES],
        height: [0; LANES],
        middle_height: [0; LANES],
        ready_slots: [0; LANES],
        score: [0; LANES],
        inputs: [[0; LANES]; STACK_INPUTS],
    };

    #[inline(always)]
    fn fill(&mut self, placements: &[Placement]) {
        self.pieces = [[0; LANES]; WIDTH + 3];
        for (lane, placement) in (0..LANES).zip(placements) {
            let (x, y) = placement.place();
            let shape = &placement.shape().columns[WIDTH..WIDTH + 4];
            for (column, &squares) in self.pieces[x as usize..][..4].iter_mut().zip(shape) {
                column[lane] = column_of(squares >> y);
            }
        }
    }

    #[inline(always)]
    fn judge<S: Simd>(&mut self, simd: S, well: &Bitboard, weights: &Weights, with_inputs: bool) {
        let mut wells = Wells::all(simd, well);
        for x in 0..WIDTH {
            wells.0[x] |= Lanes::load_array(simd, self.pieces[x]);
        }
        self.rows = wells.clear_rows().to_array();
        self.height = wells.height(0..WIDTH).to_array();
        self.middle_height = wells.height(3..7).to_array();

        // A T-slot is judged by what is left once it is used, so that its roof is not a fault.
        let slots = Slots::use_up(&mut wells, weights.reward != Reward::Nothing);
        let (holes, surface) = (Holes::of(&wells), Surface::of(&wells));
        self.ready_slots = slots.ready.to_array();
        self.score =
            (slots.score(weights) + holes.score(weights) + surface.score(weights)).to_array();
        if with_inputs {
            inputs::write(&wells, &slots, &holes, &surface, &mut self.inputs);
        }
    }
}
