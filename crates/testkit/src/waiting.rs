//! Waiting for something that happens in real time.

use std::thread::sleep;
use std::time::{Duration, Instant};

/// Longer than a busy machine needs. Only a test that fails waits so long.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// Tries until it gets something, or gives up with `None`. It suits attempts that are costly.
pub fn patiently<T>(mut attempt: impl FnMut() -> Option<T>) -> Option<T> {
    retry(Duration::from_millis(50), || attempt().ok_or(())).ok()
}

/// Tries until it gets something. If it gives up, it panics with what the last attempt saw.
#[track_caller]
pub fn eventually<T>(attempt: impl FnMut() -> Result<T, String>) -> T {
    match retry(Duration::from_millis(5), attempt) {
        Ok(found) => found,
        Err(seen) => panic!("gave up waiting:\n{seen}"),
    }
}

fn retry<T, E>(gap: Duration, mut attempt: impl FnMut() -> Result<T, E>) -> Result<T, E> {
    let start = Instant::now();
    loop {
        let result = attempt();
        if result.is_ok() || start.elapsed() >= PATIENCE {
            return result;
        }
        sleep(gap);
    }
}
