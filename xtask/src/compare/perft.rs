//! Move generation, by `tetris-cli perft`.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, ensure};
use serde::Deserialize;
use serde_json::json;
use tempfile::NamedTempFile;

use super::builds::{Builds, Pair};
use super::table::Row;
use super::timing::{Timing, best_of};

struct Case {
    name: &'static str,
    board: &'static [&'static str],
    pieces: &'static str,
    nodes: u64,
}

const CASES: [Case; 2] = [
    Case { name: "an empty board", board: &[], pieces: "IOLJSZ", nodes: 67_002_200 },
    Case {
        name: "a mid-game board",
        board: &[
            "#.....###.",
            "##....#...",
            ".....##...",
            "###...####",
            "####.#####",
            ".#########",
        ],
        pieces: "LTJSZ",
        nodes: 22_460_224,
    },
];

#[derive(Deserialize)]
struct Answer {
    nodes: u64,
}

pub(super) fn measure(builds: &Builds, runs: u32) -> Result<Vec<Row>> {
    let programs: Pair<PathBuf> = builds.programs("cli")?;
    eprintln!("Timing perft.");
    CASES.iter().map(|case| measure_case(case, &programs, runs)).collect()
}

fn measure_case(case: &Case, programs: &Pair<PathBuf>, runs: u32) -> Result<Row> {
    let Case { name, board, pieces, nodes } = *case;
    let question: NamedTempFile = NamedTempFile::new()?;
    fs::write(&question, format!("{}\n", json!({ "board": board, "pieces": pieces })))?;
    let timings: Pair<Timing> = best_of(runs, |build| {
        let mut command = Command::new(&programs[build]);
        command.arg("perft").stdin(question.reopen()?);
        Ok(command)
    })?;
    for (timing, program) in timings.iter().zip(programs) {
        let counted: u64 = serde_json::from_str::<Answer>(&timing.output)?.nodes;
        ensure!(counted == nodes, "{} counts {counted} on {name}, not {nodes}", program.display());
    }
    Ok(Row {
        work: format!("Perft of `{pieces}` on {name}, million nodes a second"),
        figures: timings.map(|timing| nodes as f64 / timing.seconds / 1e6),
        decimals: 0,
        targets: ["Ratio 1.5", "2"],
    })
}
