//! A seat's calls, as the server has passed them on. They arrive in batches, so they are shown a
//! moment late, which is smooth.

use tetris_core::{Event, Micros};

use crate::limits::SECOND;

#[derive(Clone, Debug)]
pub(super) struct RemoteCalls {
    pub(super) events: Vec<Event>,
    pub(super) until: Micros,
    /// How much play it aims to have waiting when calls arrive.
    buffer: Micros,
    /// It showed the game time `shown` at the real time `since`.
    shown: Micros,
    since: Micros,
}

impl RemoteCalls {
    pub(super) fn new(buffer: Micros) -> Self {
        Self { events: Vec::new(), until: 0, buffer, shown: 0, since: 0 }
    }

    /// Runs a little slower, or up to twice as fast, to get back to that buffer without a jump.
    pub(super) fn time(&self, now: Micros) -> Micros {
        let speed = SECOND + (self.until - self.shown) - self.buffer;
        let run = now.saturating_sub(self.since).saturating_mul(speed) / SECOND;
        self.shown.saturating_add(run).min(self.until)
    }

    pub(super) fn add(&mut self, now: Micros, events: &[Event], until: Micros) {
        self.shown = self.time(now);
        self.since = now;
        self.events.extend(events);
        self.until = until;
        // With this much waiting, it jumps ahead.
        if self.until - self.shown > self.buffer + SECOND {
            self.shown = self.until - self.buffer;
        }
    }
}
