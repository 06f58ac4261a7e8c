//! The store, with its failures turned into messages, and what it refused kept for another try.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};

use super::entry::hash;
use super::game_file::{DatedGame, read_game};
use crate::base::{Error, Store};

/// The one key whose text can be lost with no harm.
pub(crate) const CACHE: &str = "cache/games.txt";

/// What has become of the last text that was put under a key.
pub(crate) enum WriteState {
    Written,
    /// The store is still at it, in the background.
    Pending,
    Failed,
}

/// A text that the store refused.
struct Refused {
    text: String,
    cause: Error,
}

pub(crate) struct Storage {
    store: Box<dyn Store>,
    /// Readers see these as if they were stored, so nothing is lost while the program runs.
    refused: BTreeMap<String, Refused>,
    /// What is wrong with files that have been read.
    faults: Vec<Error>,
    /// What the player should be told about saving, the most urgent last.
    warnings: Vec<String>,
    /// The keys that the store may still be writing, and whether a failure of each was reported.
    unconfirmed: BTreeMap<String, bool>,
}

impl Storage {
    pub(super) fn new(store: Box<dyn Store>) -> Self {
        Self {
            store,
            refused: BTreeMap::new(),
            faults: Vec::new(),
            warnings: Vec::new(),
            unconfirmed: BTreeMap::new(),
        }
    }

    /// What to call a key when talking to the player.
    pub(crate) fn locate(&self, key: &str) -> String {
        self.store.locate(key)
    }

    pub(super) fn get(&mut self, key: &str) -> Result<Option<String>, Error> {
        if let Some(refused) = self.refused.get(key) {
            return Ok(Some(refused.text.clone()));
        }
        self.store.get(key).map_err(Error::new)
    }

    /// A text, or `None` and a message. One that has gone since it was listed needs no message.
    pub(super) fn text(&mut self, key: &str) -> Option<String> {
        let text = self.get(key);
        self.unless_faulty(key, text)?
    }

    pub(crate) fn game(&mut self, key: &str) -> Option<DatedGame> {
        let text = self.text(key)?;
        self.unless_faulty(key, read_game(&text))
    }

    pub(super) fn list(&mut self, folder: &str) -> Vec<String> {
        let prefix = format!("{folder}/");
        let listed = self.store.list(folder).map_err(Error::new);
        let mut keys = self.unless_faulty(&prefix, listed).unwrap_or_default();
        for key in self.refused.keys().filter(|key| key.starts_with(&prefix)) {
            if !keys.contains(key) {
                keys.push(key.clone());
            }
        }
        keys
    }

    /// For the cache, which is not worth a message.
    pub(super) fn list_quietly(&mut self, folder: &str) -> Vec<String> {
        self.store.list(folder).unwrap_or_default()
    }

    pub(super) fn get_cache(&mut self) -> Option<String> {
        self.store.get(CACHE).ok()?
    }

    /// It is skipped while any other text waits for room, and a failure is not reported.
    pub(super) fn put_cache(&mut self, text: &str) {
        if self.refused.is_empty() {
            _ = self.store.put(CACHE, text);
        }
    }

    /// One try, and another if the cache was in the way.
    pub(super) fn put(&mut self, key: &str, text: &str) -> io::Result<()> {
        match self.store.put(key, text) {
            Err(error) if error.kind() == ErrorKind::QuotaExceeded => {
                _ = self.store.remove(CACHE);
                self.store.put(key, text)?;
            }
            result => result?,
        }
        self.refused.remove(key);
        self.unconfirmed.entry(key.to_owned()).or_default();
        Ok(())
    }

    /// False if the store refused it. It is then tried again with each later write, and at the end.
    pub(super) fn write(&mut self, key: &str, text: &str) -> bool {
        let Err(error) = self.put(key, text) else {
            self.retry_refused();
            return true;
        };
        let refused = Refused { text: text.to_owned(), cause: Error::new(&error) };
        if self.refused.insert(key.to_owned(), refused).is_none() {
            self.warn(cannot_save(error));
        }
        false
    }

    /// Keeps a copy of a text that is damaged or newer, before it is replaced or removed. False if
    /// that fails: the text must then be left where it is.
    pub(super) fn set_aside(&mut self, key: &str) -> bool {
        let Ok(Some(text)) = self.get(key) else { return false };
        let copy = format!("set-aside/{:08x}-{}", hash(&text) as u32, key.replace('/', "-"));
        let is_kept = self.write(&copy, &text);
        if is_kept {
            self.warn(Error::new(format!(
                "What could not be read is kept as {}",
                self.locate(&copy)
            )));
        }
        is_kept
    }

    fn retry_refused(&mut self) {
        self.refused.retain(|key, refused| self.store.put(key, &refused.text).is_err());
    }

    pub(super) fn remove(&mut self, key: &str) {
        self.refused.remove(key);
        match self.store.remove(key) {
            Ok(()) => _ = self.unconfirmed.entry(key.to_owned()).or_default(),
            Err(error) => self.report(key, Error::new(format!("it cannot be removed: {error}"))),
        }
    }

    pub(crate) fn write_state(&self, key: &str) -> WriteState {
        if self.refused.contains_key(key) {
            return WriteState::Failed;
        }
        match self.store.write_result(key) {
            Some(Ok(())) => WriteState::Written,
            Some(Err(_)) => WriteState::Failed,
            None => WriteState::Pending,
        }
    }

    pub(super) fn is_written(&self, key: &str) -> bool {
        matches!(self.write_state(key), WriteState::Written)
    }

    /// Notes what is wrong with the text under a key.
    pub(crate) fn report(&mut self, key: &str, fault: Error) {
        self.faults.push(fault.within(&self.locate(key)));
    }

    /// Gives the value, or reports the error as a fault of the text under a key.
    pub(crate) fn unless_faulty<T>(&mut self, key: &str, result: Result<T, Error>) -> Option<T> {
        result.map_err(|fault| self.report(key, fault)).ok()
    }

    /// Has the player told at once about something that bears on saving.
    pub(super) fn warn(&mut self, warning: impl ToString) {
        self.warnings.push(warning.to_string());
    }

    /// The messages about bad files since the last call.
    pub(crate) fn take_faults(&mut self) -> Vec<Error> {
        std::mem::take(&mut self.faults)
    }

    /// The new messages about saving, the most urgent last. A key that keeps failing gets one
    /// message, and another only if it has been written in between.
    pub(crate) fn take_warnings(&mut self) -> Vec<String> {
        let mut failure = None;
        self.unconfirmed.retain(|key, is_reported| match self.store.write_result(key) {
            Some(Ok(())) => false,
            Some(Err(error)) if !*is_reported => {
                *is_reported = true;
                failure.get_or_insert(cannot_save(error).to_string());
                true
            }
            _ => true,
        });
        self.warnings.drain(..).chain(failure).collect()
    }

    /// Whether a write may still fail, and so [`take_warnings`](Self::take_warnings) is due again.
    pub(crate) fn is_writing(&self) -> bool {
        self.unconfirmed.values().any(|is_reported| !is_reported)
    }

    /// Gives everything one last try and waits for it. It fails if anything is not stored.
    pub(crate) fn finish(&mut self) -> Result<(), Error> {
        self.retry_refused();
        self.store.flush().map_err(cannot_save)?;
        match self.refused.last_key_value() {
            Some((key, refused)) => {
                Err(cannot_save(refused.cause.clone().within(&self.locate(key))))
            }
            None => Ok(()),
        }
    }
}

fn cannot_save(cause: impl std::fmt::Display) -> Error {
    Error::new(format!("The game cannot save: {cause}"))
}
