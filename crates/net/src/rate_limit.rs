//! A limit on how much may arrive, which allows for what piles up behind a stall.

use tetris_core::Micros;

use crate::limits::SECOND;

/// So much a second on average, and so much at once.
#[derive(Clone, Debug)]
pub struct RateLimit {
    a_second: u64,
    at_once: u64,
    /// When all that has arrived would have been allowed at the average rate.
    paid_at: Micros,
}

impl RateLimit {
    /// It starts with nothing used.
    pub fn new(a_second: u64, at_once: u64) -> Self {
        Self { a_second, at_once, paid_at: 0 }
    }

    /// Counts an amount. False if that is over the limit.
    pub fn allows(&mut self, now: Micros, amount: u64) -> bool {
        let time_for = |amount: u64| amount.saturating_mul(SECOND) / self.a_second;
        self.paid_at = self.paid_at.max(now).saturating_add(time_for(amount));
        self.paid_at - now <= time_for(self.at_once)
    }
}
