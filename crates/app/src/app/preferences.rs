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
                for fault in reading.faults.into_iter().chain(reading.unknown) {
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
        let result = change(&mut self.preferences.settings);
        let settings = &self.preferences.settings;
        self.preferences.bindings = settings.bindings();
        for session in self.trial.iter_mut().chain(self.sitting.as_mut().map(|it| &mut it.session))
        {
            session.set_handling(settings.handling());
            session.retries = settings.is_on(Setting::FinesseRetry);
        }
        self.store_settings();
        result
    }

    /// Reads the file afresh, since a person or another launch may have changed it, and writes
    /// it if this launch has changes or there is none.
    pub(super) fn store_settings(&mut self) {
        let (Preferences { settings, in_file, .. }, shelf) =
            (&self.preferences, &mut self.library.shelf);
        let edited = shelf.get(KEY).and_then(|old| {
            let new = settings.edit(in_file, &old.clone().unwrap_or_else(Settings::template));
            let new = new.map_err(|fault| fault.within(&shelf.locate(KEY)))?;
            Ok((old.is_none() || settings != in_file).then_some(new))
        });
        match edited {
            Ok(Some(text)) => {
                if self.library.write(KEY, &text) {
                    self.preferences.in_file = self.preferences.settings.clone();
                }
                self.expect_write();
            }
            Err(fault) if settings != in_file => {
                self.notices
                    .answer(Error::new(format_args!("Not saved until this is mended: {fault}")));
            }
            Ok(None) | Err(_) => {}
        }
    }
}
