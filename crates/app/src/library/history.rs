//! One category's games in order: which of them count, and what they add up to.

use tetris_core::Goal;

use super::entry::Entry;
use super::measure::Measure;
use crate::mode::Outcome;

/// In milliseconds. A game with no goal that is stopped sooner was only a false start.
const SHORTEST_OPEN_GAME: u64 = 60_000;

#[derive(Default)]
pub(crate) struct History {
    /// Oldest first.
    pub(crate) games: Vec<PastGame>,
    /// Of all its games, whether or not they count.
    pub(crate) stats: HistoryStats,
    best_merit: Option<u64>,
}

#[derive(Clone)]
pub(crate) struct PastGame {
    pub(crate) entry: Entry,
    /// It beat every game before it.
    pub(crate) was_best: bool,
    pub(crate) is_abandoned: bool,
}

/// A category's games, added up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
#[expect(missing_docs, reason = "they are the fields of `tetris-cli records --json`")]
pub struct HistoryStats {
    pub games: u32,
    pub abandoned: u32,
    pub time_ms: u64,
    pub lines: u64,
    pub pieces: u64,
    /// This and `lost` are of the matches that count.
    pub won: u32,
    pub lost: u32,
}

impl History {
    pub(super) fn of(entries: impl Iterator<Item = Entry>) -> Self {
        let mut history = Self::default();
        entries.for_each(|entry| _ = history.add(entry));
        history
    }

    /// Adds a game that is later than all the others.
    pub(crate) fn add(&mut self, entry: Entry) -> &PastGame {
        let ranking = entry.name.category.mode.ranking;
        let beats = |merit: u64, best: u64| ranking.order(merit) < ranking.order(best);
        let is_best = |merit| merit > 0 && self.best_merit.is_none_or(|best| beats(merit, best));
        let was_best = entry.name.merit.is_some_and(is_best);
        if was_best {
            self.best_merit = entry.name.merit;
        }
        let is_abandoned = !was_best && is_cut_short(&entry);
        let game = PastGame { was_best: was_best && entry.result.lines > 0, is_abandoned, entry };
        self.stats.add(&game);
        self.games.push(game);
        &self.games[self.games.len() - 1]
    }

    /// Those that are charted and averaged.
    pub(crate) fn counted(&self) -> impl DoubleEndedIterator<Item = &Entry> {
        self.games.iter().filter(|game| game.counts()).map(|game| &game.entry)
    }

    pub(crate) fn values(&self, measure: Measure) -> Vec<u64> {
        self.counted().map(|entry| measure.value(entry)).collect()
    }
}

impl PastGame {
    /// Whether it shows how well the player plays. Of two friends, nobody knows which that is.
    pub(crate) fn counts(&self) -> bool {
        let Self { entry, is_abandoned, .. } = self;
        let is_own_match = entry.name.category.mode.is_versus() && !entry.is_between_friends;
        !is_abandoned && !entry.is_practice && (entry.name.merit.is_some() || is_own_match)
    }
}

impl HistoryStats {
    fn add(&mut self, game: &PastGame) {
        let Entry { result, stats, taken_over, .. } = &game.entry;
        let not_own = taken_over.unwrap_or_default();
        self.games += 1;
        self.abandoned += u32::from(game.is_abandoned);
        self.time_ms += result.time_ms.saturating_sub(not_own.time_ms);
        self.lines += u64::from(result.lines.saturating_sub(not_own.lines));
        self.pieces += u64::from(stats.pieces.saturating_sub(not_own.pieces));
        self.won += u32::from(game.counts() && result.outcome == Outcome::Won);
        self.lost += u32::from(game.counts() && result.outcome == Outcome::Lost);
    }
}

fn is_cut_short(Entry { name, result, .. }: &Entry) -> bool {
    let was_stopped = result.outcome == Outcome::Ended;
    let mode = name.category.mode;
    let has_a_near_end = mode.is_timed() || matches!(mode.goal, Goal::Time(_) | Goal::Outlast);
    was_stopped && (has_a_near_end || result.time_ms < SHORTEST_OPEN_GAME)
}
