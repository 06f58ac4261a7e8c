//! The settings in force, and keeping their file in step.

use super::finished::Library;
use crate::base::{Abilities, Error};
use crate::settings::{self, Bindings, Settings};

pub(super) const KEY: &str = "settings.toml";
/// Where a damaged file is kept when it is reset.
const DAMAGED_KEY: &str = "settings.damaged.toml";

pub(crate) struct Preferences {
    settings: Settings,
    bindings: Bindings,
    /// Goes up whenever the bindings may have changed.
    revision: u32,
    /// As of the last time that the file was read or written.
    in_file: Settings,
    /// What is wrong with the file. It is not written while there is anything.
    fault: Option<Error>,
    /// What messages call the file.
    place: String,
}

impl Preferences {
    /// Also gives a line about each thing that is wrong with the file.
    pub(crate) fn load(library: &mut Library, abilities: Abilities) -> (Self, Vec<Error>) {
        let place =
            if abilities.has_files { library.storage.locate(KEY) } else { "Settings".into() };
        let mut parsed = settings::read("");
        match library.storage.get(KEY) {
            Ok(None) => {}
            Ok(Some(text)) => parsed = settings::read(&text),
            Err(fault) => parsed.faults.push(fault),
        }
        let fault = parsed.faults.first().map(|fault| fault.clone().within(&place));
        let unbound = settings::describe_unbound(&parsed.settings).map(Error::new);
        let messages = parsed.faults.into_iter().chain(parsed.unknown).chain(unbound);
        let messages = messages.map(|message| message.within(&place)).collect();
        let settings = parsed.settings;
        let bindings = settings.bindings();
        let preferences =
            Self { in_file: settings.clone(), settings, bindings, revision: 0, fault, place };
        (preferences, messages)
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(crate) fn bindings(&self) -> &Bindings {
        &self.bindings
    }

    pub(crate) fn revision(&self) -> u32 {
        self.revision
    }

    pub(crate) fn place(&self) -> &str {
        &self.place
    }

    pub(crate) fn is_damaged(&self) -> bool {
        self.fault.is_some()
    }

    /// Changes the settings as the player sees them, and stores the values that this gives.
    pub(crate) fn change<T>(
        &mut self,
        library: &mut Library,
        change: impl FnOnce(&mut Settings) -> T,
    ) -> T {
        let result = change(&mut self.settings);
        self.sync(library);
        result
    }

    /// Takes up what a person or another launch has put in the file, and writes what has changed
    /// here. It makes the file if there is none.
    pub(crate) fn sync(&mut self, library: &mut Library) {
        match self.merge(library) {
            Ok(merged) => {
                self.in_file = merged.clone();
                self.settings = merged;
                self.fault = None;
            }
            Err(fault) => self.fault = Some(fault.within(&self.place)),
        }
        self.bindings = self.settings.bindings();
        self.revision += 1;
    }

    fn merge(&self, library: &mut Library) -> Result<Settings, Error> {
        let text = match library.storage.get(KEY)? {
            Some(text) if self.settings == self.in_file => {
                return settings::read(&text).into_settings();
            }
            Some(text) => settings::edit(&text, &self.in_file, &self.settings)?,
            None => self.fresh_text()?,
        };
        let merged = settings::read(&text).into_settings()?;
        library.storage.write(KEY, &text);
        Ok(merged)
    }

    fn fresh_text(&self) -> Result<String, Error> {
        settings::edit(&settings::template(), &Settings::default(), &self.settings)
    }

    /// Replaces a damaged file by one with the settings in force, and keeps its text beside it.
    pub(crate) fn reset_file(&mut self, library: &mut Library) {
        match library.storage.get(KEY) {
            Ok(Some(damaged)) => _ = library.storage.write(DAMAGED_KEY, &damaged),
            Ok(None) => {}
            Err(fault) => {
                let fault = fault.within(&self.place);
                let refusal = format!("Not reset, as no copy could be kept: {fault}");
                return library.storage.warn(Error::new(refusal));
            }
        }
        if let Ok(text) = self.fresh_text() {
            library.storage.write(KEY, &text);
        }
        self.sync(library);
    }

    /// Why the settings in force are not all in the file, if they are not.
    pub(crate) fn unsaved(&self) -> Option<Error> {
        let fault = self.fault.as_ref().filter(|_| self.settings != self.in_file)?;
        Some(Error::new(format!("Not saved until this is mended: {fault}")))
    }
}
