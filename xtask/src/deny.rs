//! `cargo xtask deny`

use anyhow::{Context, Result};

use crate::run::{Run, cargo};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Leave out the security advisories, whose database must be downloaded
    #[arg(long)]
    no_advisories: bool,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    cargo("deny --version").read().context("install it with `cargo install cargo-deny`")?;
    // The bans are about Linux. With all targets at once, a crate that only Windows uses would
    // seem to bring its Linux dependencies along.
    cargo("deny --locked --target x86_64-unknown-linux-gnu check bans").run()?;
    let mut command = cargo("deny --locked check licenses sources");
    command.args((!options.no_advisories).then_some("advisories")).run()
}
