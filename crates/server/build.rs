//! Puts the page into the program, if `TETRIS_WEB_BUILD` names the folder that holds it.
//! `cargo xtask package` does so.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-env-changed=TETRIS_WEB_BUILD");
    let mut list = String::new();
    if let Some(folder) = env::var_os("TETRIS_WEB_BUILD") {
        println!("cargo::rerun-if-changed={}", folder.display());
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            list += &format!("({:?}, include_bytes!({:?})),", entry.file_name(), entry.path());
        }
    }
    let output = env::var_os("OUT_DIR").expect("cargo sets it");
    fs::write(Path::new(&output).join("built_in_page.rs"), format!("&[{list}]"))
}
