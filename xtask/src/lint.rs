//! `cargo xtask lint`

use anyhow::Result;

use crate::run::{Run, cargo};

pub(crate) fn run() -> Result<()> {
    cargo("fmt --all --check").run()?;
    cargo("clippy --workspace --all-targets --locked -- --deny warnings").run()?;
    cargo("doc --workspace --no-deps --locked").env("RUSTDOCFLAGS", "--deny warnings").run()
}
