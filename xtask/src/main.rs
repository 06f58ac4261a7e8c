//! The workspace's chores, as `cargo xtask COMMAND`. CI runs the same commands.

mod bench;
#[cfg(target_os = "linux")]
mod compare;
mod deny;
mod host;
mod licences;
mod lint;
mod package;
#[cfg(target_os = "linux")]
mod pictures;
#[cfg(target_os = "linux")]
mod probe;
mod run;
mod test;
mod web;
mod workspace;

use std::path::Path;

use clap::Parser;

/// Lint, test, package and measure the workspace.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the page and the server, and host rooms for this network
    Host(host::Options),
    /// Check formatting, clippy and rustdoc, with warnings denied
    Lint,
    /// Run the tests that need only Rust
    Test(test::Options),
    /// Check the dependencies with cargo-deny
    Deny(deny::Options),
    /// Archive release builds of every frontend, the server and its page, in target/dist
    Package(package::Options),
    /// Build the browser game, as static files in target/web
    Web,
    /// Print the figures that the docs quote, some beside those of an earlier commit
    Bench(bench::Options),
    /// Take the README's pictures of both games, in docs/images
    #[cfg(target_os = "linux")]
    Pictures,
    /// Measure the terminal game from outside, beside vitetris
    #[cfg(target_os = "linux")]
    Probe,
}

fn main() -> anyhow::Result<()> {
    let task = Task::parse();
    // Every command names its files from the top of the workspace.
    std::env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))?;
    match task {
        Task::Host(options) => host::run(&options),
        Task::Lint => lint::run(),
        Task::Test(options) => test::run(&options),
        Task::Deny(options) => deny::run(&options),
        Task::Package(options) => package::run(&options),
        Task::Web => web::run(),
        Task::Bench(options) => bench::run(&options),
        #[cfg(target_os = "linux")]
        Task::Pictures => pictures::run(),
        #[cfg(target_os = "linux")]
        Task::Probe => probe::run(),
    }
}
