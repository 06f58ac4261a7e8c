//! The rows that the bot sends for each piece, alone and on a budget of time.

use std::path::PathBuf;

use anyhow::Result;

use super::builds::{Builds, Pair};
use super::solo::{self, Outcome};
use super::table::Row;
use crate::run::Run;

const PIECES: u32 = 600;
const THINK_MS: u32 = 50;
const SEEDS: u32 = 4;

pub(super) fn measure(builds: &Builds) -> Result<Vec<Row>> {
    let programs: Pair<PathBuf> = builds.programs("cli")?;
    let flags: String = format!("--count {PIECES} --think-ms {THINK_MS}");
    let mut rows_sent: Pair<u32> = [0, 0];
    for seed in 1..=SEEDS {
        for (program, sum) in programs.iter().zip(&mut rows_sent) {
            let output: String =
                solo::command(program, &format!("{flags} --seed {seed}")).read()?;
            eprintln!("Seed {seed} of {SEEDS}, {}: {}", program.display(), output.trim());
            *sum += serde_json::from_str::<Outcome>(&output)?.attack;
        }
    }
    Ok(vec![Row {
        work: format!("Attack a piece in `solo {flags}`, seeds 1 to {SEEDS}"),
        // Over the pieces that were asked for, so that a top-out lowers it.
        figures: rows_sent.map(|sum| f64::from(sum) / f64::from(PIECES * SEEDS)),
        decimals: 3,
        targets: ["0.9", "1.0"],
    }])
}
