//! The browser's storage. The other half is `web/storage.js`.

use std::io;

use tetris_app::Store;

use super::page::{call, call_for_bytes, run};

pub(super) struct PageStore;

impl Store for PageStore {
    fn get(&mut self, key: &str) -> io::Result<Option<String>> {
        Ok(call("getText", [key]))
    }

    fn put(&mut self, key: &str, text: &str) -> io::Result<()> {
        run("putText", [key, text]);
        Ok(())
    }

    fn list(&mut self, folder: &str) -> io::Result<Vec<String>> {
        let lines = String::from_utf8(call_for_bytes("listKeys", [folder]));
        Ok(lines.map_err(io::Error::other)?.lines().map(str::to_owned).collect())
    }

    fn remove(&mut self, key: &str) -> io::Result<()> {
        run("removeText", [key]);
        Ok(())
    }

    fn write_result(&self, key: &str) -> Option<io::Result<()>> {
        let result: Option<Result<(), String>> = call("writeResult", [key]);
        Some(result?.map_err(io::Error::other))
    }
}
