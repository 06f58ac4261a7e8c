//! `tetris-cli review` on two cores, against the same review on one.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::json;
use tempfile::NamedTempFile;

use super::builds::{Builds, Pair};
use super::table::Row;
use super::timing::{Timing, best_of};

/// The keys before each hard drop. They spread the pieces over the well, whatever the deal.
const KEYS: [&str; 12] =
    ["llll", "l", "rr", "crrrrr", "lll", "", "rrr", "alllll", "ll", "r", "rrrr", "cl"];
const STACKS: usize = 20;

pub(super) fn measure(builds: &Builds, runs: u32) -> Result<Vec<Row>> {
    let status: String = fs::read_to_string("/proc/self/status")?;
    let [first, second, ..] = allowed_cores(&status).context("cannot read the cores")?[..] else {
        eprintln!("There is only one core, so the review is left out.");
        return Ok(Vec::new());
    };
    let core_lists: [String; 2] = [first.to_string(), format!("{first},{second}")];
    let programs: Pair<PathBuf> = builds.programs("cli")?;
    let game: NamedTempFile = NamedTempFile::new()?;
    fs::write(&game, careless_game())?;

    eprintln!("Timing a review.");
    let timings: [Timing; 4] = best_of(runs, |index| {
        let mut command = Command::new("taskset");
        command.args(["--cpu-list", &core_lists[index / 2]]);
        command.arg(&programs[index % 2]).arg("review").arg(game.path());
        Ok(command)
    })?;
    let (on_one, on_two) = timings.split_at(2);
    ensure!(on_one[1].output == on_two[1].output, "the grades depend on the number of cores");

    let pieces: usize = KEYS.len() * STACKS;
    let seconds = |cores: &str, timings: &[Timing]| Row {
        work: format!("A review of {pieces} pieces on {cores}, seconds"),
        figures: [timings[0].seconds, timings[1].seconds],
        decimals: 2,
        targets: ["", ""],
    };
    let speed_up = Row {
        work: "That review on two cores, times as fast as on one".to_owned(),
        figures: [0, 1].map(|build| on_one[build].seconds / on_two[build].seconds),
        decimals: 2,
        targets: ["1.7", "1.9"],
    };
    Ok(vec![seconds("one core", on_one), seconds("two cores", on_two), speed_up])
}

/// A zen game whose well is emptied after each stack. It is in the first stored format, which every
/// commit reads, and no bot plays it, so it is the same game for good.
fn careless_game() -> String {
    let stack: String = KEYS.map(|keys| format!("100{keys}x")).concat();
    let moves: String = format!("{stack}w").repeat(STACKS);
    let game = json!({
        "format": "tetris-game", "version": 1, "id": "0000000000000001",
        "date": "2026-01-01T00:00:00.000Z", "mode": "zen", "rules": "modern", "revision": 1,
        "start_level": 1, "seed": 1, "practice": true,
        "rounds": [{ "time_us": 600_000_000, "moves": [moves] }],
    });
    game.to_string()
}

/// From a line of a process's status such as `Cpus_allowed_list: 0-3,8`.
fn allowed_cores(status: &str) -> Option<Vec<u32>> {
    let list: &str = status.lines().find_map(|line| line.strip_prefix("Cpus_allowed_list:"))?;
    let mut cores: Vec<u32> = Vec::new();
    for range in list.trim().split(',') {
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        cores.extend(first.parse::<u32>().ok()?..=last.parse::<u32>().ok()?);
    }
    Some(cores)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_allowed_cores_are_single_numbers_and_ranges() {
        let status: &str = "Cpus_allowed:\t74\nCpus_allowed_list:\t2,4-6\nMems_allowed_list:\t0\n";
        assert_eq!(allowed_cores(status), Some(vec![2, 4, 5, 6]));
        assert_eq!(allowed_cores("Name:\txtask\n"), None);
    }
}
