//! The store, with its failures turned into messages for the player.

use std::io;

use super::Stored;
use crate::{Error, Store};

pub(crate) struct Shelf {
    store: Box<dyn Store>,
    faults: Vec<Error>,
    pub(super) alarm: Option<Error>,
    has_failed: bool,
}

impl Shelf {
    pub(crate) fn new(store: Box<dyn Store>) -> Self {
        Self { store, faults: Vec::new(), alarm: None, has_failed: false }
    }

    pub(crate) fn locate(&self, key: &str) -> String {
        self.store.locate(key)
    }

    pub(crate) fn get(&mut self, key: &str) -> Result<Option<String>, Error> {
        self.store.get(key).map_err(|error| Error::new(error).within(&self.locate(key)))
    }

    /// A game, or `None` and a message. One that has gone since it was listed needs no message.
    pub(crate) fn game(&mut self, key: &str) -> Option<Stored> {
        let read =
            |text: String, place: &str| Stored::read(&text).map_err(|error| error.within(place));
        let game = self.get(key).transpose()?.and_then(|text| read(text, &self.locate(key)));
        game.map_err(|fault| self.report(fault)).ok()
    }

    pub(super) fn list(&mut self, folder: &str) -> Vec<String> {
        self.store.list(folder).unwrap_or_else(|error| {
            self.report(Error::new(error).within(&self.locate(&format!("{folder}/"))));
            Vec::new()
        })
    }

    pub(super) fn put(&mut self, key: &str, text: &str) -> io::Result<()> {
        self.store.put(key, text)
    }

    pub(crate) fn remove(&mut self, key: &str) {
        if let Err(error) = self.store.remove(key) {
            self.fail(&error);
        }
    }

    pub(crate) fn report(&mut self, fault: Error) {
        self.faults.push(fault);
    }

    /// Says that saving does not work, the first time only.
    pub(super) fn fail(&mut self, error: &io::Error) {
        if !std::mem::replace(&mut self.has_failed, true) {
            self.alarm = Some(Error::new(format_args!("The game cannot save: {error}")));
        }
    }

    /// The messages about bad files since the last call.
    pub(crate) fn take_faults(&mut self) -> Vec<Error> {
        std::mem::take(&mut self.faults)
    }

    /// A new message about saving. With `wait`, all writes finish first.
    pub(crate) fn take_alarm(&mut self, wait: bool) -> Option<Error> {
        if let Some(error) = self.store.late_failure(wait) {
            self.fail(&error);
        }
        self.alarm.take()
    }
}
