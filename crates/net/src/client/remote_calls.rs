//! Another player's calls. They arrive in batches, so they are shown a moment late, which is smooth.

use tetris_core::{Event, Micros};

use crate::limits::{MILLISECOND, SECOND};

/// How much play it aims to have waiting when calls arrive: two batches.
const BUFFER: Micros = 250 * MILLISECOND;
/// With more than this waiting, it jumps ahead.
const MOST_BUFFERED: Micros = 1_250 * MILLISECOND;

#[derive(Clone, Debug, Default)]
pub(super) struct RemoteCalls {
    pub(super) events: Vec<Event>,
    pub(super) until: Micros,
    /// It showed the game time `shown` at the real time `since`.
    shown: Micros,
    since: Micros,
}

impl RemoteCalls {
    /// Runs up to a quarter slower or twice as fast, to get back to that buffer without a jump.
    pub(super) fn time(&self, now: Micros) -> Micros {
        let speed = SECOND + (self.until - self.shown) - BUFFER;
        let run = now.saturating_sub(self.since).saturating_mul(speed) / SECOND;
        self.shown.saturating_add(run).min(self.until)
    }

    pub(super) fn add(&mut self, now: Micros, events: &[Event], until: Micros) {
        self.shown = self.time(now);
        self.since = now;
        for event in events {
            // Whatever a server says, a recording is in order of time.
            self.until = self.until.max(event.at);
            self.events.push(Event { at: self.until, ..*event });
        }
        self.until = self.until.max(until);
        if self.until - self.shown > MOST_BUFFERED {
            self.shown = self.until - BUFFER;
        }
    }

    /// Takes what it lacks from a whole recording.
    pub(super) fn catch_up(&mut self, now: Micros, events: &[Event], until: Micros) {
        self.add(now, events.get(self.events.len()..).unwrap_or_default(), until);
    }
}
