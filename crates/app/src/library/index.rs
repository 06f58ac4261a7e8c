//! The entries of the finished games, each read once a launch from its file or from the cache.

use std::collections::HashMap;

use super::cache::Cache;
use super::entry::{Entry, hash};
use super::file_name::FOLDER;
use super::storage::Storage;

/// How much of a game is checked before its entry is believed.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Check {
    /// The cache has its key. That is enough to show the game until there is time to check more.
    Key,
    /// The cache's entry was made from the text that its file has now.
    Text,
    /// Its moves have been played through in this launch. A place among the bests needs this.
    Moves,
}

#[derive(Default)]
pub(super) struct Index {
    /// Finished games do not change, so each file is looked at once. `None` if it is bad.
    seen: HashMap<String, Option<Entry>>,
    /// Not loaded until it is needed, so that starting a game does not wait for it.
    cache: Option<Cache>,
    /// The work done so far. Its unit is the time that it takes to play one byte of moves.
    pub(super) effort: usize,
}

/// The effort of opening a file, and of setting up a game.
const OPENING: usize = 100;
const SETTING_UP: usize = 500;
/// So many bytes are read in the time that one is played.
const READ_FOR_ONE_PLAYED: usize = 50;

impl Index {
    /// `None`, and once a message, if the file is bad.
    pub(super) fn entry(
        &mut self,
        key: &str,
        check: Check,
        storage: &mut Storage,
    ) -> Option<Entry> {
        match self.seen.get(key) {
            Some(Some(Entry { splits: None, .. })) if check == Check::Moves => {}
            Some(entry) => return entry.clone(),
            None => {}
        }
        let cached = if check == Check::Moves { None } else { self.cache(storage).get(key) };
        if check == Check::Key && cached.is_some() {
            return cached;
        }
        let entry = self.read(key, cached, storage);
        self.seen.insert(key.to_owned(), entry.clone());
        entry
    }

    /// For an online match, whose file is written again as it goes.
    pub(super) fn forget(&mut self, key: &str) {
        self.seen.remove(key);
    }

    pub(super) fn has_seen(&self, key: &str) -> bool {
        self.seen.contains_key(key)
    }

    pub(super) fn is_cached(&mut self, key: &str, storage: &mut Storage) -> bool {
        self.cache(storage).has(key)
    }

    /// Brings the stored cache up to date.
    pub(super) fn store(&mut self, storage: &mut Storage) {
        let cache = self.cache.get_or_insert_with(|| Cache::load(storage));
        for (key, entry) in &self.seen {
            cache.set(key, entry.as_ref());
        }
        cache.store(&storage.list_quietly(FOLDER), storage);
    }

    fn cache(&mut self, storage: &mut Storage) -> &Cache {
        self.cache.get_or_insert_with(|| Cache::load(storage))
    }

    fn read(&mut self, key: &str, cached: Option<Entry>, storage: &mut Storage) -> Option<Entry> {
        self.effort += OPENING;
        let text = storage.text(key)?;
        self.effort += text.len() / READ_FOR_ONE_PLAYED;
        if let Some(entry) = cached.filter(|entry| entry.text_hash == hash(&text)) {
            return Some(entry);
        }
        self.effort += SETTING_UP + text.len();
        let entry = storage.unless_faulty(key, Entry::of(key, &text))?;
        if let Some(doubt) = &entry.doubt {
            storage.report(key, doubt.clone());
        }
        Some(entry)
    }
}
