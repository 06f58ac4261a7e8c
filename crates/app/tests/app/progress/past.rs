//! A past of as many sprints as a test wants, each of a time that it chooses.

use tetris_app::{Key, MemoryStore, Store};

use crate::player::Player;

/// It starts on level 2, and takes 44.137 s.
const SPRINT: &str = include_str!("../../fixtures/v1/sprint.json");
const CHOICE: &str = r#"{"format":"tetris-choice","version":1,"mode":"sprint","rules":"modern",
    "levels_up":1,"bot":2,"friend":false,"first_to":2}"#;

/// The key and the text of a sprint of 45 s or more. Each number is a millisecond later.
pub(super) fn sprint(number: u64, seconds: u64) -> (String, String) {
    let (time, date) = (seconds * 1000, 1_700_000_000_000 + number);
    let text = SPRINT
        .replace("44137", &time.to_string())
        .replace("[\"rrrx", &format!("[\"{}r0rrx", time - 44_137))
        .replace("61da6f3dc380d507", &format!("{number:016x}"))
        .replace("2027-01-15T08:00:45.637Z", &format!("2023-11-14T22:13:20.{number:03}Z"));
    (format!("games/{date}-sprint-modern-1-2-{time}-{number:016x}-00000000.json"), text)
}

/// Oldest first, and with the menus set to them.
pub(super) fn sprints(seconds: impl IntoIterator<Item = u64>) -> MemoryStore {
    let mut store = MemoryStore::default();
    store.put("choice.json", CHOICE).unwrap();
    for (number, seconds) in (0..).zip(seconds) {
        let (key, text) = sprint(number, seconds);
        store.put(&key, &text).unwrap();
    }
    store
}

/// Once every game has been read.
pub(super) fn in_the_records(store: &(impl Store + Clone + 'static)) -> Player {
    let mut player = Player::with(store, "");
    player.open_records().wait(1000);
    player
}

/// Clears no row, and so is not completed.
pub(super) fn abandon_a_sprint(store: &MemoryStore) {
    let mut player = Player::with(store, "--mode sprint --level 2");
    player.wait(1500);
    player.spread(3).end_game().key(Key::Esc);
}
