//! The store that keeps each text in a file.

use std::collections::HashMap;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use directories::ProjectDirs;

use super::writer::{Writer, unless_absent};
use crate::base::{Error, Store};
use crate::library::{CACHE, MOST_BYTES};

/// Files in the config and data folders. It writes on a thread of its own, so that a slow disk
/// delays no key, and finishes its writes when dropped.
pub struct FileStore {
    config: PathBuf,
    data: PathBuf,
    writer: Writer,
    /// The files that have been listed whose names are not UTF-8, by the key made up for each.
    odd_paths: HashMap<String, PathBuf>,
}

impl FileStore {
    /// The folder that `TETRIS_HOME` names, or else the platform's usual folders.
    pub fn of_user() -> Result<Self, Error> {
        if let Some(home) = std::env::var_os("TETRIS_HOME").filter(|home| !home.is_empty()) {
            return Ok(Self::within(Path::new(&home)));
        }
        let folders = ProjectDirs::from("", "", "tetris")
            .ok_or_else(|| Error::new("found no home folder; set TETRIS_HOME to a folder"))?;
        Ok(Self::new(folders.config_dir().into(), folders.data_dir().into()))
    }

    /// Everything in one folder, which is made when first needed.
    pub fn within(folder: &Path) -> Self {
        let folder = std::path::absolute(folder).unwrap_or_else(|_| folder.into());
        Self::new(folder.clone(), folder)
    }

    fn new(config: PathBuf, data: PathBuf) -> Self {
        let writer = Writer::new([config.clone(), data.clone()].into());
        Self { config, data, writer, odd_paths: HashMap::new() }
    }

    fn path(&self, key: &str) -> PathBuf {
        if let Some(path) = self.odd_paths.get(key) {
            return path.clone();
        }
        match key.split_once('/') {
            Some((folder, name)) => self.data.join(folder).join(name),
            None => self.config.join(key),
        }
    }

    fn key(&mut self, folder: &str, name: OsString) -> String {
        if let Some(name) = name.to_str() {
            return format!("{folder}/{name}");
        }
        let key = format!("{folder}/{}", name.as_encoded_bytes().escape_ascii());
        self.odd_paths.insert(key.clone(), self.data.join(folder).join(name));
        key
    }
}

/// Reads one byte more than a stored file may have at most, so that a huge one costs little.
pub(super) fn read(path: &Path) -> io::Result<String> {
    let mut text = String::new();
    File::open(path)?.take(MOST_BYTES as u64 + 1).read_to_string(&mut text)?;
    Ok(text)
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
        match key {
            CACHE => self.writer.try_to_replace(self.path(key), text),
            _ => self.writer.replace(self.path(key), text),
        }
    }

    fn list(&mut self, folder: &str) -> io::Result<Vec<String>> {
        let path = self.data.join(folder);
        // Asked first, so that a job that ends meanwhile is seen one way or the other.
        let unwritten = self.writer.unwritten();
        let mut names = Vec::new();
        for entry in unless_absent(fs::read_dir(&path))?.into_iter().flatten() {
            names.push(entry?.file_name());
        }
        for (file, text) in unwritten.iter().filter(|(file, _)| file.parent() == Some(&path)) {
            let Some(name) = file.file_name() else { continue };
            names.retain(|other| other != name);
            if text.is_some() {
                names.push(name.to_owned());
            }
        }
        // Hidden files are half-written ones of ours, or a file manager's.
        names.retain(|name| !name.as_encoded_bytes().starts_with(b"."));
        Ok(names.into_iter().map(|name| self.key(folder, name)).collect())
    }

    fn remove(&mut self, key: &str) -> io::Result<()> {
        self.writer.remove(self.path(key))
    }

    fn locate(&self, key: &str) -> String {
        self.path(key).display().to_string()
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.finish()
    }

    fn write_result(&self, key: &str) -> Option<io::Result<()>> {
        self.writer.result(&self.path(key))
    }
}
