//! One line that shows how far a long run has got.

use std::fmt::Arguments;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

const GAP: Duration = Duration::from_millis(100);

/// Writes to stderr, and only if that is a terminal. The line goes when this is dropped.
pub(super) struct Progress {
    due: Option<Instant>,
    width: usize,
}

impl Progress {
    pub(super) fn new() -> Self {
        Self { due: io::stderr().is_terminal().then(Instant::now), width: 0 }
    }

    pub(super) fn show(&mut self, line: Arguments) {
        if self.due.is_some_and(|due| due <= Instant::now()) {
            self.due = Some(Instant::now() + GAP);
            self.write(&line.to_string());
        }
    }

    pub(super) fn clear(&mut self) {
        if self.width > 0 {
            self.write("");
        }
    }

    fn write(&mut self, line: &str) {
        _ = write!(io::stderr(), "{line:0$}\r", self.width);
        self.width = line.len();
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.clear();
    }
}
