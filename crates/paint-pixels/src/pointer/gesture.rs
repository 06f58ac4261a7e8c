//! Steering with a finger on the wells: drag to move, tap to turn, flick to drop or hold.

use std::time::Duration;

use tetris_core::Steer;

use super::velocity::{MEASURED_OVER, VelocityTracker};
use crate::geometry::Vec2;

/// In points: the piece follows a drag square for square, but no more nervously than this.
const SHORTEST_STEP: f32 = 18.0;
/// In points a second.
const FLICK_SPEED: f32 = 350.0;
/// A finger that rests for longer has changed its mind.
const LONGEST_TAP: Duration = Duration::from_millis(400);

pub(super) struct Gesture {
    /// Where the finger was at the last step.
    anchor: Vec2,
    /// In pixels, and pixels a second.
    step: f32,
    flick_speed: f32,
    /// Since when it has been going up or down in earnest.
    vertical_since: Option<Duration>,
}

impl Gesture {
    pub(super) fn new(at: Vec2, cell: f32, density: f32) -> Self {
        let step = cell.max(SHORTEST_STEP * density);
        Self { anchor: at, step, flick_speed: FLICK_SPEED * density, vertical_since: None }
    }

    /// A finger moves along one axis at a time, so that a crooked flick drops where it was aimed.
    pub(super) fn drag(&mut self, tracker: &VelocityTracker, now: Duration) -> Vec<Steer> {
        let at = tracker.last();
        let velocity = tracker.velocity();
        if velocity.x.abs() >= velocity.y.abs() {
            self.vertical_since = None;
            let steps = ((at.x - self.anchor.x) / self.step).trunc();
            self.anchor.x += steps * self.step;
            self.anchor.y = at.y;
            let steer = if steps < 0.0 { Steer::Left } else { Steer::Right };
            return vec![steer; steps.abs() as usize];
        }
        // A slow drag wavers, and must not lose its way sideways at each tremor.
        if velocity.y.abs() > self.flick_speed / 4.0 {
            self.anchor.x = at.x;
            self.vertical_since.get_or_insert(now);
        } else {
            self.vertical_since = None;
        }
        // A flick must not soft-drop first: that could land the piece, and drop the next one.
        let is_too_soon_to_tell =
            self.vertical_since.is_some_and(|since| now < since + MEASURED_OVER);
        if velocity.y < 0.0 || velocity.y >= self.flick_speed {
            self.anchor.y = at.y;
        } else if at.y - self.anchor.y >= self.step && !is_too_soon_to_tell {
            self.anchor = at;
            return vec![Steer::SoftDrop];
        }
        Vec::new()
    }

    /// What lifting the finger does after a drag.
    pub(super) fn flick(&self, tracker: &VelocityTracker) -> Option<Steer> {
        let velocity = tracker.velocity();
        let is_flick = velocity.y.abs() >= self.flick_speed.max(1.5 * velocity.x.abs());
        is_flick.then_some(if velocity.y > 0.0 { Steer::HardDrop } else { Steer::Hold })
    }

    /// What lifting a finger does that has not moved.
    pub(super) fn tap(held_for: Duration) -> Option<Steer> {
        (held_for <= LONGEST_TAP).then_some(Steer::Clockwise)
    }
}
