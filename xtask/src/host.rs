//! `cargo xtask host`

use std::process::Command;

use anyhow::Result;

use crate::run::{Run, cargo};
use crate::web;
use crate::workspace::Workspace;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// For tetris-server, such as --listen ADDRESS
    #[arg(value_name = "FLAGS", trailing_var_arg = true, allow_hyphen_values = true)]
    flags: Vec<String>,
}

pub(crate) fn run(Options { flags }: &Options) -> Result<()> {
    web::build()?;
    // An optimised build would take a minute more, and this one carries a full room with ease.
    cargo("build --locked --package server").run()?;
    let mut server = Command::new(Workspace::load()?.target_directory.join("debug/tetris-server"));
    let has = |name: &str| flags.iter().any(|flag| flag.split('=').next() == Some(name));
    if !has("--listen") && !has("--lan") {
        server.arg("--lan");
    }
    if !has("--web") {
        server.args(["--web", web::SITE]);
    }
    become_program(server.args(flags))
}

/// So that whatever stops this command stops the server.
#[cfg(unix)]
fn become_program(command: &mut Command) -> Result<()> {
    Err(std::os::unix::process::CommandExt::exec(command).into())
}

#[cfg(not(unix))]
fn become_program(command: &mut Command) -> Result<()> {
    command.run()
}
