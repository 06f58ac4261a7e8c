//! The player's own files: where exports go, and the paths that are pasted or dropped.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use directories::UserDirs;
use percent_encoding::percent_decode_str;

use super::atomic;
use crate::base::{Disk, Error, Export, NamedFile};
use crate::library::bundle;

/// No system takes a longer one.
const LONGEST_PATH: usize = 4096;

#[derive(Clone)]
pub(super) struct Downloads {
    folder: PathBuf,
    home: PathBuf,
}

impl Downloads {
    /// `exports` in the folder that `TETRIS_HOME` names, or else the user's downloads, or else
    /// their home.
    pub(super) fn of_user() -> Self {
        let user = UserDirs::new();
        let home = user.as_ref().map(|user| user.home_dir().to_owned()).unwrap_or_default();
        let folder = match std::env::var_os("TETRIS_HOME").filter(|it| !it.is_empty()) {
            Some(own) => Path::new(&own).join("exports"),
            None => {
                let named = user.as_ref().and_then(UserDirs::download_dir).map(Path::to_owned);
                let mut folders = named.into_iter().chain([home.join("Downloads")]);
                folders.find(|folder| folder.is_dir()).unwrap_or(home.clone())
            }
        };
        Self { folder: std::path::absolute(&folder).unwrap_or(folder), home }
    }

    /// Gives the file's path.
    pub(super) fn save(&self, export: &Export) -> io::Result<String> {
        match atomic::create(&self.folder, &export.name, &export.text) {
            Ok(path) => Ok(path.display().to_string()),
            Err(error) => {
                Err(io::Error::other(format!("{}: {}", self.folder.display(), error.kind())))
            }
        }
    }

    /// What a line may stand for, the likeliest first. Terminals differ in how they write a drop.
    fn possible_paths(&self, line: &str) -> Vec<PathBuf> {
        let unquoted = line.trim_matches(['"', '\'']);
        let shell_word = shlex::Shlex::new(line).next().unwrap_or_default();
        let mut texts = vec![unquoted.to_owned(), shell_word, line.to_owned()];
        if let Some(url) = unquoted.strip_prefix("file://") {
            let path = percent_decode_str(url.trim_start_matches("localhost")).decode_utf8_lossy();
            // `file:///C:/a` has a slash too many.
            let path = path.strip_prefix('/').filter(|_| cfg!(windows)).unwrap_or(&path);
            texts.insert(0, path.to_owned());
        }
        let path = |text: String| match text.strip_prefix("~/") {
            Some(rest) => self.home.join(rest),
            None => PathBuf::from(text),
        };
        let mut paths: Vec<PathBuf> = texts.into_iter().map(path).collect();
        paths.push(self.folder.join(unquoted));
        paths
    }
}

impl Disk for Downloads {
    fn read(&self, text: &str) -> Option<Result<NamedFile, Error>> {
        // Of several files, the first.
        let line = text.lines().next().filter(|line| line.len() <= LONGEST_PATH)?.trim();
        let paths = self.possible_paths(line);
        let path = match paths.iter().find(|path| path.exists()) {
            Some(path) => path,
            None => paths.first().filter(|path| looks_like_a_path(path))?,
        };
        let name = path.display().to_string();
        Some(match read_bytes(path) {
            Ok(bytes) => Ok(NamedFile { name, bytes }),
            Err(fault) => Err(fault.within(&name)),
        })
    }

    fn exported(&self) -> Vec<String> {
        let mut files = Vec::new();
        for entry in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            if entry.file_name().as_encoded_bytes().starts_with(b"tetris-")
                && let Ok(modified) = entry.metadata().and_then(|it| it.modified())
                && let Some(path) = entry.path().to_str()
            {
                files.push((modified, path.to_owned()));
            }
        }
        files.sort();
        files.into_iter().rev().map(|(_, path)| path).collect()
    }
}

fn looks_like_a_path(path: &Path) -> bool {
    path.has_root() || path.extension().is_some_and(|it| it == "json" || it == "jsonl")
}

fn read_bytes(path: &Path) -> Result<Vec<u8>, Error> {
    let explained = |error: io::Error| match error.kind() {
        ErrorKind::NotFound => Error::new("there is no such file"),
        kind => Error::new(kind),
    };
    let metadata = fs::metadata(path).map_err(explained)?;
    // A pipe or a device could keep the game waiting for ever.
    if !metadata.is_file() {
        return Err(Error::new("it is not a file"));
    }
    bundle::check_size(usize::try_from(metadata.len()).unwrap_or(usize::MAX))?;
    let mut bytes = Vec::new();
    let file = File::open(path).map_err(explained)?;
    file.take(bundle::MOST_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(explained)?;
    Ok(bytes)
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    fn within(home: &Path) -> Downloads {
        Downloads { folder: home.join("Downloads"), home: home.to_owned() }
    }

    fn export(text: &str) -> Export {
        Export { name: "tetris-zen.json".to_owned(), text: text.to_owned() }
    }

    #[test]
    fn a_path_is_read_however_a_terminal_writes_it() {
        let home = tempfile::tempdir().unwrap();
        fs::write(home.path().join("Zoë's (1).json"), "game").unwrap();
        for written in [
            "HOME/Zoë's (1).json",
            r"'HOME/Zoë'\''s (1).json' ",
            r"HOME/Zoë\'s\ \(1\).json HOME/other.json",
            "\"HOME/Zoë's (1).json\"",
            "file://HOME/Zo%C3%AB's%20(1).json\r\nfile:///other.json",
            "file://localhostHOME/Zo%C3%AB%27s%20%281%29.json",
            "~/Zoë's (1).json",
        ] {
            let text = written.replace("HOME", home.path().to_str().unwrap());
            assert_eq!(within(home.path()).read(&text).unwrap().unwrap().bytes, b"game", "{text}");
        }
    }

    #[test]
    fn words_are_no_path_and_what_is_no_file_is_refused() {
        let home = tempfile::tempdir().unwrap();
        File::create(home.path().join("film")).unwrap().set_len(200_000_001).unwrap();
        let fault = |text: &str| Some(within(home.path()).read(text)?.err()?.to_string());
        assert_eq!(fault("correct horse"), None);
        assert_eq!(fault("lost.json").unwrap(), "lost.json: there is no such file");
        assert!(fault("~/").unwrap().ends_with(": it is not a file"));
        assert!(fault("~/film").unwrap().ends_with("film: it is over the limit of 200 MB"));
    }

    #[test]
    fn a_name_that_is_taken_gets_a_number() {
        let home = tempfile::tempdir().unwrap();
        let downloads = within(home.path());
        let paths = ["one", "two"].map(|text| downloads.save(&export(text)).unwrap());
        assert!(paths[1].ends_with("/Downloads/tetris-zen-2.json"), "{paths:?}");
        assert_eq!(paths.map(|path| fs::read_to_string(path).unwrap()), ["one", "two"]);
        assert_eq!(fs::read_dir(&downloads.folder).unwrap().count(), 2);
        assert_eq!(downloads.read("tetris-zen-2.json").unwrap().unwrap().bytes, b"two");
    }

    #[test]
    fn an_export_removes_the_half_written_file_of_one_that_was_killed() {
        let home = tempfile::tempdir().unwrap();
        let downloads = within(home.path());
        fs::create_dir(&downloads.folder).unwrap();
        let left = File::create(downloads.folder.join(".tetris-tmpAbc123")).unwrap();
        left.set_modified(std::time::UNIX_EPOCH).unwrap();
        downloads.save(&export("one")).unwrap();
        assert_eq!(fs::read_dir(&downloads.folder).unwrap().count(), 1);
    }

    #[test]
    fn a_failure_names_the_folder() {
        let home = tempfile::tempdir().unwrap();
        fs::write(home.path().join("Downloads"), "").unwrap();
        let failure = within(home.path()).save(&export("")).unwrap_err().to_string();
        assert!(failure.contains("/Downloads: "), "{failure}");
    }
}
