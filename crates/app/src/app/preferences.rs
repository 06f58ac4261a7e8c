//! The settings in force, and keeping their file in step.

use super::App;
use crate::Error;
use crate::settings::{Bindings, KEY, Setting, Settings};
use crate::stored::Library;

pub(crate) struct Preferences {
    pub(crate) settings: Settings,
    pub(crate) bindings: Bindings,
    /// As of the last time that the file was read or written.
    in_file: Settings,
}

impl Preferences {
    pub(super) fn load(library: &mut Library) -> Self {
        let (shelf, mut settings) = (&mut library.shelf, Settings::default());
        match shelf.get(KEY) {
            Ok(None) => {}
            Ok(Some(text)) => {
                let reading = Settings::read(&text);
                settings = reading.settings;
                let keyless = settings.keyless().map(Error::new);
                for fault in reading.faults.into_iter().chain(reading.unknown).chain(keyless) {
                    shelf.report(fault.within(&shelf.locate(KEY)));
                }
            }
            Err(fault) => shelf.report(fault),
        }
        Self { bindings: settings.bindings(), in_file: settings.clone(), settings }
    }
}

impl App {
    pub(super) fn change_settings<T>(&mut self, change: impl FnOnce(&mut Settings) -> T) -> T {
        // The change is made on top of whatever a person or another launch has put in the file.
        _ = self.merge_settings();
        let result = change(&mut self.preferences.settings);
        self.store_settings();
        result
    }

    /// Brings the file and the settings in force into step, and writes the file if there is none.
    pub(super) fn store_settings(&mut self) {
        if let Err(fault) = self.merge_settings()
            && self.preferences.settings != self.preferences.in_file
        {
            self.notices
                .answer(Error::new(format_args!("Not saved until this is mended: {fault}")));
        }
        let settings = &self.preferences.settings;
        self.preferences.bindings = settings.bindings();
        let sitting = self.sitting.as_mut().filter(|it| !it.is_demo()).map(|it| &mut it.session);
        for session in self.trial.iter_mut().chain(sitting) {
            session.set_handling(settings.handling());
            session.retries = settings.is_on(Setting::FinesseRetry);
        }
    }

    fn merge_settings(&mut self) -> Result<(), Error> {
        let Preferences { settings, in_file, .. } = &mut self.preferences;
        let old = self.library.shelf.get(KEY)?;
        // With no file, everything that is not a default has to go into the new one.
        let base = if old.is_some() { in_file.clone() } else { Settings::default() };
        let must_write = old.is_none() || *settings != base;
        let edited = settings.edit(&base, &old.unwrap_or_else(Settings::template));
        let (text, merged) =
            edited.map_err(|fault| fault.within(&self.library.shelf.locate(KEY)))?;
        if !must_write || self.library.write(KEY, &text) {
            (*settings, *in_file) = (merged.clone(), merged);
        }
        if must_write {
            self.expect_write();
        }
        Ok(())
    }
}
