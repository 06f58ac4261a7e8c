//! Stores a text, making room first where the store is a small one, as a browser's is.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::io::{self, ErrorKind};

use super::category::Category;
use super::finished::{Library, PLACES};
use super::game_file::read_game;

const DROPPED_UNPLACED: &str =
    "Storage is full, so the oldest replays were dropped. Your bests are kept.";
const DROPPED_PLACED: &str =
    "Storage is full, so replays from the tables were dropped too. Each first place is kept.";

/// False if the store refused it. It is then tried again with each later write, and at the end.
pub(super) fn write(library: &mut Library, key: &str, text: &str) -> bool {
    let mut result = library.storage.put(key, text);
    if is_full(&result) {
        result = make_room_and_put(library, key, text);
    }
    match &result {
        Ok(()) => library.storage.retry_refused(),
        Err(error) => library.storage.keep_refused(key, text, error),
    }
    result.is_ok()
}

fn is_full(result: &io::Result<()>) -> bool {
    result.as_ref().is_err_and(|error| error.kind() == ErrorKind::QuotaExceeded)
}

fn make_room_and_put(library: &mut Library, key: &str, text: &str) -> io::Result<()> {
    let mut spare = spare_games(library).into_iter();
    let mut freed = 0;
    loop {
        let result = library.storage.put(key, text);
        // Once twice the room is free, more would not help.
        if !is_full(&result) || freed > 2 * text.len() {
            return result;
        }
        let Some(game) = spare.next() else { return result };
        // A file that cannot be read may be a newer version's best.
        let Some(old) = library.storage.text(&game.key).filter(|old| read_game(old).is_ok()) else {
            continue;
        };
        freed += old.len();
        library.storage.remove(&game.key);
        let message = if game.place.is_some() { DROPPED_PLACED } else { DROPPED_UNPLACED };
        library.storage.warn(message);
    }
}

struct SpareGame {
    key: String,
    /// In its category's table, from 1.
    place: Option<usize>,
}

/// In the order in which they go: those in no table, oldest first, and then from the last places
/// up. A first place never goes, and nor does a game that is not stored yet.
fn spare_games(library: &mut Library) -> Vec<SpareGame> {
    let listing = library.listing();
    let categories: HashSet<Category> = listing.iter().map(|game| game.name.category).collect();
    let mut places: HashMap<String, usize> = HashMap::new();
    for category in categories {
        let leaders = library.leaders_among(&listing, category, PLACES);
        places.extend(leaders.into_iter().map(|entry| entry.key).zip(1..));
    }
    let mut spare = Vec::new();
    for game in listing {
        let place = places.get(&game.key).copied();
        if place != Some(1) && library.storage.is_written(&game.key) {
            spare.push(SpareGame { key: game.key, place });
        }
    }
    spare.sort_by_key(|game| Reverse(game.place.unwrap_or(usize::MAX)));
    spare
}
