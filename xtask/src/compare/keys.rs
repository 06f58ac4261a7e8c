//! The time from a key to the terminal game's answer, against vitetris.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use tetris_testkit::pty::Kind;

use super::builds::{Builds, Pair};
use super::table::Row;
use crate::probe::game::{Game, time_keys, time_soft_drops};
use crate::probe::start_vitetris;

/// A flag starts the game, since the menus differ from one commit to the next.
const FLAGS: &str = "--mode marathon";
/// Longer than any countdown.
const SETTLING: Duration = Duration::from_secs(4);

pub(super) fn measure(builds: &Builds) -> Result<Vec<Row>> {
    let [earlier, today]: Pair<PathBuf> = builds.programs("tui")?;
    let mut games: Vec<Game> = Vec::new();
    for (name, program) in [("the earlier game", earlier), ("today's game", today)] {
        let game: Game = Game::start(name, &program, FLAGS, Kind::Xterm)?;
        game.drain(SETTLING)?;
        games.push(game);
    }
    games.extend(start_vitetris()?);

    eprintln!("Playing for about a minute.");
    time_keys(&mut games, None)?;
    let mut all: Vec<Row> = rows("a shift", &games, ["1.2", "1.0"]);
    // A shift is painted on its own, and any other key with the whole view.
    time_soft_drops(&mut games)?;
    all.extend(rows("a soft drop", &games, ["", ""]));
    Ok(all)
}

fn rows(key: &str, games: &[Game], targets: [&'static str; 2]) -> Vec<Row> {
    let median = |game: &Game| game.percentile(50, |answer| answer.milliseconds);
    let ours: Pair<f64> = [median(&games[0]), median(&games[1])];
    let work: String = format!("Key to output for {key}, median ms");
    let mut rows: Vec<Row> = vec![Row { work, figures: ours, decimals: 3, targets: ["", ""] }];
    if let Some(vitetris) = games.get(2).map(median) {
        rows.push(Row {
            work: format!("The same, times the {vitetris:.3} ms of vitetris"),
            figures: ours.map(|milliseconds| milliseconds / vitetris),
            decimals: 2,
            targets,
        });
    }
    rows
}
