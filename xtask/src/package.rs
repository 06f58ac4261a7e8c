//! `cargo xtask package`

use std::env::consts::{ARCH, OS};
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;
use fs_extra::dir::CopyOptions;
use sha2::{Digest, Sha256};

use crate::run::{Run, cargo};
use crate::workspace::{Package, Workspace};
use crate::{licences, web};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Pack the programs as the tests build them, to try the packaging in seconds
    #[arg(long)]
    debug: bool,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let workspace = Workspace::load()?;
    let flags = || workspace.frontend_flags().chain(["--features", "gui/gamepads"]);
    web::run()?;
    // The server's build script then puts the page inside it.
    let page = [("TETRIS_WEB_BUILD", std::path::absolute(web::SITE)?)];
    let programs = if options.debug {
        cargo("test --workspace --locked --no-run").envs(page).run()?;
        workspace.target_directory.join("debug")
    } else {
        cargo("build --release --locked").args(flags()).envs(page).run()?;
        workspace.target_directory.join("release")
    };

    let name = format!("tetris-{}-{OS}-{ARCH}", env!("CARGO_PKG_VERSION"));
    let dist = workspace.target_directory.join("dist");
    if dist.exists() {
        fs::remove_dir_all(&dist)?;
    }
    let folder = dist.join(&name);
    let binaries = workspace.frontends().flat_map(Package::binaries);
    let mut items: Vec<PathBuf> = binaries.map(|binary| programs.join(binary)).collect();
    // The page is there by itself too, for a host of plain files.
    items.extend([web::SITE, "README.md", "LICENSE", "docs"].map(PathBuf::from));
    fs::create_dir_all(&folder)?;
    fs_extra::copy_items(&items, &folder, &CopyOptions::new())?;
    let licences = licences::of(&workspace, flags())?;
    fs::write(folder.join("THIRD-PARTY-LICENSES.txt"), licences)?;

    // Linux, macOS and Windows all come with a tar, and the one in Windows can zip.
    let archive = format!("{name}.{}", if cfg!(windows) { "zip" } else { "tar.gz" });
    Command::new("tar").args(["-a", "-c", "-f", &archive, &name]).current_dir(&dist).run()?;
    fs::remove_dir_all(folder)?;

    let checksum = Sha256::digest(fs::read(dist.join(&archive))?);
    fs::write(dist.join(format!("{archive}.sha256")), format!("{checksum:x}  {archive}\n"))?;
    println!("{}", dist.join(archive).display());
    Ok(())
}
