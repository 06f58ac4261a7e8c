//! An opener's stages, and the goal of building them in turn.

use tetris_core::{Piece, Spin};

use crate::bitboard::Bitboard;
use crate::book::Stage;
use crate::solve::{Goal, Outlook, PerfectClearGoal, Step};
use crate::{Opener, Placement};

/// The pieces that empty the well after the perfect-clear opener's first bag.
const TO_A_PERFECT_CLEAR: usize = 3;
/// More than any other difference between two placements.
const GAP_RANK: i32 = 10_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Outline {
    stages: Vec<Stage>,
    ends_in_a_perfect_clear: bool,
}

impl Outline {
    pub(super) fn of(opener: &Opener, mirrored: bool) -> Self {
        let stages = opener.stages.iter().map(|picture| Stage::read(picture, mirrored)).collect();
        Self { stages, ends_in_a_perfect_clear: opener.ends_in_a_perfect_clear }
    }

    /// The stage that is being built once so many pieces have landed, and how many are its own.
    fn stage(&self, mut placed: usize) -> Option<(&Stage, usize)> {
        for stage in &self.stages {
            if placed < stage.placements.len() {
                return Some((stage, placed));
            }
            placed -= stage.placements.len();
        }
        None
    }

    /// What the present stage still lacks.
    pub(super) fn missing(&self, well: &Bitboard, placed: usize) -> Vec<Placement> {
        let all = self.stage(placed).map_or(&[][..], |(stage, _)| &stage.placements);
        all.iter().copied().filter(|placement| !is_in(well, *placement)).collect()
    }

    /// Whether this is a well that so many pieces of the outline leave.
    fn allows(&self, well: &Bitboard, placed: usize) -> bool {
        let mut wanted;
        if let Some((stage, own)) = self.stage(placed) {
            let built: Vec<_> = stage.placements.iter().filter(|it| is_in(well, **it)).collect();
            wanted = stage.base;
            built.iter().for_each(|placement| _ = wanted.land(**placement));
            return built.len() == own && wanted == *well;
        }
        let last = &self.stages[self.stages.len() - 1];
        wanted = last.base;
        last.placements.iter().for_each(|placement| _ = wanted.land(*placement));
        wanted == *well
    }

    /// The pieces that it places, with those after its last stage.
    pub(super) fn all_pieces(&self) -> usize {
        self.pieces() + if self.ends_in_a_perfect_clear { TO_A_PERFECT_CLEAR } else { 0 }
    }

    fn pieces(&self) -> usize {
        self.stages.iter().map(|stage| stage.placements.len()).sum()
    }
}

fn is_in(well: &Bitboard, placement: Placement) -> bool {
    placement.cells().into_iter().all(|cell| well.is_filled(cell))
}

/// Build the rest of an outline. Its T-spins need no check: only a turn gets a T into those slots.
pub(super) struct OutlineGoal {
    outline: Outline,
    /// The pieces that had landed when the search began.
    placed: usize,
    finish: PerfectClearGoal,
}

impl OutlineGoal {
    pub(super) fn new(outline: Outline, placed: u32, lines: u32) -> Self {
        Self {
            outline,
            placed: placed as usize,
            finish: PerfectClearGoal::new(4_u32.saturating_sub(lines)),
        }
    }
}

impl Goal for OutlineGoal {
    fn rank(&self, from: &Step, placement: Placement) -> Option<i32> {
        let rank = match self.outline.stage(self.placed + from.placed) {
            Some((stage, _)) => {
                stage.placements.contains(&placement.with_spin(Spin::None)).then(|| placement.top())
            }
            None => self.finish.rank(from, placement),
        };
        // A hint that hangs over a gap looks as if it were in mid-air, so those come last.
        Some(rank? + GAP_RANK * from.well.gaps_under(placement))
    }

    fn outlook(&mut self, step: &Step, coming: &[Piece], work: &mut u32) -> Outlook {
        let (placed, drawn) = (self.placed + step.placed, self.outline.pieces());
        if placed <= drawn && !self.outline.allows(&step.well, placed) {
            Outlook::Hopeless
        } else if placed < drawn {
            Outlook::Open
        } else if self.outline.ends_in_a_perfect_clear {
            self.finish.outlook(step, coming, work)
        } else if placed == drawn {
            Outlook::Reached
        } else {
            Outlook::Hopeless
        }
    }
}
