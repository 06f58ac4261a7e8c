//! What the network is told of a stack: one value of each of some measures.

use super::WIDTH;
use super::hands::Speed;
use super::stack::{Stack, height};

/// The last column is kept open for a tetris.
const WELL: usize = WIDTH - 1;

/// How many values all the measures have between them.
pub(super) const INPUTS: usize = 826;
const MEASURES: usize = 42;

/// For each measure, its value's number among all the inputs.
pub(super) struct Features {
    pub(super) inputs: [u16; MEASURES],
    measures: usize,
    first_input: i32,
}

impl Features {
    #[inline]
    pub(super) fn of(stack: &Stack, speed: Speed) -> Self {
        let mut features = Self { inputs: [0; MEASURES], measures: 0, first_input: 0 };
        let heights = stack.0.map(height);
        features.add_surface(&heights);
        features.add_room_for_pieces(&heights);
        features.add_holes(stack, &heights);
        features.add_well(stack, &heights);
        features.add_reach(&heights, speed);
        debug_assert_eq!((features.measures, features.first_input), (MEASURES, INPUTS as i32));
        features
    }

    /// A measure from 0 to `most`. Anything beyond counts as the nearer end.
    #[inline(always)]
    fn add(&mut self, value: i32, most: i32) {
        self.inputs[self.measures] = (self.first_input + value.clamp(0, most)) as u16;
        self.measures += 1;
        self.first_input += most + 1;
    }

    /// Each column's height, and each two steps in a row.
    #[inline(always)]
    fn add_surface(&mut self, heights: &[i32; WIDTH]) {
        heights.iter().for_each(|&height| self.add(height, 18));
        let step = |from: i32, to: i32| (to - from).clamp(-3, 3) + 3;
        for &[left, middle, right] in heights.array_windows() {
            self.add(7 * step(left, middle) + step(middle, right), 48);
        }
    }

    /// In how many places each awkward piece would leave no hole, and the gaps that need an I.
    #[inline(always)]
    fn add_room_for_pieces(&mut self, heights: &[i32; WIDTH]) {
        // For each step from -2 to 2, bit x says that it comes after column x.
        let mut steps = [0_u32; 7];
        for (x, &[left, right]) in heights[..WELL].array_windows().enumerate() {
            steps[((right - left).clamp(-3, 3) + 3) as usize] |= 1 << x;
        }
        let [_, down_two, down, flat, up, up_two, _] = steps;
        let then = |first: u32, second: u32| first & second >> 1;
        let s = then(flat, up) | down << 8;
        let z = then(down, flat) | up << 8;
        let j = then(flat, down) | up_two << 8;
        let l = then(up, flat) | down_two << 8;
        for places in [flat, s, z, j, l] {
            self.add(places.count_ones() as i32, 3);
        }
        let side = |x: usize| heights[..WELL].get(x).copied().unwrap_or(i32::MAX);
        let depths = (0..WELL).map(|x| side(x.wrapping_sub(1)).min(side(x + 1)) - heights[x]);
        let (deepest, pits) = depths.fold((0, 0), |(deepest, pits), depth| {
            (depth.max(deepest), pits + i32::from(depth >= 3))
        });
        self.add(deepest, 9);
        self.add(pits, 3);
    }

    #[inline(always)]
    fn add_holes(&mut self, stack: &Stack, heights: &[i32; WIDTH]) {
        let open = |x: usize| heights.get(x).map_or(0, |&height| u32::MAX << height);
        let (mut rows, mut twice, mut overhangs, mut covering) = (0, 0, 0, 0);
        let mut highest = (0, 0);
        for x in (0..WELL).filter(|&x| stack.0[x] & (stack.0[x] + 1) != 0) {
            let holes = !stack.0[x] & !open(x);
            twice |= rows & holes;
            rows |= holes;
            let from_the_left = open(x.wrapping_sub(1)) & open(x.wrapping_sub(2));
            overhangs |= holes & (from_the_left | open(x + 1) & open(x + 2));
            covering |= stack.0[x] & u32::MAX << holes.trailing_zeros();
            highest = highest.max((height(holes), x + 1));
        }
        let (top, column) = highest;
        self.add(rows.count_ones() as i32, 7);
        self.add(twice.count_ones() as i32, 3);
        self.add(overhangs.count_ones() as i32, 3);
        self.add((covering & !rows).count_ones() as i32, 11);
        self.add(column as i32, WELL as i32);
        self.add(column.checked_sub(1).map_or(0, |x| heights[x] - top), 9);
        // A hole under the floor of the well keeps no tetris from being made.
        self.add(if top == 0 { 0 } else { (top - heights[WELL]).max(-2) + 3 }, 13);
        // How far the row over the highest hole is from being cleared.
        let gaps = stack.0.iter().filter(|&column| column >> top & 1 == 0).count();
        self.add(if top == 0 { 0 } else { gaps as i32 }, 8);
    }

    #[inline(always)]
    fn add_well(&mut self, stack: &Stack, heights: &[i32; WIDTH]) {
        let (well, floor) = (stack.0[WELL], heights[WELL]);
        let others = &stack.0[..WELL];
        let full = others.iter().fold(u32::MAX, |full, column| full & column);
        let missing: u32 = others.iter().map(|column| (!column >> floor & 0xf).count_ones()).sum();
        self.add((full >> floor).trailing_ones() as i32, 9);
        self.add(missing as i32, 28);
        let holes = floor - well.count_ones() as i32;
        self.add(holes, 7);
        self.add(well.count_ones() as i32, 5);
        self.add(heights[WELL - 1] - floor + 3, 13);
    }

    /// How high each part of the stack is, with the rows that a piece falls on its way there.
    #[inline(always)]
    fn add_reach(&mut self, heights: &[i32; WIDTH], speed: Speed) {
        let highest = |columns: &[i32]| columns.iter().copied().max().unwrap_or(0);
        for (columns, taps) in [(0..1, 5), (1..3, 4), (3..7, 2), (7..WIDTH, 4)] {
            self.add(highest(&heights[columns]) + speed.rows_fallen(taps) - 6, 17);
        }
    }
}
