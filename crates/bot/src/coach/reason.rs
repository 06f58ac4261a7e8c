//! Why one placement is worse than another.

use tetris_core::{Piece, Spin};

use super::outcome::{Outcome, Start};
use crate::Aim;

/// A stack this tall, with the garbage that waits, is in danger.
const DANGER: i32 = 12;

/// The plainest fault that a placement has and the better one has not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reason {
    TopsOut,
    MissesAPerfectClear,
    WastesTheSlot,
    CoversTheGarbageHole,
    CoversTheWell,
    LeavesAHole,
    LeavesAnOverhang,
    LetsGarbageIn,
    MissesASpin,
    MissesFourRows,
    BreaksBackToBack,
    MissesASlot,
    LeavesAHoleCovered,
    BreaksTheCombo,
    WastesTheT,
    BurnsRows,
    BuriesAHole,
    NeedsAnI,
    StacksTooHigh,
    MissesAClear,
    RoughensTheStack,
    /// Nothing shows at once: the difference is in what the next pieces can do.
    SuitsTheQueueWorse,
}

impl Reason {
    /// A few words in lower case, whose subject is the placement.
    pub const fn text(self) -> &'static str {
        match self {
            Self::TopsOut => "leads to a top-out",
            Self::MissesAPerfectClear => "misses a perfect clear",
            Self::WastesTheSlot => "wastes the T-slot",
            Self::CoversTheGarbageHole => "covers the garbage hole",
            Self::CoversTheWell => "covers the well",
            Self::LeavesAHole => "leaves a hole",
            Self::LeavesAnOverhang => "leaves an overhang",
            Self::LetsGarbageIn => "lets the garbage in",
            Self::MissesASpin => "misses a T-spin",
            Self::MissesFourRows => "misses a tetris",
            Self::BreaksBackToBack => "breaks back-to-back",
            Self::MissesASlot => "misses a T-spin setup",
            Self::LeavesAHoleCovered => "could have fixed a hole",
            Self::BreaksTheCombo => "breaks the combo",
            Self::WastesTheT => "wastes the T",
            Self::BurnsRows => "clears for little attack",
            Self::BuriesAHole => "buries a hole deeper",
            Self::NeedsAnI => "leaves a gap for an I only",
            Self::StacksTooHigh => "stacks too high",
            Self::MissesAClear => "misses a clear",
            Self::RoughensTheStack => "leaves a rough surface",
            Self::SuitsTheQueueWorse => "suits the next pieces less",
        }
    }
}

pub(super) fn why(start: &Start, ours: &Outcome, best: &Outcome) -> Reason {
    let (attacks, digs) = (start.aim == Aim::Attack, start.aim == Aim::Dig);
    let spins = |it: &Outcome| it.clear.spin == Spin::Full && it.clear.rows > 0;
    let sends_less = attacks && ours.clear.attack() < best.clear.attack();
    let loses_slot = attacks && !ours.has_slot && !(spins(ours) && ours.clear.rows >= 2);
    let had_slot = start.has_slot();
    let only_best_clears = ours.clear.rows == 0 && best.clear.rows > 0;
    let burns = attacks && (1..4).contains(&ours.clear.rows) && ours.clear.spin == Spin::None;
    let keeps_back_to_back = start.chain.back_to_back() && best.chain.back_to_back();
    let spends_t = attacks && ours.piece == Piece::T && !spins(ours);
    let covers_garbage = ours.covers_garbage_hole && !best.covers_garbage_hole;
    let is_in_danger = ours.height + start.waiting as i32 > DANGER;

    // The first that holds is given.
    let faults = [
        (Reason::MissesAPerfectClear, sends_less && best.clear.perfect),
        (Reason::WastesTheSlot, had_slot && loses_slot && (best.has_slot || spins(best))),
        (Reason::WastesTheSlot, sends_less && spins(ours) && spins(best)),
        (Reason::CoversTheGarbageHole, digs && covers_garbage),
        (Reason::CoversTheWell, ours.covers_well && !best.covers_well),
        (Reason::LeavesAHole, ours.new_holes > best.new_holes),
        (Reason::LeavesAnOverhang, ours.new_overhangs > best.new_overhangs + best.new_holes),
        (Reason::LetsGarbageIn, start.waiting > 0 && only_best_clears),
        (Reason::MissesASpin, sends_less && spins(best)),
        (Reason::MissesFourRows, sends_less && best.clear.rows == 4),
        (Reason::BreaksBackToBack, burns && keeps_back_to_back),
        (Reason::MissesASlot, loses_slot && !spins(ours) && best.has_slot),
        (Reason::BreaksTheCombo, attacks && start.chain.combo() >= 2 && only_best_clears),
        (Reason::CoversTheGarbageHole, covers_garbage),
        (Reason::MissesAClear, digs && only_best_clears),
        (Reason::LeavesAHoleCovered, best.covered < ours.covered.min(start.covered())),
        (Reason::BurnsRows, burns && best.clear.rows == 0 && !is_in_danger),
        (Reason::NeedsAnI, ours.pits > best.pits.max(1)),
        (Reason::StacksTooHigh, is_in_danger && ours.height > best.height),
        (Reason::MissesAClear, (!attacks || is_in_danger) && only_best_clears),
        (Reason::BuriesAHole, digs && ours.burying > best.burying),
        (Reason::RoughensTheStack, ours.roughness >= best.roughness + 4),
        (Reason::WastesTheT, spends_t && best.piece != Piece::T),
        (Reason::BuriesAHole, ours.burying >= best.burying + 2),
        (Reason::RoughensTheStack, ours.roughness >= best.roughness + 2),
    ];
    faults.into_iter().find(|&(_, holds)| holds).map_or(Reason::SuitsTheQueueWorse, |it| it.0)
}
