//! How a placement left the player worse off, if it did.
//!
//! Each kind of harm shows on the board, is one that the better move avoids, and was not made
//! good by the pieces that the player went on to place. A matter of taste is none of these.

use tetris_core::{Cell, Clear, Spin};

use super::outcome::{Outcome, Start, covered_squares};
use super::rating::{BLUNDER, INACCURACY, MISTAKE, MOST_COST};
use super::reason::Reason;
use super::sequel::{Fate, Sequel, is_a_spin_clear};
use crate::bitboard::{Bitboard, height};
use crate::{Aim, Placement};

/// A stack this tall, with the garbage that waits, is in danger, and one this low is safe again.
const DANGER: i32 = 15;
const SAFETY: i32 = 12;
/// The pieces in which a player must make good a risk or a loss for it not to count.
const SOON: usize = 5;
/// A hole that takes so many pieces to mend is a mistake, and one that takes so many a blunder.
const SLOW_TO_MEND: usize = 3;
const LASTING: usize = 10;
const A_BAG: usize = 7;
/// In rows of steps between columns: an upright piece on flat ground, or more.
const ROUGHER: i32 = 4;
/// A spin that makes use of a hole within so many pieces was the plan.
const PLANNED: usize = 6;
/// The pieces that follow the first of a perfect clear of four rows.
const TO_A_PERFECT_CLEAR: usize = 9;
/// A garbage hole under more rows than this is out of reach for now, whatever goes on top.
const WITHIN_REACH: i32 = 8;

pub(super) struct Harm {
    pub(super) reason: Reason,
    /// The most that it can cost.
    pub(super) size: u32,
    /// Where to look.
    pub(super) marks: Vec<Cell>,
}

/// A move, and the best that the search can make of it with the previews.
pub(super) struct Prospect {
    pub(super) now: Outcome,
    /// The well at the end of that sequence. `None` if every one tops out.
    end: Option<Bitboard>,
}

impl Prospect {
    pub(super) fn new(start: &Start, sequence: &[Placement], is_lost: bool) -> Self {
        let mut end = start.well;
        sequence.iter().for_each(|&placement| _ = end.land(placement));
        Self { now: Outcome::of(start, sequence[0]), end: (!is_lost).then_some(end) }
    }
}

/// The move played and the better one, side by side.
pub(super) struct Evidence<'a> {
    pub(super) start: &'a Start,
    pub(super) played: Prospect,
    pub(super) better: Prospect,
    pub(super) sequel: &'a Sequel,
    /// How much less the search makes of the played move.
    pub(super) regret: u32,
}

impl Evidence<'_> {
    /// The greatest, and of equals the plainest.
    pub(super) fn harm(&self) -> Option<Harm> {
        // The way to a perfect clear is often ugly, and nothing of it stays.
        if self.sequel.has_clear(TO_A_PERFECT_CLEAR, |clear| clear.perfect) {
            return None;
        }
        let harms = [
            self.broken_back_to_back(),
            self.gap_for_an_i(),
            self.rough_surface(),
            self.buried_hole(),
            self.danger(),
            self.covered_squares(),
            self.lost_slot(),
            self.missed_perfect_clear(),
            self.top_out(),
        ];
        harms.into_iter().flatten().max_by_key(|harm| harm.size)
    }

    /// How many more squares it covers than the better move does.
    pub(super) fn extra_covered(&self) -> usize {
        self.played.now.covered.len().saturating_sub(self.better.now.covered.len())
    }

    fn of_the_piece(&self, reason: Reason, size: u32) -> Harm {
        Harm { reason, size, marks: self.played.now.placement.cells().to_vec() }
    }

    fn is_in_danger(&self) -> bool {
        self.start.well.height() + self.start.waiting > SAFETY
    }

    /// How much taller the stack ends up than after the better move.
    fn extra_height(&self) -> i32 {
        let ends = self.played.end.zip(self.better.end);
        ends.map_or(0, |(played, better)| played.height() - better.height())
    }

    fn top_out(&self) -> Option<Harm> {
        let is_lost = self.played.end.is_none() && self.sequel.pieces() <= SOON;
        is_lost.then(|| self.of_the_piece(Reason::TopsOut, MOST_COST))
    }

    fn danger(&self) -> Option<Harm> {
        let (played, better) = (&self.played.now, &self.better.now);
        let cancelled = |it: &Outcome| self.start.waiting.min(it.clear.attack() as i32);
        let reach = |it: &Outcome| it.after.height() + self.start.waiting - cancelled(it);
        let came_down = self.sequel.lowest_stack(SOON).is_some_and(|height| height <= SAFETY)
            || self.sequel.has_clear(2, is_hard);
        if reach(played) < DANGER || reach(played) < reach(better) + 2 || came_down {
            return None;
        }
        let reason = if cancelled(better) > cancelled(played) {
            Reason::LetsGarbageIn
        } else {
            Reason::StacksTooHigh
        };
        let size = if self.extra_height() >= 3 { BLUNDER - 1 } else { MISTAKE - 1 };
        (!is_hard(&played.clear)).then(|| self.of_the_piece(reason, size))
    }

    fn covered_squares(&self) -> Option<Harm> {
        let played = &self.played.now;
        if self.extra_covered() == 0 || is_hard(&played.clear) {
            return None;
        }
        let is_shut = !played.is_an_overhang;
        // Good play can mend nearly anything, so that excuses only a single square.
        let is_slight = played.covered.len() == 1;
        if is_slight
            && self.start.is_in_the_opening
            && self.sequel.has_clear(PLANNED, is_a_spin_clear)
        {
            return None;
        }
        let size = match self.sequel.fate(played.covered.clone(), played.lids.clone()) {
            Fate::Used(..=PLANNED) => return None,
            Fate::Used(_) if self.start.is_in_the_opening && self.regret < MISTAKE => {
                return None;
            }
            Fate::Used(_) | Fate::Mended(..=1) if is_slight => return None,
            Fate::Mended(..SLOW_TO_MEND) if is_slight => MISTAKE - 1,
            Fate::Stayed(LASTING..) if is_shut => MOST_COST - 1,
            Fate::Stayed(_) if played.covered.len() > 1 => MOST_COST - 1,
            Fate::Used(_) | Fate::Mended(_) | Fate::Stayed(_) => BLUNDER - 1,
        };
        let reason = played.reason_for_covering(self.start);
        Some(Harm { reason, size, marks: played.covered.clone() })
    }

    /// Squares over the garbage hole, which the player then took long to clear away.
    fn buried_hole(&self) -> Option<Harm> {
        let (hole, played) = (self.start.garbage_hole?, &self.played.now);
        if played.squares_over(hole) <= self.better.now.squares_over(hole) || is_hard(&played.clear)
        {
            return None;
        }
        if played.placement.top() - hole.1 > WITHIN_REACH && self.start.aim != Aim::Dig {
            return None;
        }
        let size = match self.sequel.fate(vec![hole], played.placement.cells().to_vec()) {
            Fate::Mended(pieces) | Fate::Stayed(pieces) if pieces >= SLOW_TO_MEND => BLUNDER - 1,
            // A dig is measured in rows, so there every piece counts.
            Fate::Mended(2..) | Fate::Stayed(_) if self.start.aim == Aim::Dig => BLUNDER - 1,
            _ => return None,
        };
        // A stack that is built for spins stands over the garbage on purpose.
        let has_paid = self.start.aim.values_hard_clears() && self.sequel.has_clear(SOON, is_hard);
        (!has_paid).then(|| Harm { reason: Reason::BuriesAHole, size, marks: vec![hole] })
    }

    /// In versus, steps that the better move avoids, after which no real attack came.
    fn rough_surface(&self) -> Option<Harm> {
        let is_rougher = self.played.now.roughness() >= self.better.now.roughness() + ROUGHER;
        let is_idle = self.sequel.pieces() >= A_BAG && !self.sequel.has_clear(A_BAG, is_hard);
        let counts = self.start.aim == Aim::Attack && self.played.now.clear.rows == 0;
        (is_rougher && is_idle && counts)
            .then(|| self.of_the_piece(Reason::RoughensTheStack, MISTAKE - 1))
    }

    /// A second one, which the player then had to cover.
    fn gap_for_an_i(&self) -> Option<Harm> {
        let (pits, fewer) = (self.played.now.pits(), self.better.now.pits());
        if pits.len() <= fewer.len().max(1) || self.played.now.clear.rows > 0 {
            return None;
        }
        let x = pits.into_iter().find(|x| !fewer.contains(x) && self.sequel.covers(*x, SOON))?;
        let floor = height(self.start.well.0[x]).max(height(self.played.now.after.0[x]));
        let marks = (floor..floor + 3).map(|y| (x as i32, y)).collect();
        Some(Harm { reason: Reason::NeedsAnI, size: MISTAKE - 1, marks })
    }

    fn lost_slot(&self) -> Option<Harm> {
        let (played, better) = (&self.played.now, &self.better.now);
        let is_a_big_spin = |clear: &Clear| clear.spin == Spin::Full && clear.rows >= 2;
        let keeps = |it: &Outcome| it.has_slot || is_a_big_spin(&it.clear);
        let is_lost = !self.start.slot.is_empty() && keeps(better) && !keeps(played);
        if !is_lost || self.sequel.has_clear(SOON, is_a_big_spin) {
            return None;
        }
        let has_an_excuse = is_hard(&played.clear) || self.is_in_danger();
        let size = if has_an_excuse { MISTAKE - 1 } else { BLUNDER - 1 };
        Some(Harm { reason: Reason::WastesTheSlot, size, marks: self.start.slot.clone() })
    }

    fn missed_perfect_clear(&self) -> Option<Harm> {
        let is_missed = self.start.aim.values_hard_clears()
            && self.better.now.clear.perfect
            && !self.played.now.clear.perfect
            && !self.sequel.has_clear(SOON, |clear| clear.perfect);
        let marks = self.better.now.placement.cells().to_vec();
        is_missed.then_some(Harm { reason: Reason::MissesAPerfectClear, size: BLUNDER - 1, marks })
    }

    /// With a clear that neither opens a hole nor starts a combo.
    fn broken_back_to_back(&self) -> Option<Harm> {
        let (start, played) = (self.start, &self.played.now);
        let is_broken = start.aim.values_hard_clears()
            && start.chain.back_to_back()
            && self.better.now.chain.back_to_back()
            && !played.chain.back_to_back();
        let has_a_purpose = self.is_in_danger()
            || covered_squares(&start.well) > 0
            || self.sequel.has_clear(1, |clear| clear.rows > 0);
        (is_broken && !has_a_purpose)
            .then(|| self.of_the_piece(Reason::BreaksBackToBack, INACCURACY + 50))
    }
}

fn is_hard(clear: &Clear) -> bool {
    clear.perfect || clear.rows == 4 || (clear.spin != Spin::None && clear.rows > 0)
}
