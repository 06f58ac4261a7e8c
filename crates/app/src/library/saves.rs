//! The games in progress.
//!
//! Two launches never write to one file, and one removes another's only while it still holds
//! what was read from it. So no launch can destroy play that it has not seen.

use std::cmp::Reverse;

use tiny_sort::stable::{sort_by, sort_by_key};

use super::entry::hash;
use super::finished::{Library, ListedGame};
use super::game_file::{DatedGame, read_game};
use super::storage::Storage;
use super::tail::read_tail;
use crate::base::Date;
use crate::play::RecordedGame;

pub(super) const FOLDER: &str = "saves";
pub(super) const TAILS: &str = "tails";

pub(crate) struct Save {
    pub(crate) key: String,
    pub(crate) game: RecordedGame,
    /// When it was last played.
    pub(crate) date: Date,
    /// Its own file, and those of any copies of it from the same point or an earlier one.
    pub(super) files: Vec<SeenFile>,
}

/// A saved game's file, as it was when it was read.
#[derive(Clone)]
pub(super) struct SeenFile {
    key: String,
    fingerprint: u64,
    /// Its tail is damaged or newer, so it holds play that this version cannot see.
    has_a_bad_tail: bool,
}

/// A save and its tail.
#[derive(Hash)]
struct Texts {
    whole: String,
    tail: Option<String>,
}

/// Every game in progress once, the last played first.
pub(crate) fn list(library: &mut Library) -> Vec<Save> {
    let mut saves: Vec<Save> = Vec::new();
    for mut save in read_all(&mut library.storage) {
        if let Some(further) = saves.iter_mut().find(|it| save.game.is_part_of(&it.game)) {
            further.files.append(&mut save.files);
        } else if let Some(behind) = saves.iter_mut().find(|it| it.game.is_part_of(&save.game)) {
            save.files.append(&mut behind.files);
            *behind = save;
        } else {
            saves.push(save);
        }
    }
    if !saves.is_empty() {
        for finished in finished_games(library, |id| saves.iter().any(|it| it.game.id == id)) {
            saves.retain(|save| !save.game.is_part_of(&finished));
        }
    }
    saves
}

/// A save as it is now, which another launch may have played on since it was listed.
pub(crate) fn look_again(library: &mut Library, seen: &Save) -> Option<Save> {
    let mut same_game = list(library);
    same_game.retain(|save| save.game.id == seen.game.id);
    let index = same_game.iter().position(|save| save.key == seen.key);
    same_game.into_iter().nth(index.unwrap_or(0))
}

/// False if it has been played on since it was listed, and so is kept.
pub(crate) fn delete(library: &mut Library, save: &Save) -> bool {
    let is_gone = delete_files(&mut library.storage, save);
    // A launch that has continued it writes under a key of its own.
    let is_further =
        |other: &RecordedGame| save.game.is_part_of(other) && other.calls() > save.game.calls();
    is_gone && !read_all(&mut library.storage).iter().any(|other| is_further(&other.game))
}

/// Removes the saves that a stored, finished game holds whole. A kill or a refused write leaves
/// such a save behind, where nobody can see it to delete it.
pub(super) fn remove_finished(library: &mut Library, listing: &[ListedGame]) {
    let storage = &mut library.storage;
    for save in read_all(storage) {
        let holds_it = |listed: &ListedGame| {
            listed.name.id == save.game.id
                && storage.is_written(&listed.key)
                && storage.game(&listed.key).is_some_and(|it| save.game.is_part_of(&it.game))
        };
        if listing.iter().any(holds_it) {
            delete_files(storage, &save);
        }
    }
}

/// False if any has changed, and so is left alone.
fn delete_files(storage: &mut Storage, save: &Save) -> bool {
    let mut are_gone = true;
    for file in &save.files {
        are_gone &= remove_if_unchanged(storage, file);
    }
    are_gone
}

/// Whether some save or finished game holds all of this one.
pub(super) fn is_kept(library: &mut Library, game: &RecordedGame) -> bool {
    read_all(&mut library.storage).iter().any(|save| game.is_part_of(&save.game))
        || finished_games(library, |id| id == game.id).iter().any(|it| game.is_part_of(it))
}

/// Whether another launch has saved this game at a later point.
pub(super) fn has_gone_further(library: &mut Library, game: &RecordedGame) -> bool {
    let is_further = |other: &RecordedGame| other.id == game.id && other.keys() > game.keys();
    list(library).iter().any(|save| is_further(&save.game))
}

fn finished_games(library: &mut Library, wants_id: impl Fn(u64) -> bool) -> Vec<RecordedGame> {
    let listed = library.listing().into_iter().filter(|game| wants_id(game.name.id));
    listed.filter_map(|game| Some(library.storage.game(&game.key)?.game)).collect()
}

pub(super) fn keys(storage: &mut Storage) -> Vec<String> {
    storage.list(FOLDER)
}

/// A key that sorts after all others. It begins with the date, unless some other save's clock
/// was ahead of ours.
pub(super) fn key_after(others: &[String], date: Date, nonce: u32) -> String {
    let last = others.iter().map(|key| order_of(key)).max().unwrap_or(0);
    format!("{FOLDER}/{}-{nonce:08x}.json", last.saturating_add(1).max(date.into()))
}

/// Higher for a game that was played later, and 0 for a file that somebody else has named.
pub(super) fn order_of(key: &str) -> u128 {
    let number = name_of(key).split('-').next();
    number.and_then(|number| number.parse().ok()).unwrap_or(0)
}

pub(super) fn tail_key(key: &str) -> String {
    format!("{TAILS}/{}", name_of(key))
}

fn name_of(key: &str) -> &str {
    key.split_once('/').map_or(key, |(_, name)| name)
}

/// Every file that can be read, the last played first.
fn read_all(storage: &mut Storage) -> Vec<Save> {
    let mut keys = keys(storage);
    sort_by(&mut keys, |one, other| other.cmp(one));
    let mut saves: Vec<Save> = keys.into_iter().filter_map(|key| read(storage, key)).collect();
    sort_by_key(&mut saves, |save| Reverse((order_of(&save.key), save.date)));
    saves
}

fn read(storage: &mut Storage, key: String) -> Option<Save> {
    let texts = read_texts(storage, &key)?;
    let base = storage.unless_faulty(&key, read_game(&texts.whole))?;
    let at_tail = texts.tail.as_ref().map_or(Ok(None), |tail| read_tail(&base, tail));
    let has_a_bad_tail = at_tail.is_err();
    let at_tail = storage.unless_faulty(&tail_key(&key), at_tail).flatten();
    let DatedGame { mut game, date } = at_tail.unwrap_or(base);
    game.result = None;
    let file = SeenFile { key: key.clone(), fingerprint: hash(&texts), has_a_bad_tail };
    Some(Save { key, game, date, files: vec![file] })
}

fn read_texts(storage: &mut Storage, key: &str) -> Option<Texts> {
    Some(Texts { whole: storage.text(key)?, tail: storage.text(&tail_key(key)) })
}

/// False if the file has changed, and so is left alone.
pub(super) fn remove_if_unchanged(storage: &mut Storage, file: &SeenFile) -> bool {
    let Some(texts) = read_texts(storage, &file.key) else { return true };
    let is_unchanged = hash(&texts) == file.fingerprint;
    // A tail is of no use without its save.
    let mut keep_both = || storage.set_aside(&file.key) && storage.set_aside(&tail_key(&file.key));
    if is_unchanged && (!file.has_a_bad_tail || keep_both()) {
        remove(storage, &file.key);
    }
    is_unchanged
}

pub(super) fn remove(storage: &mut Storage, key: &str) {
    storage.remove(key);
    remove_tail(storage, key);
}

pub(super) fn remove_tail(storage: &mut Storage, key: &str) {
    let tail = tail_key(key);
    if storage.text(&tail).is_some() {
        storage.remove(&tail);
    }
}
