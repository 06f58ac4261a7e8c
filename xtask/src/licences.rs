//! The licences of other people's code and fonts in our binaries.

use std::collections::{BTreeMap, HashSet};
use std::ffi::OsStr;
use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::Result;

use crate::run::{Run, cargo};
use crate::workspace::Workspace;

/// A list of the packages linked by those that cargo's `flags` select, then each licence text once.
pub(crate) fn of(
    workspace: &Workspace,
    flags: impl IntoIterator<Item = impl AsRef<OsStr>>,
) -> Result<String> {
    let mut tree = cargo("tree --locked --edges normal,no-proc-macro --prefix none");
    let tree = tree.args(flags).read()?;
    let linked: HashSet<_> = tree.lines().map(|line| line.trim_end_matches(" (*)")).collect();

    let mut notice = String::from("These programs contain these packages, unchanged.\n\n");
    let mut users_of_text = BTreeMap::<String, Vec<&str>>::new();
    for package in workspace.packages.iter().filter(|package| package.source.is_some()) {
        let name = format!("{} v{}", package.name, package.version);
        if linked.contains(name.as_str()) {
            let licence = package.license.as_deref().unwrap_or("see below");
            let source = package.repository.as_deref().unwrap_or_default();
            writeln!(notice, "{name} ({licence}) {source}")?;
            for text in texts_in(package.folder())? {
                users_of_text.entry(text).or_default().push(&package.name);
            }
        }
    }
    for (text, users) in users_of_text {
        writeln!(notice, "\n{:=<80}\n{}\n\n{}", "", users.join(", "), text.trim_end())?;
    }
    let font = fs::read_to_string("crates/paint-pixels/font/LICENSE.txt")?;
    writeln!(notice, "\n{:=<80}\nThe typeface, Inter\n\n{}", "", font.trim_end())?;
    Ok(notice)
}

/// Looks in every folder, because a font's licence lies beside the font.
fn texts_in(folder: &Path) -> Result<Vec<String>> {
    let files = fs_extra::dir::get_dir_content(folder)?.files;
    let licences = files.iter().filter(|path| is_licence(path.as_ref()));
    licences.map(|path| Ok(String::from_utf8_lossy(&fs::read(path)?).into_owned())).collect()
}

fn is_licence(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    let marks = ["license", "licence", "unlicense", "copying", "copyright", "notice", "ofl", "ufl"];
    !name.ends_with(".rs") && name.split(['.', '-', '_']).any(|word| marks.contains(&word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn licences_of_code_and_fonts_are_known_by_their_names() {
        for name in ["LICENSE-MIT", "Licence.md", "COPYING", "OFL.txt", "Inter-LICENSE.txt"] {
            assert!(is_licence(name.as_ref()), "{name}");
        }
        for name in ["README.md", "license.rs", "tofloat.c"] {
            assert!(!is_licence(name.as_ref()), "{name}");
        }
    }
}
