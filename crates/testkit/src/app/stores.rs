//! Stores that go wrong, and ways to look into one.

use std::cell::Cell;
use std::io::{self, ErrorKind};
use std::rc::Rc;

use tetris_app::{Key, MemoryStore, Records, Replay, Store};
use tetris_core::{Driver, Game};

use super::player::{Player, files};

/// A store that a test can break and mend. Its clones share everything.
#[derive(Clone, Default)]
pub struct Disk {
    pub texts: MemoryStore,
    /// Writes fail for keys that begin so.
    pub refuses: Rc<Cell<Option<&'static str>>>,
    /// For the games, in bytes, as in a browser.
    pub quota: Rc<Cell<Option<usize>>>,
    pub bytes_written: Rc<Cell<usize>>,
}

impl Disk {
    pub fn bytes_of_games(&self) -> usize {
        files(&self.texts, "games").iter().map(|(_, text)| text.len()).sum()
    }
}

impl Store for Disk {
    fn put(&mut self, key: &str, text: &str) -> io::Result<()> {
        if self.refuses.get().is_some_and(|start| key.starts_with(start)) {
            return Err(ErrorKind::StorageFull.into());
        }
        let is_over = |quota: usize| self.bytes_of_games() + text.len() > quota;
        if key.starts_with("games/") && self.quota.get().is_some_and(is_over) {
            return Err(ErrorKind::QuotaExceeded.into());
        }
        self.bytes_written.set(self.bytes_written.get() + text.len());
        self.texts.put(key, text)
    }

    fn get(&mut self, key: &str) -> io::Result<Option<String>> {
        self.texts.get(key)
    }

    fn list(&mut self, folder: &str) -> io::Result<Vec<String>> {
        self.texts.list(folder)
    }

    fn remove(&mut self, key: &str) -> io::Result<()> {
        self.texts.remove(key)
    }
}

/// The games that a kill at this instant would leave.
pub fn after_a_kill(store: &MemoryStore) -> MemoryStore {
    let mut left = MemoryStore::default();
    for (key, text) in ["games", "saves", "tails"].iter().flat_map(|it| files(store, it)) {
        left.put(&key, &text).unwrap();
    }
    left
}

/// The first player's last round, at its end.
pub fn end_of(replay: &Replay) -> Game {
    let recording = replay.recordings().last().unwrap();
    let mut driver = Driver::new(recording.setup.clone()).unwrap();
    recording.events.iter().for_each(|&event| driver.apply(event));
    driver.game().clone()
}

/// In the game that Continue would offer.
pub fn pieces_saved(store: &MemoryStore) -> Option<u32> {
    Records::new(store.clone()).latest_saved().map(|replay| end_of(&replay).placed())
}

/// A saved zen game with no piece placed, whose file is large enough to be given tails.
pub fn large_save() -> String {
    let game = serde_json::json!({
        "format": "tetris-game", "version": 1, "id": "00000000000000aa",
        "date": "2026-01-01T00:00:00.000Z", "mode": "zen", "rules": "modern", "revision": 1,
        "start_level": 1, "seed": 7, "practice": false,
        "rounds": [{ "time_us": 400_000_000, "moves": ["100.001l100.002r".repeat(1100)] }],
    });
    game.to_string()
}

/// Ways to drop a piece that share the pieces out over the well.
pub const SPREAD: [&str; 3] = ["<<<< ", " ", ">>>> "];

impl Player {
    /// Drops pieces side by side, with no care to clear a row.
    pub fn spread(&mut self, pieces: usize) -> &mut Self {
        for keys in SPREAD.iter().cycle().take(pieces) {
            self.keys(keys);
        }
        self
    }

    /// Ends the game from its pause, and waits until the results take keys.
    pub fn end_game(&mut self) -> &mut Self {
        self.key(Key::Esc).wait(1600);
        self.choose("End game").wait(1600);
        self
    }
}

/// The games in a file of records, apart from the version of the format that they are written in.
pub fn games_in(records: &str) -> Vec<serde_json::Value> {
    let read = |line: &str| serde_json::from_str::<serde_json::Value>(line).unwrap();
    let mut games: Vec<_> = records.lines().map(read).collect();
    games.retain(|game| game["format"] == "tetris-game");
    games.iter_mut().for_each(|game| game["version"] = 0.into());
    games
}
