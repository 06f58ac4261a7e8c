//! The ways in which files leave the game, and come into it.

use std::io;

use super::error::Error;

/// Something to be saved where the player can find it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Export {
    /// A file name that is safe on any system, with no folder.
    pub name: String,
    /// The file's contents.
    pub text: String,
}

/// Gives what the saved file is called.
type Saver = Box<dyn FnMut(&Export) -> io::Result<String>>;

/// What the host can do with files outside the store.
#[derive(Default)]
pub(crate) struct FileAccess {
    pub(crate) save: Option<Saver>,
    /// Opens the system's dialog for choosing a file.
    pub(crate) pick: Option<Box<dyn FnMut()>>,
    pub(crate) disk: Option<Box<dyn Disk>>,
}

/// The player's own files, outside the store.
pub(crate) trait Disk {
    /// The file that a typed or pasted text names. `None` if the text is no path.
    fn read(&self, text: &str) -> Option<Result<NamedFile, Error>>;

    /// The paths of the files that look like the game's where it saves them, the newest first.
    fn exported(&self) -> Vec<String>;
}

pub(crate) struct NamedFile {
    pub(crate) name: String,
    pub(crate) bytes: Vec<u8>,
}
