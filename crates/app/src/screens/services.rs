//! What every screen may use: the library, the settings, the date, notices, sounds and chance.

use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use tetris_core::Micros;

use super::online::OnlineAccess;
use super::study::Draft;
use crate::base::{Abilities, Cue, Date, Error, FileAccess, Notices, SECOND, Store, soonest};
use crate::library::{Library, Preferences, WriteState, last_choice};
use crate::mode::Choice;
use crate::play::HeldSteer;
use crate::settings::{Bindings, Setting, Settings};
use crate::view::{Aim, Target};

/// How soon after a write to ask whether it failed.
const WRITE_TAKES: Micros = SECOND / 4;

/// Gives the time since 1970, for a time since the launch.
pub(crate) type Calendar = Box<dyn Fn(Duration) -> Duration>;

/// Something to tell the player, but only once it is true that a game is stored.
struct Announcement {
    key: String,
    text: String,
}

pub(crate) struct Services {
    pub(crate) library: Library,
    pub(crate) preferences: Preferences,
    pub(crate) notices: Notices,
    pub(crate) abilities: Abilities,
    pub(crate) online: OnlineAccess,
    pub(crate) files: FileAccess,
    /// The position in the board editor.
    pub(super) draft: Draft,
    /// Waits for the shell to put it on the clipboard.
    pub(crate) to_copy: Option<String>,
    /// The latest key came with no promise of a release.
    pub(crate) only_taps: bool,
    /// The steering keys that are down, as the controls last gave them.
    pub(crate) held_steers: Vec<HeldSteer>,
    /// Counts the changes of screen.
    pub(crate) screen_id: u32,
    /// Since the launch, in whole milliseconds, which keeps replays short.
    pub(crate) now: Micros,
    /// The kind of game that the menus are set to.
    pub(crate) choice: Choice,
    /// How many seconds the player's clock was ahead of UTC, at a time since 1970.
    pub(crate) utc_offset: fn(Duration) -> i32,
    calendar: Calendar,
    random: Xoshiro256PlusPlus,
    cues: Vec<Cue>,
    announcement: Option<Announcement>,
    write_check: Option<Micros>,
}

impl Services {
    pub(crate) fn new(
        store: Box<dyn Store>,
        seed: u64,
        calendar: Calendar,
        abilities: Abilities,
    ) -> Self {
        let mut library = Library::new(store);
        let (preferences, messages) = Preferences::load(&mut library, abilities);
        let choice = last_choice::load(&mut library);
        let mut notices = Notices::default();
        for message in messages {
            notices.queue_once(message);
        }
        Self {
            library,
            preferences,
            notices,
            abilities,
            online: OnlineAccess::default(),
            files: FileAccess::default(),
            draft: Draft::default(),
            to_copy: None,
            only_taps: false,
            held_steers: Vec::new(),
            screen_id: 0,
            now: 0,
            choice,
            utc_offset: |_| 0,
            calendar,
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
            cues: Vec::new(),
            announcement: None,
            write_check: None,
        }
    }

    pub(crate) fn settings(&self) -> &Settings {
        self.preferences.settings()
    }

    pub(crate) fn bindings(&self) -> &Bindings {
        self.preferences.bindings()
    }

    /// Changes the settings and stores them, or says why they are not stored.
    pub(crate) fn change_settings<T>(&mut self, change: impl FnOnce(&mut Settings) -> T) -> T {
        let result = self.preferences.change(&mut self.library, change);
        if let Some(why) = self.preferences.unsaved() {
            self.notices.show_now(why);
        }
        result
    }

    /// Sets the menus to a kind of game, for the next launch too.
    pub(super) fn set_choice(&mut self, choice: Choice) {
        let before = std::mem::replace(&mut self.choice, choice);
        last_choice::store(&mut self.library, before, choice);
    }

    /// The same for a game that starts. It is the last one played, whatever other launches chose.
    pub(super) fn set_last_game(&mut self, choice: Choice) {
        self.set_choice(choice);
        let stored = last_choice::load(&mut self.library);
        last_choice::store(&mut self.library, stored, stored.like(&choice.plan()));
    }

    /// Nothing says that it is copied until the shell does.
    pub(super) fn copy(&mut self, text: String) {
        if self.abilities.has_clipboard {
            self.to_copy = Some(text);
            self.notices.show_answer("Sent to the clipboard, if this terminal allows that.");
        }
    }

    pub(super) fn date(&self) -> Date {
        (self.calendar)(Duration::from_micros(self.now)).as_millis() as Date
    }

    /// Turns a date into one that reads in UTC as the player's own clock did then.
    pub(super) fn local_date(&self) -> impl Fn(Date) -> Date + use<> {
        let offset = self.utc_offset;
        move |date| {
            date.saturating_add_signed(i64::from(offset(Duration::from_millis(date))) * 1000)
        }
    }

    /// How long ago a date was, in milliseconds.
    pub(super) fn age(&self, date: Date) -> u64 {
        self.date().saturating_sub(date)
    }

    pub(super) fn random(&mut self) -> u64 {
        self.random.next_u64()
    }

    /// For a pointer, on the screen that is open.
    pub(super) fn target(&self, aim: Aim) -> Target {
        Target { screen_id: self.screen_id, aim }
    }

    pub(crate) fn is_audible(&self) -> bool {
        self.abilities.sounds && !self.settings().is_on(Setting::Mute)
    }

    pub(super) fn play(&mut self, cues: impl IntoIterator<Item = Cue>) {
        if self.is_audible() {
            self.cues.extend(cues);
        }
    }

    pub(crate) fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.cues)
    }

    /// Shows a notice once the text under a key is stored, and never if that fails.
    pub(super) fn announce_once_stored(&mut self, key: String, text: String) {
        self.announcement = Some(Announcement { key, text });
    }

    /// Turns what has happened to the store into notices, and moves those on.
    pub(crate) fn settle(&mut self) {
        let storage = &mut self.library.storage;
        for fault in storage.take_faults() {
            self.notices.queue_once(fault);
        }
        if let Some(announcement) = self.announcement.take() {
            match storage.write_state(&announcement.key) {
                WriteState::Written => self.notices.show_now(announcement.text),
                WriteState::Pending => self.announcement = Some(announcement),
                WriteState::Failed => {}
            }
        }
        for warning in storage.take_warnings() {
            self.notices.show_now(warning);
        }
        if storage.is_writing() || self.announcement.is_some() {
            self.write_check = Some(self.now + WRITE_TAKES);
        }
        self.write_check.take_if(|at| *at <= self.now);
        self.notices.advance(self.now);
    }

    /// When it next wants to [`settle`](Self::settle).
    pub(crate) fn due(&self) -> Option<Micros> {
        soonest([self.notices.due(), self.write_check])
    }

    /// Waits until all is stored. It fails if anything is not.
    pub(crate) fn finish(&mut self) -> Result<(), Error> {
        self.close_room();
        if self.preferences.unsaved().is_some() {
            // The file may have been mended since.
            self.preferences.sync(&mut self.library);
        }
        self.library.storage.finish()?;
        self.preferences.unsaved().map_or(Ok(()), Err)
    }
}
