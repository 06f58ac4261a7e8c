//! `cargo xtask web`

use std::collections::BTreeMap;
use std::io::Write;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::licences;
use crate::run::Run;
use crate::workspace::Workspace;

const TARGET: &str = "wasm32-unknown-unknown";
const SOURCES: &str = "crates/gui/web";
pub(crate) const SITE: &str = "target/web";
/// Its own, because the toolchain may not be the one that fills `target`.
const BUILD_FOLDER: &str = "target/web-build";
/// Gzipped: the program alone, and the whole page.
const MOST_PROGRAM_BYTES: usize = 1_000_000;
const MOST_PAGE_BYTES: usize = 1_200_000;

const PAGE: &str = "index.html";
const PROGRAM: &str = "tetris.wasm";
const PACKED_PROGRAM: &str = "tetris.wasm.gz";
const WORKER: &str = "worker.js";

/// Contents by name.
pub(crate) type Files = BTreeMap<String, Vec<u8>>;

pub(crate) fn run() -> Result<()> {
    let files = build()?;
    let program = read(&Path::new(SITE).join(PACKED_PROGRAM))?.len();
    let others = files.iter().filter(|(name, _)| *name != PROGRAM);
    let page = program + others.map(|(_, bytes)| gzipped_size(bytes)).sum::<Result<usize>>()?;
    println!(
        "{SITE}: {} KB gzipped, of which the program {}",
        page.div_ceil(1000),
        program.div_ceil(1000)
    );
    ensure!(program < MOST_PROGRAM_BYTES, "the program must stay under 1 MB gzipped");
    ensure!(page < MOST_PAGE_BYTES, "the page must stay under 1.2 MB gzipped");
    Ok(())
}

/// Gives what a visitor downloads.
pub(crate) fn build() -> Result<Files> {
    let workspace = Workspace::load()?;
    let mut files = Files::new();
    files.insert(PROGRAM.into(), build_program()?);
    files.insert("gl.js".into(), read(&miniquad_folder(&workspace)?.join("js/gl.js"))?);
    for entry in fs::read_dir(SOURCES)? {
        let entry = entry?;
        files.insert(entry.file_name().to_string_lossy().into_owned(), read(&entry.path())?);
    }
    stamp(&mut files)?;
    let download = files.clone();

    let licences = licences::of(&workspace, ["--package", "gui", "--target", TARGET])?;
    files.insert("THIRD-PARTY-LICENSES.txt".into(), licences.into_bytes());
    files.insert("LICENSE.txt".into(), read(Path::new("LICENSE"))?);
    files.insert(PACKED_PROGRAM.into(), packed(&files[PROGRAM])?);
    write_site(&files)?;

    Ok(download)
}

/// Adds the target through rustup, where this Rust is rustup's.
fn add_target() -> Result<()> {
    let is_there = || {
        let library =
            tool("rustc")?.args(["--print", "target-libdir", "--target", TARGET]).read()?;
        anyhow::Ok(Path::new(library.trim()).is_dir())
    };
    if !is_there()? && env::var_os("TETRIS_WASM_BIN").is_none() {
        // If this fails, the message below says what to do.
        _ = Command::new("rustup").args(["target", "add", TARGET]).run();
    }
    ensure!(
        is_there()?,
        "this Rust cannot build for the browser. Install rustup (https://rustup.rs) and run \
         `rustup target add {TARGET}`, or set TETRIS_WASM_BIN to the bin folder of a toolchain \
         that has that target"
    );
    Ok(())
}

fn build_program() -> Result<Vec<u8>> {
    add_target()?;
    tool("cargo")?
        .args(["rustc", "--locked", "--release", "--package", "gui", "--bin", "tetris-gui"])
        .args(["--target", TARGET, "--target-dir", BUILD_FOLDER])
        // Small code, except in the rules and the bot. Level 3 there would add 11 KB.
        .args(["--config", "profile.release.opt-level='z'"])
        .args(["--config", "profile.release.package.tetris-core.opt-level=2"])
        .args(["--config", "profile.release.package.tetris-bot.opt-level=2"])
        .args(["--config", "profile.release.package.tetris-paint-pixels.opt-level='s'"])
        .args(["--config", "profile.release.package.tetris-sound.opt-level='s'"])
        // Miniquad leaves the functions that gl.js supplies undefined.
        .args(["--", "-C", "link-arg=--allow-undefined"])
        // The profile's `strip` leaves the functions' names, a tenth of the download.
        .args(["-C", "link-arg=--strip-all"])
        // The linker otherwise pads every address to five bytes.
        .args(["-C", "link-arg=--compress-relocations"])
        .run()?;
    read(&Path::new(BUILD_FOLDER).join(TARGET).join("release/tetris-gui.wasm"))
}

/// A program from the folder in `TETRIS_WASM_BIN`, or else the first on the path.
fn tool(name: &str) -> Result<Command> {
    let Some(folder) = env::var_os("TETRIS_WASM_BIN").map(PathBuf::from) else {
        return Ok(Command::new(name));
    };
    let mut command = Command::new(folder.join(name));
    let path = env::var_os("PATH").unwrap_or_default();
    command.env("PATH", env::join_paths([folder].into_iter().chain(env::split_paths(&path)))?);
    Ok(command)
}

fn miniquad_folder(workspace: &Workspace) -> Result<&Path> {
    let package = workspace.packages.iter().find(|package| package.name == "miniquad");
    Ok(package.context("miniquad is not a dependency")?.folder())
}

/// Tells the page and its worker which build they belong to, so that no cache mixes two.
fn stamp(files: &mut Files) -> Result<()> {
    let mut everything = Sha256::new();
    let mut hashes = BTreeMap::new();
    for (name, bytes) in files.iter() {
        everything.update(bytes);
        if name != PAGE && name != WORKER {
            hashes
                .insert(name, format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes))));
        }
    }
    let id = &format!("{:x}", everything.finalize())[..12];
    let hashes = json!(hashes).to_string();
    let program_size = files[PROGRAM].len().to_string();

    let page = str::from_utf8(&files[PAGE])?
        .replace(".js\"", &format!(".js?build={id}\""))
        .replace("$BUILD", id)
        .replace("$PROGRAM_SIZE", &program_size);
    let worker = str::from_utf8(&files[WORKER])?.replace("$BUILD", id).replace("$HASHES", &hashes);
    files.insert(PAGE.into(), page.into_bytes());
    files.insert(WORKER.into(), worker.into_bytes());
    Ok(())
}

/// Gzipped harder than a server has time for. That takes seconds, so the last is used again if the
/// program is the same.
fn packed(program: &[u8]) -> Result<Vec<u8>> {
    let site = Path::new(SITE);
    if fs::read(site.join(PROGRAM)).is_ok_and(|last| last == program)
        && let Ok(packed) = fs::read(site.join(PACKED_PROGRAM))
    {
        return Ok(packed);
    }
    let options = zopfli::Options { iteration_count: NonZero::<u64>::MIN, ..Default::default() };
    let mut packed = Vec::new();
    zopfli::compress(options, zopfli::Format::Gzip, program, &mut packed)?;
    Ok(packed)
}

/// As the server sends it.
fn gzipped_size(bytes: &[u8]) -> Result<usize> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?.len())
}

/// Leaves nothing of an earlier build. The folder itself stays, as a server may be running in it.
fn write_site(files: &Files) -> Result<()> {
    fs::create_dir_all(SITE)?;
    for entry in fs::read_dir(SITE)? {
        let entry = entry?;
        if entry.file_type()?.is_file() {
            fs::remove_file(entry.path())?;
        }
    }
    for (name, bytes) in files {
        fs::write(Path::new(SITE).join(name), bytes)?;
    }
    Ok(())
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stamped(program: &str) -> Files {
        let files =
            [(PAGE, r#"<script src="a.js">"#), (WORKER, "$BUILD $HASHES"), (PROGRAM, program)];
        let mut files = Files::from(files.map(|(name, text)| (name.into(), text.into())));
        stamp(&mut files).unwrap();
        files
    }

    #[test]
    fn a_change_to_the_program_changes_the_page_and_the_worker_and_nothing_else_does() {
        assert_eq!(stamped("old"), stamped("old"));
        assert_ne!(stamped("old")[PAGE], stamped("new")[PAGE]);
        assert_ne!(stamped("old")[WORKER], stamped("new")[WORKER]);
    }
}
