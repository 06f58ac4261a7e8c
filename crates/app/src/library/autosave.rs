//! Keeps one live game saved. It only ever reads the game.

use tetris_core::Micros;

use super::finished::Library;
use super::game_file::{DatedGame, write_game};
use super::saves::{self, Save, SeenFile};
use super::tail::write_tail;
use crate::base::{Date, SECOND};
use crate::play::{LiveGame, RecordedGame, Revision};

/// After input, so that a crash loses under two seconds of it.
const SAVE_AFTER: Micros = SECOND;
/// A game larger than this is saved by its tail, until the tail is as large.
const SMALL_FILE: usize = 16_000;

pub(crate) struct Autosave {
    /// Makes its keys differ from any other launch's.
    nonce: u32,
    /// Where it last wrote the game.
    key: Option<String>,
    /// Where it wrote it before. Those files go once the game is safe under `key`.
    old_keys: Vec<String>,
    /// The files that the game was resumed from. They go once it has one of its own.
    origins: Vec<SeenFile>,
    /// A new game is worth saving from its first key, and a resumed one from the start.
    is_resumed: bool,
    saved: Revision,
    /// What a large game's file holds, for tails to follow.
    base: Option<DatedGame>,
    has_tail: bool,
    due: Option<Micros>,
}

impl Autosave {
    pub(crate) fn new(game: &LiveGame, resumed_from: Option<&Save>, nonce: u32) -> Self {
        Self {
            nonce,
            key: None,
            old_keys: Vec::new(),
            origins: resumed_from.map(|save| save.files.clone()).unwrap_or_default(),
            is_resumed: resumed_from.is_some(),
            saved: game.revision(),
            base: None,
            has_tail: false,
            due: None,
        }
    }

    /// When it next wants to [`watch`](Self::watch).
    pub(crate) fn due(&self) -> Option<Micros> {
        self.due
    }

    /// Gives whether it is time to [`save`](Self::save), which is a moment after any input.
    pub(crate) fn watch(&mut self, game: &LiveGame, now: Micros) -> bool {
        if self.due.is_none() && game.revision().inputs != self.saved.inputs {
            self.due = Some(now + SAVE_AFTER);
        }
        self.due.is_some_and(|due| due <= now)
    }

    /// Saves the game now, unless it is safe as it stands.
    pub(crate) fn save(&mut self, game: &LiveGame, library: &mut Library, date: Date) {
        self.due = None;
        let revision = game.revision();
        if !self.is_resumed && revision.inputs == 0 {
            return;
        }
        // Even a game that has not changed may have lost its file to another launch.
        if revision == self.saved && saves::is_kept(library, game.recorded()) {
            return;
        }
        self.saved = revision;
        self.write(game.recorded(), library, date);
    }

    /// Saves the game for the last time, as one whole file.
    pub(crate) fn close(mut self, game: &LiveGame, library: &mut Library, date: Date) {
        self.base = None;
        self.save(game, library, date);
        let is_still_ours = |key: &String| saves::keys(&mut library.storage).contains(key);
        if self.has_tail && self.key.as_ref().is_some_and(is_still_ours) {
            self.write(game.recorded(), library, date);
        }
    }

    /// Removes the game's files, once it is finished or not worth keeping.
    pub(crate) fn discard(mut self, library: &mut Library) {
        self.old_keys.extend(self.key.take());
        self.remove_old_files(library);
    }

    fn write(&mut self, game: &RecordedGame, library: &mut Library, date: Date) {
        let key = self.latest_key(library, date);
        let tail = self.base.as_ref().map(|base| write_tail(base, game, date));
        if let Some(tail) = tail.filter(|tail| tail.len() <= SMALL_FILE) {
            self.has_tail = true;
            library.storage.write(&saves::tail_key(&key), &tail);
            return;
        }
        self.base = None;
        let text = write_game(game, date);
        if !library.storage.write(&key, &text) {
            return;
        }
        if text.len() > SMALL_FILE {
            self.base = Some(DatedGame { game: game.clone(), date });
        }
        if std::mem::take(&mut self.has_tail) {
            saves::remove_tail(&mut library.storage, &key);
        }
        self.remove_old_files(library);
    }

    /// Its own key while that file is there and sorts as the last played, or else a new one.
    fn latest_key(&mut self, library: &mut Library, date: Date) -> String {
        let keys = saves::keys(&mut library.storage);
        let sorts_last = |own: &String| {
            keys.iter().all(|key| key == own || saves::order_of(key) < saves::order_of(own))
        };
        if let Some(own) = self.key.as_ref().filter(|own| keys.contains(own) && sorts_last(own)) {
            return own.clone();
        }
        let key = saves::key_after(&keys, date, self.nonce);
        self.old_keys.extend(self.key.replace(key.clone()));
        self.old_keys.retain(|old| *old != key);
        self.base = None;
        key
    }

    fn remove_old_files(&mut self, library: &mut Library) {
        for origin in self.origins.drain(..) {
            saves::remove_if_unchanged(&mut library.storage, &origin);
        }
        for key in self.old_keys.drain(..) {
            saves::remove(&mut library.storage, &key);
        }
    }
}
