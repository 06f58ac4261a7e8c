//! Where a player stood after each game, for [`Record`](super::Record).

use serde_json::Number;

use crate::library::{Measure, PastGame, average_of_last};

/// One measure of a game, and of its category's games up to it. docs/scripting.md describes it.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
#[expect(missing_docs, reason = "they are the fields of `tetris-cli records --json`")]
pub struct Trend {
    pub value: Number,
    pub best: Option<Number>,
    pub last_5: Option<Number>,
    pub last_12: Option<Number>,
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

    /// Adds the next game. Gives the measure's name, and where it now stands.
    pub(super) fn follow(&mut self, game: &PastGame) -> (&'static str, Trend) {
        let value = self.measure.value(&game.entry);
        if game.counts() {
            self.values.push(value);
            self.best = Some(self.measure.better(self.best.unwrap_or(value), value));
        }
        let (name, to_the_unit) = match self.measure {
            Measure::Time => ("time_ms", 1),
            Measure::Score => ("score", 1),
            Measure::Lines => ("lines", 1),
            Measure::Attack => ("apm", 1000),
            Measure::Pace => ("pps", 1000),
            Measure::Finesse => ("finesse", 1000),
            Measure::TetrisRate => ("tetris_rate", 1000),
            Measure::Transition => ("transition", 1),
            Measure::ScorePace => ("pace", 1),
            Measure::LongestBurn => ("longest_burn", 1),
            Measure::LongestDrought => ("longest_drought", 1),
            Measure::IPieces => ("i_pieces", 1000),
        };
        // A whole number is written as one, so that a time or a score has no `.0`.
        let in_units = |value: u64| match Number::from_f64(value as f64 / to_the_unit as f64) {
            Some(fraction) if !value.is_multiple_of(to_the_unit) => fraction,
            _ => Number::from(value / to_the_unit),
        };
        let trend = Trend {
            value: in_units(value),
            best: self.best.map(in_units),
            last_5: average_of_last(5, &self.values).map(in_units),
            last_12: average_of_last(12, &self.values).map(in_units),
        };
        (name, trend)
    }
}
