//! Finds the web build, and reads the game's own files from it and nothing else.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};

/// Every file of a build but its scripts, which are in `SCRIPTS`.
const FILES: [&str; 8] = [
    PAGE,
    "tetris.wasm",
    "tetris.wasm.gz",
    "manifest.json",
    "icon-192.png",
    "icon-512.png",
    "LICENSE.txt",
    "THIRD-PARTY-LICENSES.txt",
];
const SCRIPTS: &str =
    "back calls files frames gamepads gl keys offline online sound storage tetris text worker";
pub(super) const PAGE: &str = "index.html";
const LARGEST_FILE: u64 = 20_000_000;

/// Empty unless the program was packaged.
const BUILT_IN: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/built_in_page.rs"));

/// Each name and its contents. All are read at once, so that a new build in the same folder is
/// never mixed with this one. There are none without a build.
pub(super) fn read(chosen: Option<&Path>) -> Result<Vec<(String, Vec<u8>)>> {
    if let Some(folder) = chosen {
        ensure!(is_a_build(folder), "there is no web build in {}", folder.display());
    }
    let names =
        FILES.map(str::to_owned).into_iter().chain(SCRIPTS.split(' ').map(|it| format!("{it}.js")));
    if chosen.is_none() && !BUILT_IN.is_empty() {
        let find = |name: String| {
            Some((name.clone(), BUILT_IN.iter().find(|it| it.0 == name)?.1.to_vec()))
        };
        return Ok(names.filter_map(find).collect());
    }
    let Some(folder) = chosen.map(Path::to_owned).or_else(find_build) else {
        return Ok(Vec::new());
    };
    let mut files = Vec::new();
    for name in names.filter(|name| is_a_plain_file(&folder.join(name))) {
        let path = folder.join(&name);
        files.push((
            name,
            fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?,
        ));
    }
    Ok(files)
}

/// `web` beside the program, or one folder up, as in `target`.
fn find_build() -> Option<PathBuf> {
    let program = env::current_exe().ok()?;
    let folders = program.ancestors().skip(1).take(2);
    folders.map(|folder| folder.join("web")).find(|folder| is_a_build(folder))
}

fn is_a_build(folder: &Path) -> bool {
    FILES[..2].iter().all(|name| is_a_plain_file(&folder.join(name)))
}

/// A link could lead anywhere, and a pipe never ends.
fn is_a_plain_file(path: &Path) -> bool {
    fs::symlink_metadata(path).is_ok_and(|file| file.is_file() && file.len() <= LARGEST_FILE)
}
