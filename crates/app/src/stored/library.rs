//! All the stored games: finished ones, ranked, and those in progress.

use std::collections::{HashMap, HashSet};
use std::io::ErrorKind;

use tetris_core::Micros;

use super::card::FOLDER as GAMES;
use super::shelf::Shelf;
use super::{Card, League, Stored, Summary};
use crate::game::Mode;
use crate::{Error, MILLISECOND, Store, words};

const SAVES: &str = "saves";

/// A finished game whose moves have been played through.
#[derive(Clone)]
pub(crate) struct Entry {
    pub(crate) key: String,
    pub(crate) card: Card,
    /// What its moves give.
    pub(crate) result: Summary,
    pub(crate) practice: bool,
    splits: Vec<Micros>,
}

/// The game to beat.
#[derive(Clone)]
pub(crate) struct Best {
    pub(crate) merit: u64,
    pub(crate) splits: Vec<Micros>,
}

impl Best {
    pub(crate) fn words(&self, mode: Mode) -> String {
        if mode.is_a_race() {
            words::exact_time(self.merit * MILLISECOND)
        } else {
            self.merit.to_string()
        }
    }
}

/// A game in progress.
pub(crate) struct Save {
    pub(crate) key: String,
    pub(crate) name: String,
    pub(crate) date: u64,
}

/// A game as its file's name has it. A twin is a later finish of a game that had finished before.
struct Listed {
    key: String,
    card: Card,
    is_twin: bool,
}

pub(crate) struct Library {
    pub(crate) shelf: Shelf,
    /// Finished games never change, so each file is played through once. `None` if it is bad.
    checked: HashMap<String, Option<Entry>>,
}

impl Library {
    pub(crate) fn new(store: Box<dyn Store>) -> Self {
        Self { shelf: Shelf::new(store), checked: HashMap::new() }
    }

    /// Every finished game, oldest first. Only a file with a foreign name is opened.
    fn listing(&mut self) -> Vec<Listed> {
        let mut games = Vec::new();
        for key in self.shelf.list(GAMES) {
            let card = Card::from_key(&key).or_else(|| self.entry(&key).map(|entry| entry.card));
            games.extend(card.map(|card| Listed { key, card, is_twin: false }));
        }
        games.sort_unstable_by(|one, other| {
            (one.card.date, &one.key).cmp(&(other.card.date, &other.key))
        });
        let mut firsts = HashMap::with_capacity(games.len());
        for index in 0..games.len() {
            let first = firsts.entry(games[index].card.id).or_insert(index);
            // A damaged copy of a file must not make the whole one its twin.
            if *first != index && self.entry(&games[*first].key).is_none() {
                *first = index;
            }
            games[index].is_twin = *first != index;
        }
        games
    }

    fn entry(&mut self, key: &str) -> Option<Entry> {
        if !self.checked.contains_key(key) {
            let entry = self.check(key);
            self.checked.insert(key.to_owned(), entry);
        }
        self.checked[key].clone()
    }

    fn check(&mut self, key: &str) -> Option<Entry> {
        let stored = self.shelf.game(key)?;
        let place = self.shelf.locate(key);
        let (earlier, round) =
            stored.play(|_| ()).map_err(|fault| self.shelf.report(fault.within(&place))).ok()?;
        let totals = earlier.with(&round);
        if let Some(doubt) = stored.doubt(totals) {
            self.shelf.report(doubt.within(&place));
        }
        let result = totals.summary(&stored.plan, stored.forfeited);
        let card = Card::of(&stored, stored.result.filter(|&claim| claim == result));
        let splits = round.seats[0].tally.splits.clone();
        Some(Entry { key: key.to_owned(), card, result, practice: stored.practice, splits })
    }

    fn open(&mut self, game: &Listed) -> Option<Entry> {
        let mut entry = self.entry(&game.key)?;
        if game.is_twin {
            (entry.card.merit, entry.practice) = (None, true);
        }
        Some(entry)
    }

    /// Every finished game, oldest first.
    pub(crate) fn all(&mut self) -> Vec<Entry> {
        self.listing().iter().filter_map(|game| self.open(game)).collect()
    }

    /// The best games of a league, the best first. Of equals, the earlier is better.
    pub(crate) fn leaders(&mut self, league: League, count: usize) -> Vec<Entry> {
        let rank = |card: &Card| {
            card.merit.filter(|_| card.league == league).map(|merit| league.rank(merit))
        };
        let mut games = self.listing();
        games.retain(|game| rank(&game.card).is_some());
        games.sort_by_key(|game| rank(&game.card));
        let entries = games.iter().filter_map(|game| self.open(game));
        let mut leaders: Vec<Entry> =
            entries.filter(|entry| rank(&entry.card).is_some()).take(count).collect();
        leaders.sort_by_key(|entry| rank(&entry.card));
        leaders
    }

    pub(crate) fn best(&mut self, league: League) -> Option<Best> {
        let entry = self.leaders(league, 1).pop()?;
        Some(Best { merit: entry.card.merit?, splits: entry.splits })
    }

    /// The latest games of a mode and rule set, on any level, the latest first.
    pub(crate) fn recent(&mut self, like: League, count: usize) -> Vec<Entry> {
        let games = self.listing().into_iter().rev();
        let games = games.filter(|game| game.card.league.is_akin_to(like));
        games.filter_map(|game| self.open(&game)).take(count).collect()
    }

    pub(crate) fn has_finished(&mut self, id: u64) -> bool {
        self.listing().iter().any(|game| game.card.id == id)
    }

    /// Keeps a finished game. False if the store refused it.
    pub(crate) fn keep(&mut self, stored: &Stored, nonce: u32) -> bool {
        self.write(&Card::of(stored, stored.result).key(nonce), &stored.write())
    }

    /// A key of its own for each sitting, so that no launch overwrites another's.
    pub(crate) fn save_key(date: u64, nonce: u32) -> String {
        format!("{SAVES}/{date}-{nonce:08x}.json")
    }

    /// The latest games in progress, the last played first.
    pub(crate) fn saves(&mut self, count: usize) -> Vec<Save> {
        let mut keys = self.shelf.list(SAVES);
        keys.sort_unstable();
        let open = |key: String| {
            let stored = self.shelf.game(&key)?;
            let name = format!("{}, {}", stored.plan.name(), words::time(stored.length()));
            Some(Save { key, name, date: stored.date })
        };
        let mut saves: Vec<Save> = keys.into_iter().rev().filter_map(open).take(count).collect();
        saves.sort_by_key(|save| std::cmp::Reverse(save.date));
        saves
    }

    /// Stores a text, making room if the store asks for that. False if it refused.
    pub(crate) fn write(&mut self, key: &str, text: &str) -> bool {
        let mut written = self.shelf.put(key, text);
        let is_full = |written: &std::io::Result<()>| {
            written.as_ref().is_err_and(|it| it.kind() == ErrorKind::QuotaExceeded)
        };
        let spare = if is_full(&written) { self.spare_games() } else { Vec::new() };
        let mut freed = 0;
        for old in spare {
            // Once twice the room is free, more would not help.
            if !is_full(&written) || freed > 2 * text.len() {
                break;
            }
            let Some(stored) = self.shelf.game(&old) else { continue };
            freed += stored.write().len();
            self.shelf.remove(&old);
            self.shelf.alarm = Some(Error::new(
                "Storage is full, so the oldest replays were dropped. Your bests are kept.",
            ));
            written = self.shelf.put(key, text);
        }
        written.map_err(|error| self.shelf.fail(&error)).is_ok()
    }

    /// The games that are not the best of their league, oldest first.
    fn spare_games(&mut self) -> Vec<String> {
        let games = self.listing();
        let leagues: HashSet<League> = games.iter().map(|game| game.card.league).collect();
        let bests = leagues.into_iter().flat_map(|league| self.leaders(league, 1));
        let bests: HashSet<String> = bests.map(|entry| entry.key).collect();
        games.into_iter().map(|game| game.key).filter(|key| !bests.contains(key)).collect()
    }
}
