//! `cargo xtask probe`: how the terminal game feels from outside, beside vitetris.
//!
//! The games run at once and get their keys in turn, so that a busy machine slows them alike.

pub(crate) mod game;
mod online;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use tetris_testkit::pty::Kind;

use self::game::{ENTER, Game, PAUSE, time_keys};
use crate::run::{Run, cargo};
use crate::workspace::Workspace;

const IDLE: Duration = Duration::from_secs(5);

pub(crate) fn run() -> Result<()> {
    cargo("build --release --locked --package tui --package server").run()?;
    let ours = Workspace::load()?.target_directory.join("release/tetris-tui");
    let mut games = vec![
        start_playing("ours", &ours, Kind::Xterm, 1)?,
        start_playing("ours, releases", &ours, Kind::Kitty, 1)?,
    ];
    games.extend(start_vitetris()?);

    eprintln!("Playing for about a minute.");
    let playing = games.iter().map(wake_ups_a_second).collect::<Result<Vec<_>>>()?;
    time_keys(&mut games, None)?;
    for game in &games {
        game.drain(Duration::ZERO)?;
        game.tap(PAUSE)?;
    }
    let paused = games.iter().map(wake_ups_a_second).collect::<Result<Vec<_>>>()?;
    let memory = games.iter().map(|game| game.pty.process.peak_memory_in_kib());
    let memory = memory.collect::<Option<Vec<_>>>().context("cannot read a game's memory")?;

    let row = |label: &str, figure: &dyn Fn(usize, &Game) -> String| {
        let cells = games.iter().enumerate().map(|(n, game)| format!("{:>16}", figure(n, game)));
        println!("{label:28}{}", cells.collect::<String>());
    };
    let delay = |game: &Game, percent| game.percentile(percent, |it| it.milliseconds);
    row("", &|_, game| game.name.to_owned());
    row("Key to output, median", &|_, game| format!("{:.3} ms", delay(game, 50)));
    row("Key to output, 9 in 10", &|_, game| format!("{:.3} ms", delay(game, 90)));
    row("Bytes a move, median", &|_, game| game.percentile(50, |it| it.bytes as f64).to_string());
    row("Wake-ups a second, playing", &|n, _| format!("{:.1}", playing[n]));
    row("Wake-ups a second, paused", &|n, _| format!("{:.1}", paused[n]));
    row("Peak memory", &|n, _| format!("{:.1} MiB", memory[n] as f64 / 1024.0));
    drop(games);
    online::run(&ours)
}

/// Presses Enter until the menus are behind it.
fn start_playing(name: &'static str, path: &Path, kind: Kind, menus: usize) -> Result<Game> {
    let game = Game::start(name, path, "", kind)?;
    for _ in 0..menus {
        game.drain(Duration::from_millis(400))?;
        game.tap(ENTER)?;
    }
    Ok(game)
}

/// `None` if it is not installed.
pub(crate) fn start_vitetris() -> Result<Option<Game>> {
    let Some(path) = vitetris() else {
        eprintln!("vitetris is not installed, so it is left out.");
        return Ok(None);
    };
    start_playing("vitetris", &path, Kind::Xterm, 3).map(Some)
}

/// Debian keeps games in a folder that not every PATH has.
fn vitetris() -> Option<PathBuf> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let folders = std::env::split_paths(&path).chain(["/usr/games".into()]);
    folders.map(|folder| folder.join("vitetris")).find(|program| program.is_file())
}

fn wake_ups_a_second(game: &Game) -> Result<f64> {
    game.drain(Duration::from_secs(2))?;
    let before = game.wake_ups()?;
    game.drain(IDLE)?;
    Ok((game.wake_ups()? - before) as f64 / IDLE.as_secs_f64())
}
