//! The browser's storage. The other half is `web/storage.js`.

use std::io::{self, ErrorKind};

use tetris_app::Store;

use super::page::call;

pub(super) struct PageStore;

/// The page fails with `true` when the storage is full.
fn error(is_full: bool) -> io::Error {
    if is_full {
        io::Error::new(ErrorKind::QuotaExceeded, "the browser's storage is full")
    } else {
        io::Error::new(ErrorKind::PermissionDenied, "the browser's storage is turned off")
    }
}

impl Store for PageStore {
    fn get(&mut self, key: &str) -> io::Result<Option<String>> {
        call::<Result<_, _>>("getText", [key]).map_err(error)
    }

    fn put(&mut self, key: &str, text: &str) -> io::Result<()> {
        call::<Result<_, _>>("putText", [key, text]).map_err(error)
    }

    fn list(&mut self, folder: &str) -> io::Result<Vec<String>> {
        call::<Result<_, _>>("listKeys", [folder]).map_err(error)
    }

    fn remove(&mut self, key: &str) -> io::Result<()> {
        call::<Result<_, _>>("removeText", [key]).map_err(error)
    }
}
