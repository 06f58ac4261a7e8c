//! The server's game clock for one round.

use tetris_core::Micros;

use crate::limits::COUNTDOWN;
use crate::message::FromServer;

pub(super) struct Clock {
    /// While it runs, it shows the game time `from` at the real time `starts`.
    from: Micros,
    starts: Micros,
    is_halted: bool,
    /// The latest time that it showed before a halt. It may then go on from an earlier one.
    furthest: Micros,
}

impl Clock {
    pub(super) fn new(now: Micros) -> Self {
        Self { from: 0, starts: now + COUNTDOWN, is_halted: false, furthest: 0 }
    }

    /// `None` while it is halted.
    pub(super) fn time(&self, now: Micros) -> Option<Micros> {
        (!self.is_halted).then(|| self.from + now.saturating_sub(self.starts))
    }

    pub(super) fn is_counting_down(&self, now: Micros) -> bool {
        now < self.starts
    }

    /// The latest game time that it has ever shown.
    pub(super) fn furthest(&self, now: Micros) -> Micros {
        self.furthest.max(self.time(now).unwrap_or(0))
    }

    pub(super) fn halt(&mut self, now: Micros) {
        self.furthest = self.furthest(now);
        self.is_halted = true;
    }

    /// Goes on from a game time, after a countdown.
    pub(super) fn resume(&mut self, now: Micros, from: Micros) {
        *self = Self { from, furthest: self.furthest, ..Self::new(now) };
    }

    /// `None` while it is halted.
    pub(super) fn run_message(&self, now: Micros) -> Option<FromServer> {
        Some(FromServer::Run { from: self.time(now)?, wait: self.starts.saturating_sub(now) })
    }
}
