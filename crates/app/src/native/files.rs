//! The store that keeps each text in a file.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use directories::ProjectDirs;

use super::writer::Writer;
use crate::stored::MOST_BYTES;
use crate::{Error, Store};

/// Files in the config and data folders. It writes on a thread of its own, so that a slow disk
/// delays no key, and finishes its writes when dropped.
pub struct FileStore {
    config: PathBuf,
    data: PathBuf,
    writer: Writer,
}

impl FileStore {
    /// The folder that `TETRIS_HOME` names, or else the platform's usual folders.
    pub fn of_user() -> Result<Self, Error> {
        if let Some(home) = std::env::var_os("TETRIS_HOME").filter(|home| !home.is_empty()) {
            return Ok(Self::within(Path::new(&home)));
        }
        let folders = ProjectDirs::from("", "", "tetris")
            .ok_or_else(|| Error::new("found no home folder; set TETRIS_HOME to a folder"))?;
        let (config, data) = (folders.config_dir().into(), folders.data_dir().into());
        Ok(Self { config, data, writer: Writer::default() })
    }

    /// Everything in one folder, which is made when first needed.
    pub fn within(folder: &Path) -> Self {
        let folder = std::path::absolute(folder).unwrap_or_else(|_| folder.into());
        Self { config: folder.clone(), data: folder, writer: Writer::default() }
    }

    fn path(&self, key: &str) -> PathBuf {
        match key.split_once('/') {
            Some((folder, name)) => self.data.join(folder).join(name),
            None => self.config.join(key),
        }
    }
}

pub(super) fn read(path: &Path) -> io::Result<String> {
    let mut text = String::new();
    File::open(path)?.take(MOST_BYTES as u64 + 1).read_to_string(&mut text)?;
    Ok(text)
}

/// A folder that was never made, or could not be, holds nothing.
pub(super) fn unless_absent<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        result => result.map(Some),
    }
}

impl Store for FileStore {
    fn get(&mut self, key: &str) -> io::Result<Option<String>> {
        let path = self.path(key);
        match self.writer.unwritten().remove(&path) {
            Some(text) => Ok(text.map(|text| text.to_string())),
            None => unless_absent(read(&path)),
        }
    }

    fn put(&mut self, key: &str, text: &str) -> io::Result<()> {
        self.writer.replace(self.path(key), text)
    }

    fn list(&mut self, folder: &str) -> io::Result<Vec<String>> {
        let (path, unwritten) = (self.data.join(folder), self.writer.unwritten());
        let mut names = Vec::new();
        for entry in unless_absent(fs::read_dir(&path))?.into_iter().flatten() {
            names.push(entry?.file_name());
        }
        for (file, text) in unwritten.iter().filter(|(file, _)| file.parent() == Some(&path)) {
            names.retain(|name| Some(name.as_os_str()) != file.file_name());
            names.extend(text.as_ref().and(file.file_name()).map(Into::into));
        }
        // Hidden files are half-written ones of ours, or a file manager's.
        let names =
            names.iter().map(|name| name.to_string_lossy()).filter(|name| !name.starts_with('.'));
        Ok(names.map(|name| format!("{folder}/{name}")).collect())
    }

    fn remove(&mut self, key: &str) -> io::Result<()> {
        self.writer.remove(self.path(key))
    }

    fn locate(&self, key: &str) -> String {
        self.path(key).display().to_string()
    }

    fn late_failure(&mut self, wait: bool) -> Option<io::Error> {
        if wait {
            self.writer.finish();
        }
        self.writer.take_failure()
    }
}
