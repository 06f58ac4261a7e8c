//! The real program, played in a pseudo-terminal.
#![cfg(unix)]

mod handling;
mod input;
mod kitty;
mod leaving;
mod looks;
mod online;
mod playing;
mod saving;
mod sharing;

use std::path::Path;

use tetris_app::{FileStore, Records};

const GAME: &str = env!("CARGO_BIN_EXE_tetris-tui");

fn records(home: &Path) -> Records {
    Records::new(FileStore::within(home))
}
