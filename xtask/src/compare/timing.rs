//! Timing a program from outside.

use std::process::Command;
use std::time::Instant;

use anyhow::{Result, ensure};

use crate::run::Run;

/// The quickest run of a command.
pub(super) struct Timing {
    /// On the wall clock.
    pub(super) seconds: f64,
    pub(super) output: String,
}

/// Runs the commands in turn, so that a busy spell slows them alike. Each must print the same every
/// time, or its runs did not do the same work.
pub(super) fn best_of<const N: usize>(
    runs: u32,
    command: impl Fn(usize) -> Result<Command>,
) -> Result<[Timing; N]> {
    let mut best: [Timing; N] =
        std::array::from_fn(|_| Timing { seconds: f64::INFINITY, output: String::new() });
    for run in 0..runs {
        for (index, timing) in best.iter_mut().enumerate() {
            let mut command: Command = command(index)?;
            let began: Instant = Instant::now();
            let output: String = command.read()?;
            timing.seconds = timing.seconds.min(began.elapsed().as_secs_f64());
            ensure!(run == 0 || output == timing.output, "{command:?} changed its answer");
            timing.output = output;
        }
    }
    Ok(best)
}
