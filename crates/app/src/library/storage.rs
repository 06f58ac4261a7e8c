//! The store, with its failures turned into messages, and what it refused kept for another try.

use std::collections::{BTreeMap, HashSet};
use std::io::{self, ErrorKind};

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
    /// About bad files.
    faults: Vec<Error>,
    /// The latest failure to save.
    alarm: Option<Error>,
    /// What was last dropped to make room.
    sacrifice: Option<&'static str>,
    /// The keys that the store has taken, but is not yet known to have written.
    unconfirmed: HashSet<String>,
    /// Failures in the background that have had their alarm. Each names its file.
    late_failures: HashSet<String>,
    has_written: bool,
}

impl Storage {
    pub(super) fn new(store: Box<dyn Store>) -> Self {
        Self {
            store,
            refused: BTreeMap::new(),
            faults: Vec::new(),
            alarm: None,
            sacrifice: None,
            unconfirmed: HashSet::new(),
            late_failures: HashSet::new(),
            has_written: false,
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

    /// It never takes room that a game is waiting for, and nobody hears if it fails.
    pub(super) fn put_cache(&mut self, text: &str) {
        if self.refused.is_empty() {
            _ = self.store.put(CACHE, text);
        }
    }

    /// One try, and another if the cache was in the way. After a failure, call
    /// [`keep_refused`](Self::keep_refused).
    pub(super) fn put(&mut self, key: &str, text: &str) -> io::Result<()> {
        self.has_written = true;
        match self.store.put(key, text) {
            Err(error) if error.kind() == ErrorKind::QuotaExceeded => {
                _ = self.store.remove(CACHE);
                self.store.put(key, text)?;
            }
            result => result?,
        }
        self.refused.remove(key);
        self.unconfirmed.insert(key.to_owned());
        Ok(())
    }

    /// Keeps a text for another try, and raises the alarm unless this key already has.
    pub(super) fn keep_refused(&mut self, key: &str, text: &str, error: &io::Error) {
        let refused = Refused { text: text.to_owned(), cause: Error::new(error) };
        if self.refused.insert(key.to_owned(), refused).is_none() {
            self.raise_alarm(cannot_save(error));
        }
    }

    pub(super) fn retry_refused(&mut self) {
        self.refused.retain(|key, refused| self.store.put(key, &refused.text).is_err());
    }

    pub(super) fn remove(&mut self, key: &str) {
        self.refused.remove(key);
        if let Err(error) = self.store.remove(key) {
            self.report(key, Error::new(format!("it cannot be removed: {error}")));
        }
    }

    pub(crate) fn write_state(&self, key: &str) -> WriteState {
        if self.refused.contains_key(key) {
            return WriteState::Failed;
        }
        match self.store.late_result(key) {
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

    /// What came of the text under a key, or `None` and a message.
    pub(crate) fn unless_faulty<T>(&mut self, key: &str, result: Result<T, Error>) -> Option<T> {
        result.map_err(|fault| self.report(key, fault)).ok()
    }

    pub(super) fn raise_alarm(&mut self, failure: Error) {
        self.alarm = Some(failure);
    }

    /// Says what has been dropped to make room.
    pub(super) fn report_dropped(&mut self, message: &'static str) {
        self.sacrifice = Some(message);
    }

    /// The messages about bad files since the last call.
    pub(crate) fn take_faults(&mut self) -> Vec<Error> {
        std::mem::take(&mut self.faults)
    }

    /// The new messages about saving, the most urgent last.
    pub(crate) fn take_alarms(&mut self) -> Vec<String> {
        if let Some(error) = self.store.late_failure(false)
            && self.late_failures.insert(error.to_string())
        {
            self.raise_alarm(cannot_save(&error));
        }
        self.forget_mended_failures();
        let sacrifice = self.sacrifice.take().map(str::to_owned);
        sacrifice.into_iter().chain(self.alarm.take().map(|alarm| alarm.to_string())).collect()
    }

    /// Once a file has been written, its next failure is news again.
    fn forget_mended_failures(&mut self) {
        let is_written = |key: &String| matches!(self.store.late_result(key), Some(Ok(())));
        for key in self.unconfirmed.extract_if(is_written) {
            let place = self.store.locate(&key);
            self.late_failures.retain(|failure| !failure.contains(&place));
        }
    }

    /// Whether anything was put since the last call, so that a late failure may follow.
    pub(crate) fn take_has_written(&mut self) -> bool {
        std::mem::take(&mut self.has_written)
    }

    /// Gives everything one last try and waits for it. It fails if anything is not stored.
    pub(crate) fn finish(&mut self) -> Result<(), Error> {
        self.retry_refused();
        if let Some(error) = self.store.late_failure(true) {
            return Err(cannot_save(error));
        }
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
