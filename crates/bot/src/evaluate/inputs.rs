//! Describes a stack to the network. Each input is one choice among many, such as the shape of
//! three neighbouring columns. Any change here needs a newly trained network.

use fearless_simd::prelude::*;

use super::holes::Holes;
use super::slots::{KINDS, Slots};
use super::surface::Surface;
use super::wells::{LANES, Lanes, Wells, height, holes, top};
use crate::shape::WIDTH;

/// Two steps in a row, each from four rows down to four up.
const STEP_PAIRS: i32 = 9 * 9;
/// No hole, or a hole's size, its cover, and how far it is above each neighbour.
const HOLE_SHAPES: i32 = 1 + 3 * 2 * 4 * 4;
/// A column's height above the lowest.
const RISES: i32 = 6;
const SLOT_PAIRS: i32 = KINDS * KINDS;
/// Each of these counts is told apart up to one less than this.
const HOLED: i32 = 8;
const TWICE_HOLED: i32 = 4;
const SEALED: i32 = 5;
const COVERING: i32 = 12;
const READY: i32 = 5;
const NOTCHES: i32 = 4;
const HEIGHTS: i32 = 16;
/// For a stack that is low enough for a perfect clear: its height, and its squares in pairs.
const LOW_HEIGHTS: i32 = 7;
const LOW_PAIRS: i32 = 31;

/// How many choices describe a stack.
pub(crate) const STACK_INPUTS: usize = (WIDTH - 2) + 2 * WIDTH + 6;
/// How many there are to choose from, in all.
pub(crate) const STACK_INPUT_KINDS: usize = (WIDTH - 2) * STEP_PAIRS as usize
    + WIDTH * (HOLE_SHAPES + RISES) as usize
    + (SLOT_PAIRS + HOLED * TWICE_HOLED + SEALED * COVERING + READY * NOTCHES) as usize
    + (HEIGHTS + LOW_HEIGHTS * LOW_PAIRS) as usize;

/// Gives each input its own range of numbers.
struct Writer<'a> {
    inputs: &'a mut [[i32; LANES]; STACK_INPUTS],
    written: usize,
    first: i32,
}

impl Writer<'_> {
    #[inline(always)]
    fn push<S: Simd>(&mut self, choice: Lanes<S>, choices: i32) {
        self.inputs[self.written] = (choice + self.first).to_array();
        self.written += 1;
        self.first += choices;
    }

    /// Two counts as one choice, each with how many values it has.
    #[inline(always)]
    fn push_pair<S: Simd>(
        &mut self,
        (one, ones): (Lanes<S>, i32),
        (other, others): (Lanes<S>, i32),
    ) {
        self.push(one.min(ones - 1) * others + other.min(others - 1), ones * others);
    }
}

#[inline(always)]
pub(super) fn write<S: Simd>(
    wells: &Wells<S>,
    slots: &Slots<S>,
    holes: &Holes<S>,
    surface: &Surface<S>,
    inputs: &mut [[i32; LANES]; STACK_INPUTS],
) {
    let mut writer = Writer { inputs, written: 0, first: 0 };
    let heights = &surface.heights;
    for x in 2..WIDTH {
        let first = within(heights[x - 1] - heights[x - 2], -4, 4) + 4;
        let second = within(heights[x] - heights[x - 1], -4, 4) + 4;
        writer.push(first * 9 + second, STEP_PAIRS);
    }
    let mut tallest = heights[0];
    for x in 0..WIDTH {
        writer.push(highest_hole(wells, heights, x), HOLE_SHAPES);
        writer.push((heights[x] - surface.least_height).min(RISES - 1), RISES);
        tallest = tallest.max(heights[x]);
    }
    writer.push(slots.kinds[0] * KINDS + slots.kinds[1], SLOT_PAIRS);
    writer.push_pair((holes.holed, HOLED), (holes.twice_holed, TWICE_HOLED));
    writer.push_pair((holes.sealed, SEALED), (holes.covering, COVERING));
    writer.push_pair((surface.ready_rows, READY), (surface.notch, NOTCHES));
    writer.push(tallest.min(HEIGHTS - 1), HEIGHTS);
    let is_low = (tallest.simd_lt(LOW_HEIGHTS) & holes.sealed.simd_eq(0)).to_vector();
    let low_stack = tallest * LOW_PAIRS + (surface.bulk >> 1) + 1;
    let low_stacks = LOW_HEIGHTS * LOW_PAIRS;
    writer.push(low_stack.min(low_stacks - 1) & is_low, low_stacks);
}

/// One of [`HOLE_SHAPES`].
#[inline(always)]
fn highest_hole<S: Simd>(wells: &Wells<S>, heights: &[Lanes<S>; WIDTH], x: usize) -> Lanes<S> {
    let holes = holes(wells.0[x]);
    let (hole, level) = (top(holes), height(holes));
    let size = (holes & hole << 1).min(1) + (holes & holes << 1 & hole << 2).min(1);
    let cover = (heights[x] - level).min(2) - 1;
    let mut shape = size * 2 + cover;
    for beside in [x.wrapping_sub(1), x + 1] {
        shape *= 4;
        if beside < WIDTH {
            shape += within(level - heights[beside], 0, 3);
        }
    }
    (shape + 1) & holes.simd_gt(0).to_vector()
}

#[inline(always)]
fn within<S: Simd>(number: Lanes<S>, least: i32, most: i32) -> Lanes<S> {
    number.max(least).min(most)
}
