//! What a landing earns, and what a stack promises.

use tetris_core::{Clear, Piece, Spin};

use crate::shape::WIDTH;
use crate::weights::{ATTACK, Term, Weights};
use crate::well::{FLOOR, Well, height};

/// How many pieces must be placed before each of the next two Ts.
pub(crate) type Waits = [i32; 2];

impl Weights {
    #[inline]
    pub(crate) fn landing(&self, piece: Piece, clear: &Clear) -> i32 {
        let is_wasted = piece == Piece::T && (clear.rows == 0 || clear.spin == Spin::None);
        let waste = i32::from(is_wasted) * self.of(Term::WastedT);
        let kind = match clear.spin {
            _ if clear.rows == 0 => return waste,
            _ if clear.perfect => self.of(Term::PerfectClear),
            Spin::None => self.nth(Term::Clear1, clear.rows.min(4) - 1),
            Spin::Mini => self.of(Term::Mini),
            Spin::Full => self.nth(Term::Spin1, clear.rows.min(3) - 1),
        };
        waste + kind + ATTACK * clear.attack() as i32
    }

    /// Judges a stack that stands on `lift` rows of garbage. A T-slot is judged by what would be
    /// left once it is used, so that its roof does not count as a fault.
    #[inline]
    pub(crate) fn stack(&self, mut well: Well, lift: i32, waits: Waits) -> i32 {
        let top = well.height() + lift;
        let mut score = self.of(Term::Height) * top
            + self.of(Term::HeightOver10) * (top - 10).max(0)
            + self.of(Term::HeightOver15) * (top - 15).max(0);
        for wait in waits {
            let holed = holed_columns(&well);
            let Some((kind, mut used)) = find_slot(&well, holed) else {
                return score + self.holes(&well, holed) + self.surface(&well);
            };
            let rows = used.clear_rows().min(if matches!(kind, Term::Slot0) { 2 } else { 3 });
            score += self.nth(kind, rows);
            if rows < 2 {
                break;
            }
            score += self.of(Term::SlotWait) * wait;
            well = used;
        }
        score + self.holes(&well, holed_columns(&well)) + self.surface(&well)
    }

    #[inline]
    fn holes(&self, well: &Well, holed: u32) -> i32 {
        let (mut score, mut rows) = (0, 0);
        for x in ones(holed) {
            let (column, holes) = (well.0[x], holes(well.0[x]));
            let open = |x: usize| well.0.get(x).map_or(0, |&column| sky(column));
            let beside =
                open(x.wrapping_sub(1)) & open(x.wrapping_sub(2)) | open(x + 1) & open(x + 2);
            let cover = holes.trailing_zeros() - column.trailing_zeros();
            score += self.of(Term::Hole) * few(holes)
                + self.of(Term::Overhang) * i32::from(holes & beside != 0)
                + self.of(Term::Cover) * cover.min(6) as i32;
            rows |= holes;
        }
        score + self.of(Term::RowWithHole) * rows.count_ones() as i32
    }

    #[inline]
    fn surface(&self, well: &Well) -> i32 {
        let heights = well.0.map(height);
        let lowest = (0..WIDTH).fold(i32::MAX, |low, x| low.min(heights[x] << 4 | x as i32));
        let lowest = (lowest & 15) as usize;
        let mut score = self.nth(Term::Well0, lowest.min(WIDTH - 1 - lowest) as u32)
            + self.of(Term::Bulk) * heights.iter().sum::<i32>() / 10
            + self.of(Term::RowTransition) * row_transitions(well);

        let steps = [
            0,
            self.of(Term::Step1),
            self.of(Term::Step2),
            self.of(Term::Step3),
            self.of(Term::Step4),
        ];
        let others: [i32; WIDTH - 1] =
            std::array::from_fn(|x| heights[x + usize::from(x >= lowest)]);
        let mut fall = i32::MAX;
        for pair in others.windows(2) {
            let rise = pair[1] - pair[0];
            score += steps[rise.unsigned_abs().min(4) as usize]
                + self.of(Term::StepMore) * (rise.abs() - 4).max(0)
                + self.of(Term::Pit) * i32::from(fall.min(rise) >= 2);
            fall = -rise;
        }
        score += self.of(Term::Pit) * i32::from(fall >= 2);

        let full_but = |from: usize, to: usize| {
            (0..WIDTH).fold(!FLOOR, |full, x| {
                full & (well.0[x] | if (from..=to).contains(&x) { u64::MAX } else { 0 })
            })
        };
        let ready = full_but(lowest, lowest) & sky(well.0[lowest]);
        score += self.of(Term::ReadyRow) * few(ready).min(4);

        if (1..WIDTH - 1).contains(&lowest) {
            let (left, right) = (heights[lowest - 1], heights[lowest + 1]);
            let shoulder = left.min(right);
            if left == right && shoulder > heights[lowest] {
                let row = top(well.0[lowest - 1]);
                let rows = i32::from(ready & row != 0)
                    + i32::from(full_but(lowest - 1, lowest + 1) & row >> 1 != 0);
                score += self.of(Term::Notch) + self.of(Term::NotchRow) * rows;
            }
        }
        score
    }
}

/// Finds a place for a T-spin under a roof. Gives its family of weights, and the well with the T.
///
/// ```text
/// Slot   #..     DeepSlot   ##..
///        ttt                #...
///        #t#                #t#
///                           #tt
///                           #t#
/// ```
#[inline]
fn find_slot(well: &Well, holed: u32) -> Option<(Term, Well)> {
    let column = |x: usize| well.0.get(x).copied().unwrap_or(u64::MAX);
    let with = |squares: [(usize, u64); 3]| {
        let mut well = *well;
        for (x, bits) in squares {
            well.0[x] |= bits;
        }
        well
    };
    for x in ones(holed) {
        for side in [-1, 1] {
            let [back, near, far] = [-1, 1, 2].map(|steps| x.wrapping_add_signed(side * steps));
            if far >= WIDTH {
                continue;
            }
            // Shifting right goes up.
            let (roofed, stem) = (well.0[x], top(well.0[far]));
            let bar = stem >> 1;
            if roofed & (stem | bar | bar >> 1) == stem | bar >> 1 && sky(well.0[near]) & stem != 0
            {
                return Some((Term::Slot0, with([(x, bar), (near, bar | stem), (far, bar)])));
            }
            let ledge = top(well.0[near]);
            let (upright, corners) = (ledge * 0b111, ledge * 0b101);
            if roofed & (upright | ledge >> 1 | ledge >> 2) == ledge >> 2
                && well.0[near] & ledge << 1 == 0
                && column(back) & corners == corners
                && (roofed >> 1 | well.0[near]) & ledge << 2 != 0
                && sky(well.0[far]) & ledge >> 1 != 0
                && column(back) & ledge >> 1 != 0
            {
                return Some((Term::DeepSlot0, with([(x, upright), (near, ledge << 1), (far, 0)])));
            }
        }
    }
    None
}

/// A column's highest filled square.
fn top(column: u64) -> u64 {
    column & column.wrapping_neg()
}

/// The squares above a column's top.
fn sky(column: u64) -> u64 {
    !column & column.wrapping_sub(1)
}

fn holes(column: u64) -> u64 {
    !column & column.wrapping_neg()
}

/// Bit x is set when column x has a hole.
#[inline]
fn holed_columns(well: &Well) -> u32 {
    well.0.iter().rfold(0, |holed, &column| holed << 1 | u32::from(holes(column) != 0))
}

fn ones(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (bits != 0).then_some(bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        index
    })
}

fn few(bits: u64) -> i32 {
    bits.count_ones() as i32
}

#[inline]
fn row_transitions(well: &Well) -> i32 {
    let inner: u32 = well.0.windows(2).map(|pair| (pair[0] ^ pair[1]).count_ones()).sum();
    (inner + well.0[0].count_zeros() + well.0[WIDTH - 1].count_zeros()) as i32
}
