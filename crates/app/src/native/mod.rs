//! What a browser lacks: files and a clock.

mod clock;
mod files;
mod writer;

use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::time::UNIX_EPOCH;

pub use clock::Clock;
pub use files::FileStore;

use crate::stored::Stored;
use crate::{Error, Host, Replay};

impl Host {
    /// The user's own folders, a fresh seed and today's date.
    pub fn native() -> Result<Self, Error> {
        let date = UNIX_EPOCH.elapsed().unwrap_or_default();
        Ok(Self::new(FileStore::of_user()?, RandomState::new().hash_one(date), date))
    }
}

impl Replay {
    /// Reads a replay or a saved game from a file.
    pub fn open(path: &Path) -> Result<Self, Error> {
        Self::of(&path.display().to_string(), &Stored::open(path)?)
    }
}

impl Stored {
    pub(crate) fn open(path: &Path) -> Result<Self, Error> {
        let stored = files::read(path).map_err(Error::new).and_then(|text| Self::read(&text));
        stored.map_err(|error| error.within(&path.display().to_string()))
    }
}
