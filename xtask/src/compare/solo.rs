//! A game of `tetris-cli solo`.

use std::path::Path;
use std::process::Command;

use serde::Deserialize;

#[derive(Deserialize)]
pub(super) struct Outcome {
    pub(super) placed: u32,
    pub(super) attack: u32,
}

/// `flags` are separated by spaces.
pub(super) fn command(program: &Path, flags: &str) -> Command {
    let mut command = Command::new(program);
    command.arg("solo").args(flags.split(' '));
    command
}
