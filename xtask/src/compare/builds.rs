//! The two source trees, and their release programs.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::run::{Run, cargo};
use crate::workspace::Workspace;

/// Something of the earlier commit's, then the same of today's.
pub(super) type Pair<T> = [T; 2];

pub(super) struct Builds {
    earlier_name: String,
    pub(super) sources: Pair<PathBuf>,
    /// Today's. The earlier commit is kept inside it.
    pub(super) target: PathBuf,
}

impl Builds {
    /// Exports the commit to `target/baseline/HASH`, unless an earlier run has.
    pub(super) fn against(commit: &str) -> Result<Self> {
        let hash: String = hash_of(commit)?;
        let target: PathBuf = Workspace::load()?.target_directory;
        let earlier: PathBuf = target.join("baseline").join(&hash);
        if !earlier.exists() {
            export(&hash, &earlier)?;
        }
        let sources: Pair<PathBuf> = [earlier, std::env::current_dir()?];
        Ok(Self { earlier_name: hash[..7].to_owned(), sources, target })
    }

    pub(super) fn earlier_name(&self) -> &str {
        &self.earlier_name
    }

    /// Builds the program of the package `cli` or `tui` in both trees, and gives its paths.
    pub(super) fn programs(&self, package: &str) -> Result<Pair<PathBuf>> {
        let earlier_target: PathBuf = self.sources[0].join("target");
        // Both at once, so that they share their dependencies. It happens only in the first run.
        let mut earlier: Command = cargo_in(&self.sources[0], "build --release -p cli -p tui");
        earlier.arg("--target-dir").arg(&earlier_target).run()?;
        cargo("build --release --locked -p").arg(package).run()?;
        let program: String = format!("release/tetris-{package}");
        Ok([earlier_target.join(&program), self.target.join(&program)])
    }
}

/// Cargo for one source tree, with that tree's own configuration.
pub(super) fn cargo_in(source: &Path, arguments: &str) -> Command {
    let mut command: Command = cargo(arguments);
    // Cargo reads the configuration of every folder above it, and today's tree holds the other.
    command.current_dir("/");
    command.arg("--locked").arg("--manifest-path").arg(source.join("Cargo.toml"));
    let configuration: PathBuf = source.join(".cargo/config.toml");
    if configuration.exists() {
        command.arg("--config").arg(configuration);
    }
    command
}

fn hash_of(commit: &str) -> Result<String> {
    let mut git = Command::new("git");
    git.args(["rev-parse", "--verify", "--quiet", "--end-of-options"]);
    let hash: String = git.arg(format!("{commit}^{{commit}}")).read().with_context(|| {
        format!("cannot find the commit '{commit}'; comparing needs a git clone with its history")
    })?;
    Ok(hash.trim().to_owned())
}

/// The folder appears only when it is complete, so an interrupted export is never reused.
fn export(hash: &str, folder: &Path) -> Result<()> {
    let parent: &Path = folder.parent().context("the baseline's folder has no parent")?;
    fs::create_dir_all(parent)?;
    let scratch: TempDir = TempDir::new_in(parent)?;
    let archive: PathBuf = scratch.path().join("source.tar");
    let mut git = Command::new("git");
    git.args(["archive", "--prefix=source/", "--output"]).arg(&archive).arg(hash).run()?;
    Command::new("tar").arg("-xf").arg(&archive).current_dir(scratch.path()).run()?;
    Ok(fs::rename(scratch.path().join("source"), folder)?)
}
