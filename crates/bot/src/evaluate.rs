//! Scores for a landing and for a stack.

use tetris_core::{Clear, Piece, Spin};

use crate::bitboard::{Bitboard, height};
use crate::shape::{RULES, WIDTH};
use crate::t_waits::TWaits;
use crate::weights::{ATTACK, Reward, Term, Weights};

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
        let reward = match self.reward {
            Reward::Attack => ATTACK * clear.attack() as i32,
            Reward::Points => RULES.points(clear, 1, 0) as i32 / 2,
            Reward::Nothing => 0,
        };
        waste + kind + reward
    }

    /// Judges a stack that stands on `lift` rows of garbage. A T-slot is judged by what would be
    /// left once it is used, so that its roof does not count as a fault.
    #[inline]
    pub(crate) fn stack(&self, well: &Bitboard, lift: i32, waits: TWaits) -> i32 {
        let top = well.height() + lift;
        self.of(Term::Height) * top
            + self.of(Term::HeightOver10) * (top - 10).max(0)
            + self.of(Term::HeightOver15) * (top - 15).max(0)
            + self.after_slots(well, if self.reward == Reward::Nothing { &[] } else { &waits })
    }

    fn after_slots(&self, well: &Bitboard, waits: &[i32]) -> i32 {
        let (holes, overhangs) = self.holes(well);
        let mut slot = 0;
        if let [wait, later @ ..] = waits
            && let Some((kind, mut used)) = find_slot(well, overhangs)
        {
            let rows = used.clear_rows().min(if matches!(kind, Term::Slot0) { 2 } else { 3 });
            slot = self.nth(kind, rows);
            if rows >= 2 {
                return slot + self.of(Term::SlotWait) * wait + self.after_slots(&used, later);
            }
        }
        slot + holes + self.surface(well)
    }

    /// Also gives the columns, bit x for column x, that have a hole open to one side.
    #[inline(always)]
    fn holes(&self, well: &Bitboard) -> (i32, u32) {
        let open = |x: usize| well.0.get(x).map_or(0, |&column| above_top(column));
        let (mut once, mut twice, mut sealed, mut covering, mut overhangs) = (0, 0, 0, 0, 0);
        let holed = well.0.iter().rfold(0, |holed, &it| holed << 1 | u32::from(holes(it) != 0));
        for x in ones(holed) {
            let (holes, left, right) = (holes(well.0[x]), open(x.wrapping_sub(1)), open(x + 1));
            twice |= once & holes;
            once |= holes;
            sealed |= holes & !(left & open(x.wrapping_sub(2)) | right & open(x + 2));
            covering |= well.0[x] & above_top(holes);
            overhangs |= u32::from(holes & (left | right) != 0) << x;
        }
        let terms = [Term::HoledRow, Term::TwiceHoledRow, Term::SealedRow, Term::CoveringRow];
        let rows = [once, twice, sealed, covering];
        let score = (0..4).map(|index| self.of(terms[index]) * rows[index].count_ones() as i32);
        (score.sum(), overhangs)
    }

    #[inline(always)]
    fn surface(&self, well: &Bitboard) -> i32 {
        let (mut heights, mut lowest, mut bulk) = ([0; WIDTH], i32::MAX, 0);
        let (mut one_gap, mut more_gaps) = (0, 0);
        for (x, &column) in well.0.iter().enumerate() {
            heights[x] = height(column);
            lowest = lowest.min(heights[x] << 4 | x as i32);
            bulk += heights[x];
            more_gaps |= one_gap & !column;
            one_gap |= !column;
        }
        let lowest = (lowest as usize % 16).min(WIDTH - 1);
        let ready = above_top(well.0[lowest]) & !more_gaps;
        let ready_rows = (ready >> (ready.trailing_zeros() % 64)).trailing_ones().min(4);
        let mut score = self.nth(Term::Well0, lowest.min(WIDTH - 1 - lowest) as u32)
            + self.of(Term::Bulk) * bulk / 10
            + self.of(Term::ReadyRow) * ready_rows as i32;

        let other = |x: usize| heights[x + usize::from(x >= lowest)];
        let (mut fall, mut pits) = (i32::MAX, 0);
        for x in 1..WIDTH - 1 {
            let rise = other(x) - other(x - 1);
            score += self.step(rise);
            pits += i32::from(fall.min(rise) >= 2);
            fall = -rise;
        }
        score += self.of(Term::Pit) * (pits + i32::from(fall >= 2));

        if (1..WIDTH - 1).contains(&lowest) && heights[lowest - 1] == heights[lowest + 1] {
            let stem = top(well.0[lowest - 1]);
            let outside = well.0[..lowest - 1].iter().chain(&well.0[lowest + 2..]);
            let bar = outside.fold(stem >> 1, |full, column| full & column);
            let rows = i32::from(ready & stem != 0) + i32::from(bar != 0);
            score += self.of(Term::Notch) + self.of(Term::NotchRow) * rows;
        }
        score
    }
}

/// The well with a T in it, if it has a slot for a T-spin double or triple.
pub(crate) fn slot(well: &Bitboard) -> Option<Bitboard> {
    let holed = (0..WIDTH).filter(|&x| holes(well.0[x]) != 0);
    let with_a_t = holed.filter_map(|x| Some(find_slot(well, 1 << x)?.1));
    with_a_t.into_iter().find(|&(mut used)| used.clear_rows() >= 2)
}

/// What is left after that spin.
pub(crate) fn use_slot(well: &Bitboard) -> Option<Bitboard> {
    let mut used = slot(well)?;
    used.clear_rows();
    Some(used)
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
fn find_slot(well: &Bitboard, overhangs: u32) -> Option<(Term, Bitboard)> {
    let column = |x: usize| well.0.get(x).copied().unwrap_or(u64::MAX);
    let with = |squares: [(usize, u64); 3]| {
        let mut well = *well;
        for (x, bits) in squares {
            well.0[x] |= bits;
        }
        well
    };
    for x in ones(overhangs) {
        for side in [-1, 1] {
            let [back, near, far] = [-1, 1, 2].map(|steps| x.wrapping_add_signed(side * steps));
            if far >= WIDTH {
                continue;
            }
            // Shifting right goes up.
            let (roofed, stem) = (well.0[x], top(well.0[far]));
            let bar = stem >> 1;
            if roofed & (stem | bar | bar >> 1) == stem | bar >> 1
                && above_top(well.0[near]) & stem != 0
            {
                return Some((Term::Slot0, with([(x, bar), (near, bar | stem), (far, bar)])));
            }
            let ledge = top(well.0[near]);
            let (upright, corners) = (ledge * 0b111, ledge * 0b101);
            if roofed & (upright | ledge >> 1 | ledge >> 2) == ledge >> 2
                && well.0[near] & ledge << 1 == 0
                && column(back) & corners == corners
                && (roofed >> 1 | well.0[near]) & ledge << 2 != 0
                && above_top(well.0[far]) & ledge >> 1 != 0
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
pub(crate) fn above_top(column: u64) -> u64 {
    !column & column.wrapping_sub(1)
}

pub(crate) fn holes(column: u64) -> u64 {
    !column & column.wrapping_neg()
}

fn ones(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (bits != 0).then_some(bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        index
    })
}
