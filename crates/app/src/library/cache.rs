//! The stored entries of the finished games, so that a launch need not play them all through.
//!
//! It can be lost at any time, and nothing that goes wrong with it is worth a message. After a
//! heading, each line is one game: a [`Row`] in postcard's compact form, as base64.

use std::collections::HashMap;

use base64::prelude::{BASE64_STANDARD_NO_PAD as BASE64, Engine};
use serde::{Deserialize, Serialize};
use tiny_sort::stable::sort_by_key;

use super::entry::{Entry, hash};
use super::file_name::FileName;
use super::storage::Storage;

/// Raise the number when `Entry` changes, or the way that one of its stats is counted.
const FORMAT: &str = concat!("tetris-cache 4 ", env!("CARGO_PKG_VERSION"));

#[derive(Serialize, Deserialize)]
struct Row {
    key_hash: u64,
    /// The key that the game should have, if its file has been given another.
    proper_key: Option<String>,
    entry: Entry,
}

pub(super) struct Cache {
    /// By the hash of a game's key.
    rows: HashMap<u64, Row>,
    /// Of the lines that the store holds.
    checksum: u64,
}

impl Cache {
    /// Empty, unless this version wrote the stored one and it is whole.
    pub(super) fn load(storage: &mut Storage) -> Self {
        let text = storage.get_cache().unwrap_or_default();
        let parts = text.split_once('\n').filter(|(first, body)| *first == heading(hash(body)));
        let (_, body) = parts.unwrap_or_default();
        let rows = body.lines().filter_map(read_row).map(|row| (row.key_hash, row));
        Self { rows: rows.collect(), checksum: hash(body) }
    }

    pub(super) fn has(&self, key: &str) -> bool {
        self.rows.contains_key(&hash(key))
    }

    /// The game as it was when it was played through. Its file may have been replaced since.
    pub(super) fn get(&self, key: &str) -> Option<Entry> {
        let row = self.rows.get(&hash(key))?;
        let name = FileName::from_key(row.proper_key.as_deref().unwrap_or(key))?;
        Some(Entry { key: key.to_owned(), name, ..row.entry.clone() })
    }

    /// A bad file is left out, so that every launch finds its fault again.
    pub(super) fn set(&mut self, key: &str, entry: Option<&Entry>) {
        let key_hash = hash(key);
        let Some(entry) = entry.filter(|entry| entry.doubt.is_none()) else {
            self.rows.remove(&key_hash);
            return;
        };
        let proper_key = (FileName::from_key(key) != Some(entry.name)).then(|| entry.name.key(0));
        self.rows.insert(key_hash, Row { key_hash, proper_key, entry: entry.clone() });
    }

    /// Stores only the games with these keys. It writes nothing if nothing has changed.
    pub(super) fn store(&mut self, keys: &[String], storage: &mut Storage) {
        let mut rows: Vec<&Row> = keys.iter().filter_map(|key| self.rows.get(&hash(key))).collect();
        sort_by_key(&mut rows, |row| row.key_hash);
        let body: String = rows.into_iter().filter_map(write_row).collect();
        let checksum = hash(&body);
        if std::mem::replace(&mut self.checksum, checksum) != checksum {
            storage.put_cache(&format!("{}\n{body}", heading(checksum)));
        }
    }
}

fn heading(checksum: u64) -> String {
    format!("{FORMAT} {checksum:x}")
}

fn write_row(row: &Row) -> Option<String> {
    Some(BASE64.encode(postcard::to_extend(row, Vec::new()).ok()?) + "\n")
}

fn read_row(line: &str) -> Option<Row> {
    let row: Row = postcard::from_bytes(&BASE64.decode(line).ok()?).ok()?;
    (!row.entry.rival_name.contains(char::is_control)).then_some(row)
}
