//! How fast a finger moves.

use std::collections::VecDeque;
use std::time::Duration;

use crate::geometry::Vec2;

/// Speed is measured over this long. Less would be too few frames.
pub(super) const MEASURED_OVER: Duration = Duration::from_millis(100);

pub(super) struct VelocityTracker {
    /// Never empty. The first is where the finger was when the measured time began.
    places: VecDeque<(Duration, Vec2)>,
}

impl VelocityTracker {
    pub(super) fn new(at: Vec2, time: Duration) -> Self {
        Self { places: VecDeque::from([(time, at)]) }
    }

    pub(super) fn add(&mut self, at: Vec2, time: Duration) {
        self.places.push_back((time, at));
        while self.places.get(1).is_some_and(|&(second, _)| second + MEASURED_OVER <= time) {
            self.places.pop_front();
        }
    }

    pub(super) fn last(&self) -> Vec2 {
        self.places[self.places.len() - 1].1
    }

    /// In pixels a second.
    pub(super) fn velocity(&self) -> Vec2 {
        (self.last() - self.places[0].1) / MEASURED_OVER.as_secs_f32()
    }
}
