//! Where a finger has just been, to tell how fast it moves.

use std::collections::VecDeque;
use std::time::Duration;

use crate::geometry::Vec2;

/// Speed is measured over this long. Less would be too few frames.
pub(super) const LATELY: Duration = Duration::from_millis(100);

struct Sample {
    time: Duration,
    at: Vec2,
}

pub(super) struct Trail {
    /// The first is where the finger was when `LATELY` began, or where it came down.
    samples: VecDeque<Sample>,
    last: Vec2,
}

impl Trail {
    pub(super) fn new(at: Vec2, time: Duration) -> Self {
        Self { samples: VecDeque::from([Sample { time, at }]), last: at }
    }

    pub(super) fn add(&mut self, at: Vec2, time: Duration) {
        self.samples.push_back(Sample { time, at });
        self.last = at;
        while self.samples.get(1).is_some_and(|second| second.time + LATELY <= time) {
            self.samples.pop_front();
        }
    }

    pub(super) fn last(&self) -> Vec2 {
        self.last
    }

    /// In pixels a second.
    pub(super) fn velocity(&self) -> Vec2 {
        let earlier = self.samples.front().map_or(self.last, |sample| sample.at);
        (self.last - earlier) / LATELY.as_secs_f32()
    }
}
