//! `cargo xtask test`

use anyhow::Result;

use crate::run::{Run, cargo};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Add the tests that need other programs, such as Xvfb, kitty and Chromium
    #[arg(long)]
    full: bool,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let mut command = cargo("test --workspace --locked --no-fail-fast");
    if options.full {
        command.args(["--", "--include-ignored"]);
    }
    command.run()
}
