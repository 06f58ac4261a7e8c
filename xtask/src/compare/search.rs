//! The speed of the search, by a game in which every move judges the same number of placements.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::builds::{Builds, Pair};
use super::solo::{self, Outcome};
use super::table::Row;
use super::timing::{Timing, best_of};

const PIECES: u32 = 200;
const NODES: u32 = 100_000;

pub(super) fn measure(builds: &Builds, runs: u32) -> Result<Vec<Row>> {
    let programs: Pair<PathBuf> = builds.programs("cli")?;
    eprintln!("Timing the search.");
    let flags: String = format!("--count {PIECES} --nodes {NODES}");
    let timings: Pair<Timing> = best_of(runs, |build| Ok(solo::command(&programs[build], &flags)))?;
    for (timing, program) in timings.iter().zip(&programs) {
        let placed: u32 = serde_json::from_str::<Outcome>(&timing.output)?.placed;
        ensure!(placed == PIECES, "{} topped out after {placed} pieces", program.display());
    }
    let positions: f64 = f64::from(PIECES) * f64::from(NODES);
    Ok(vec![Row {
        work: format!("Search in `solo {flags}`, million positions a second"),
        figures: timings.map(|timing| positions / timing.seconds / 1e6),
        decimals: 1,
        targets: ["Ratio 1.5", "2"],
    }])
}
