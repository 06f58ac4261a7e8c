//! `cargo xtask bench`

use anyhow::Result;

#[cfg(target_os = "linux")]
use crate::compare;
use crate::run::{Run, cargo};

#[derive(clap::Args)]
pub(crate) struct Options {
    #[cfg(target_os = "linux")]
    #[command(flatten)]
    comparison: compare::Options,
}

#[cfg(target_os = "linux")]
pub(crate) fn run(Options { comparison }: &Options) -> Result<()> {
    if !comparison.names_rows() {
        run_the_crates_benches()?;
        crate::probe::run()?;
    }
    compare::run(comparison)
}

#[cfg(not(target_os = "linux"))]
pub(crate) fn run(_: &Options) -> Result<()> {
    run_the_crates_benches()
}

fn run_the_crates_benches() -> Result<()> {
    // Only the programs under `benches/`: the unit tests hold no figures, and are slow to link.
    cargo("bench --workspace --locked --bench *").run()
}
