//! `cargo xtask bench`

use anyhow::Result;

use crate::run::{Run, cargo};

pub(crate) fn run() -> Result<()> {
    // Only the programs under `benches/`: the unit tests hold no figures, and are slow to link.
    cargo("bench --workspace --locked --bench *").run()?;
    #[cfg(target_os = "linux")]
    crate::probe::run()?;
    Ok(())
}
