//! The workspace's chores, as `cargo xtask COMMAND`. CI runs the same commands.

mod lint;
mod run;
mod test;

use std::path::Path;

use clap::Parser;

/// Lint, test, package and measure the workspace.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Check formatting, clippy and rustdoc, with warnings denied
    Lint,
    /// Run the tests that need only Rust
    Test(test::Options),
}

fn main() -> anyhow::Result<()> {
    let task = Task::parse();
    // Every command names its files from the top of the workspace.
    std::env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))?;
    match task {
        Task::Lint => lint::run(),
        Task::Test(options) => test::run(&options),
    }
}
