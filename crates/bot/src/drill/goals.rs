//! The goals of a T-spin and of a combo.

use tetris_core::{Piece, Spin};

use crate::Placement;
use crate::solve::{Goal, Outlook, Step};

/// Clear at least so many rows with a full T-spin.
pub(super) struct SpinGoal {
    pub(super) rows: u32,
}

impl Goal for SpinGoal {
    fn rank(&self, _: &Step, placement: Placement) -> Option<i32> {
        match placement.piece() {
            Piece::T => (placement.spin() == Spin::Full).then_some(0),
            _ => Some(placement.top()),
        }
    }

    fn outlook(&mut self, step: &Step, coming: &[Piece], _: &mut u32) -> Outlook {
        if step.last.is_some_and(|(last, rows)| last.spin() == Spin::Full && rows >= self.rows) {
            Outlook::Reached
        } else if step.spare == Some(Piece::T) || coming.contains(&Piece::T) {
            Outlook::Open
        } else {
            Outlook::Hopeless
        }
    }
}

/// Clear a row with each of so many pieces.
pub(super) struct ComboGoal {
    pub(super) pieces: usize,
}

impl Goal for ComboGoal {
    fn rank(&self, from: &Step, placement: Placement) -> Option<i32> {
        let mut well = from.well;
        (well.land(placement) > 0).then(|| placement.top())
    }

    fn outlook(&mut self, step: &Step, _: &[Piece], _: &mut u32) -> Outlook {
        if step.placed == self.pieces { Outlook::Reached } else { Outlook::Open }
    }
}
