//! A clock for shells.

use std::time::{Duration, Instant, SystemTime};

/// The time to give the app: it never runs backwards, and it jumps when the machine has slept.
///
/// `Instant` stands still during a suspend on Linux and macOS, so the app would not notice one,
/// and the game would run on as the lid opens.
#[derive(Clone, Debug)]
pub struct Clock {
    last: (Instant, SystemTime),
    elapsed: Duration,
}

impl Clock {
    /// Starts at zero.
    pub fn start() -> Self {
        Self { last: (Instant::now(), SystemTime::now()), elapsed: Duration::ZERO }
    }

    /// The time since the start.
    pub fn now(&mut self) -> Duration {
        self.reading(Instant::now(), SystemTime::now())
    }

    fn reading(&mut self, instant: Instant, date: SystemTime) -> Duration {
        let (last_instant, last_date) = std::mem::replace(&mut self.last, (instant, date));
        let awake = instant - last_instant;
        let by_the_date = date.duration_since(last_date).unwrap_or_default();
        self.elapsed +=
            if by_the_date > awake + Duration::from_secs(2) { by_the_date } else { awake };
        self.elapsed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_suspend_counts_and_a_date_set_back_does_not() {
        let mut clock = Clock::start();
        let ((instant, date), secs) = (clock.last, Duration::from_secs);
        assert_eq!(clock.reading(instant + secs(1), date + secs(2)), secs(1));
        assert_eq!(clock.reading(instant + secs(2), date + secs(602)), secs(601));
        assert_eq!(clock.reading(instant + secs(3), date), secs(602));
    }
}
