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
    let mut command = cargo("deny --locked check bans licenses sources");
    command.args((!options.no_advisories).then_some("advisories")).run()
}
