//! How the drills have gone: success rates, and what is still to be got right.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use tetris_core::Rules;

use super::finished::Library;
use super::format::Format;
use crate::base::Error;
use crate::drill::Misses;
use crate::play::PieceNumber;

pub(super) const KEY: &str = "drills.json";

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Rate {
    pub(crate) solved: u32,
    pub(crate) tried: u32,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct DrillLog {
    /// By a variant's id.
    rates: BTreeMap<String, Rate>,
    pub(crate) finesse_misses: Misses,
    /// The blunders that have been retried and got right, each as a game's id, a round and a piece.
    mended_blunders: BTreeSet<String>,
    /// The ids of games with no blunder left, which need no second review.
    mended_games: BTreeSet<String>,
}

fn read(library: &mut Library) -> Result<DrillLog, Error> {
    let text = library.storage.get(KEY)?;
    text.map_or_else(|| Ok(DrillLog::default()), |text| Format::Drills.read(&text))
}

impl DrillLog {
    /// An empty one, and a message, if the file cannot be read.
    pub(crate) fn load(library: &mut Library) -> Self {
        let log = read(library);
        library.storage.unless_faulty(KEY, log).unwrap_or_default()
    }

    /// Makes a change on top of whatever other launches have stored. A file that cannot be read
    /// is left alone, and the change is then made only here.
    pub(crate) fn change(&mut self, library: &mut Library, change: impl FnOnce(&mut Self)) {
        match read(library) {
            Ok(stored) => {
                *self = stored;
                change(self);
                library.storage.write(KEY, &Format::Drills.write(&self));
            }
            Err(fault) => {
                change(self);
                library.storage.report(KEY, Error::new(format!("{fault}, so drills are not kept")));
            }
        }
    }

    /// Takes in another machine's log. Of two rates the one with more tries stays, so that
    /// importing twice is the same as once.
    pub(super) fn add(&mut self, other: Self) {
        for (id, rate) in other.rates {
            if self.rates.get(&id).is_none_or(|own| rate.tried > own.tried) {
                self.rates.insert(id, rate);
            }
        }
        for (place, misses) in other.finesse_misses {
            self.finesse_misses.entry(place).or_insert(misses);
        }
        self.mended_blunders.extend(other.mended_blunders);
        self.mended_games.extend(other.mended_games);
    }

    /// Whether no drill or lesson has ever been tried.
    pub(crate) fn is_empty(&self) -> bool {
        self.rates.is_empty()
    }

    /// So that it counts as begun, though no try has ended.
    pub(crate) fn note_begun(&mut self, id: &str) {
        self.rates.entry(id.to_owned()).or_default();
    }

    pub(crate) fn rate(&self, id: &str) -> Rate {
        self.rates.get(id).copied().unwrap_or_default()
    }

    pub(crate) fn count_a_try(&mut self, id: &str, is_solved: bool) {
        let rate = self.rates.entry(id.to_owned()).or_default();
        rate.tried = rate.tried.saturating_add(1);
        rate.solved = rate.solved.saturating_add(is_solved.into());
    }

    /// A miss counts two, so that the right answer just after it does not make up for it.
    pub(crate) fn count_a_place(&mut self, name: &str, is_solved: bool) {
        let misses = self.finesse_misses.remove(name).unwrap_or(0);
        let misses = if is_solved { misses.saturating_sub(1) } else { misses.min(8) + 2 };
        if misses > 0 {
            self.finesse_misses.insert(name.to_owned(), misses);
        }
    }

    pub(crate) fn is_mended(&self, game_id: u64, piece: PieceNumber) -> bool {
        self.mended_blunders.contains(&blunder_name(game_id, piece))
    }

    pub(crate) fn mend(&mut self, game_id: u64, piece: PieceNumber) {
        self.mended_blunders.insert(blunder_name(game_id, piece));
    }

    pub(crate) fn mend_game(&mut self, game_id: u64) {
        let id = format!("{game_id:016x}");
        self.mended_blunders.retain(|blunder| !blunder.starts_with(&id));
        self.mended_games.insert(id);
    }

    /// The keys of the finished games that may still hold a blunder, the latest last.
    pub(crate) fn games_to_search(&self, library: &mut Library) -> Vec<String> {
        let mut games = library.games_under(Rules::MODERN);
        games.retain(|(id, _)| !self.mended_games.contains(&format!("{id:016x}")));
        games.into_iter().map(|(_, key)| key).collect()
    }
}

fn blunder_name(game_id: u64, piece: PieceNumber) -> String {
    format!("{game_id:016x}-{}-{}", piece.round + 1, piece.number + 1)
}
