//! Where a player stood after each game, for [`Record`](super::Record).

use crate::library::{Measure, PastGame, HistoryStats, average_of_last};

/// One measure of a game, and of its category's games up to it. docs/scripting.md describes it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "they are the fields of `tetris-cli records --json`")]
pub struct Trend {
    pub name: &'static str,
    pub value: f64,
    pub best: Option<f64>,
    pub last_5: Option<f64>,
    pub last_12: Option<f64>,
}

/// No figure is ever NaN.
impl Eq for Trend {}

/// A category's games up to one of them, added up. docs/scripting.md describes the fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "they are the fields of `tetris-cli records --json`")]
pub struct RecordTotals {
    pub games: u32,
    pub abandoned: u32,
    pub time_ms: u64,
    pub lines: u64,
    pub pieces: u64,
    pub won: u32,
    pub lost: u32,
}

impl RecordTotals {
    pub(super) fn of(HistoryStats { games, abandoned, time_ms, lines, pieces, won, lost }: HistoryStats) -> Self {
        Self { games, abandoned, time_ms, lines, pieces, won, lost }
    }
}

/// Follows one measure through a category's games.
pub(super) struct Tracker {
    measure: Measure,
    values: Vec<u64>,
    best: Option<u64>,
}

impl Tracker {
    pub(super) fn new(measure: Measure) -> Self {
        Self { measure, values: Vec::new(), best: None }
    }

    pub(super) fn follow(&mut self, game: &PastGame) -> Trend {
        let value = self.measure.value(&game.entry);
        if game.counts() {
            self.values.push(value);
            self.best = Some(self.measure.better(self.best.unwrap_or(value), value));
        }
        let (name, to_the_unit) = match self.measure {
            Measure::Time => ("time_ms", 1.0),
            Measure::Score => ("score", 1.0),
            Measure::Attack => ("apm", 1000.0),
            Measure::Pace => ("pps", 1000.0),
            Measure::Finesse => ("finesse", 1000.0),
        };
        let in_units = |value: u64| value as f64 / to_the_unit;
        Trend {
            name,
            value: in_units(value),
            best: self.best.map(in_units),
            last_5: average_of_last(5, &self.values).map(in_units),
            last_12: average_of_last(12, &self.values).map(in_units),
        }
    }
}
