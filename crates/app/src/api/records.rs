//! The user's games, for programs that want them without an [`App`](crate::App).

use std::collections::{BTreeMap, HashMap};

use super::replay::Replay;
use super::trend::{Tracker, Trend};
use crate::base::{Error, Store};
use crate::library::{
    Category, Entry, History, HistoryStats, Library, Measure, PastGame, date_text, saves,
};

/// One finished game. docs/scripting.md describes the fields.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
#[expect(missing_docs, reason = "they are the fields of `tetris-cli records --json`")]
pub struct Record {
    pub id: String,
    pub date: String,
    pub mode: &'static str,
    pub rules: &'static str,
    pub start_level: u32,
    pub outcome: &'static str,
    pub score: u64,
    pub lines: u32,
    pub time_ms: u64,
    pub practice: bool,
    pub ranked: bool,
    pub replay: String,
    pub abandoned: bool,
    pub new_best: bool,
    pub pieces: u32,
    pub keys: u64,
    pub faults: u32,
    pub attack: u32,
    pub trends: BTreeMap<&'static str, Trend>,
    pub totals: HistoryStats,
}

/// Reads the games in a store, and changes none. It keeps a cache there if it can.
pub struct Records(Library);

impl Records {
    /// Opens no file yet.
    pub fn new(store: impl Store + 'static) -> Self {
        Self(Library::new(Box::new(store)))
    }

    /// Every finished game that can be read, oldest first.
    pub fn finished(&mut self) -> Vec<Record> {
        let entries = self.0.all();
        self.0.store_cache();
        let mut categories: HashMap<Category, (History, Vec<Tracker>)> = HashMap::new();
        let mut records = Vec::with_capacity(entries.len());
        for entry in entries {
            let category = entry.name.category.of_history();
            let fresh = || {
                (History::default(), Measure::of(category).into_iter().map(Tracker::new).collect())
            };
            let (history, trackers) = categories.entry(category).or_insert_with(fresh);
            let game = history.add(entry).clone();
            let trends = trackers.iter_mut().map(|tracker| tracker.follow(&game)).collect();
            records.push(self.record(&game, trends, history.stats));
        }
        records
    }

    fn record(
        &self,
        game: &PastGame,
        trends: BTreeMap<&'static str, Trend>,
        totals: HistoryStats,
    ) -> Record {
        let Entry { key, name, result, stats, is_practice, .. } = &game.entry;
        Record {
            id: format!("{:016x}", name.id),
            date: date_text(name.date),
            mode: name.category.mode.name,
            rules: name.category.rules,
            start_level: name.category.level,
            outcome: result.outcome.name(),
            score: result.score,
            lines: result.lines,
            time_ms: result.time_ms,
            practice: *is_practice,
            ranked: name.merit.is_some(),
            replay: self.0.storage.locate(key),
            abandoned: game.is_abandoned,
            new_best: game.was_best,
            pieces: stats.pieces,
            keys: stats.keys,
            faults: stats.faults,
            attack: stats.attack,
            trends,
            totals,
        }
    }

    /// The game in progress that was played last.
    pub fn latest_saved(&mut self) -> Option<Replay> {
        let save = saves::list(&mut self.0).into_iter().next()?;
        let storage = &mut self.0.storage;
        storage.unless_faulty(&save.key, Replay::of_game(&save.game))
    }

    /// A line for each bad file met since the last call.
    pub fn take_faults(&mut self) -> Vec<Error> {
        self.0.storage.take_faults()
    }
}
