//! A newcomer's first `cargo build -p tui`, with the sources already fetched.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::builds::{Builds, Pair, cargo_in};
use super::table::Row;
use crate::run::Run;

/// Linux gives processor time in these, whatever its own clock's rate.
const TICKS_A_SECOND: f64 = 100.0;

/// Variables that begin with these change a build, and a newcomer has none of them.
const SETTINGS: [&str; 6] = [
    "CARGO_BUILD_",
    "CARGO_ENCODED_RUSTFLAGS",
    "CARGO_INCREMENTAL",
    "CARGO_PROFILE_",
    "RUSTC_WRAPPER",
    "RUSTFLAGS",
];

pub(super) fn measure(builds: &Builds, runs: u32) -> Result<Vec<Row>> {
    for source in &builds.sources {
        cargo_in(source, "fetch --target host-tuple").run()?;
    }
    let mut cpu: Pair<f64> = [f64::INFINITY; 2];
    let mut wall: Pair<f64> = [f64::INFINITY; 2];
    for _ in 0..runs {
        for (build, source) in builds.sources.iter().enumerate() {
            let target: TempDir = TempDir::new_in(&builds.target)?;
            let cpu_before: f64 = children_cpu_seconds()?;
            let began: Instant = Instant::now();
            build_command(source, target.path()).run()?;
            wall[build] = wall[build].min(began.elapsed().as_secs_f64());
            cpu[build] = cpu[build].min(children_cpu_seconds()? - cpu_before);
        }
    }
    let row = |unit: &str, figures: Pair<f64>| Row {
        work: format!("Cold `cargo build -p tui`, {unit}"),
        figures,
        decimals: 0,
        targets: ["Ratio 1", "0.7"],
    };
    let cores: usize = std::thread::available_parallelism()?.get();
    Ok(vec![row("seconds of CPU", cpu), row(&format!("seconds on {cores} cores"), wall)])
}

fn build_command(source: &Path, target: &Path) -> Command {
    let mut command: Command = cargo_in(source, "build -p tui --offline --quiet");
    command.arg("--target-dir").arg(target);
    for (name, _) in std::env::vars_os() {
        if SETTINGS.iter().any(|setting| name.to_string_lossy().starts_with(setting)) {
            command.env_remove(name);
        }
    }
    command
}

/// Of every program that this one has waited for, and of theirs.
fn children_cpu_seconds() -> Result<f64> {
    let stat: String = fs::read_to_string("/proc/self/stat")?;
    let ticks: u64 = children_ticks(&stat).context("cannot read the processor time")?;
    Ok(ticks as f64 / TICKS_A_SECOND)
}

/// The sum of the fields `cutime` and `cstime`. They are counted from the end of the program's
/// name, which may hold spaces.
fn children_ticks(stat: &str) -> Option<u64> {
    let (_, after_the_name) = stat.rsplit_once(')')?;
    let fields = after_the_name.split_whitespace().skip(13).take(2);
    fields.map(|field| field.parse::<u64>().ok()).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_childrens_time_is_their_user_and_system_time_and_not_our_own() {
        let stat: &str = "7 (x) task) S 1 7 7 0 -1 4194304 90 80 0 0 1 20 300 4000 20 0 1 0 55";
        assert_eq!(children_ticks(stat), Some(4_300));
    }
}
