//! What is known of a finished game once its moves have been played through.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde::{Deserialize, Serialize};
use tetris_core::Micros;

use super::file_name::FileName;
use super::game_file::{DatedGame, read_game};
use crate::base::Error;
use crate::mode::{GameResult, Opponent, RuleSet};
use crate::play::{ClassicStats, ME, TakenOver};

/// The cache stores the fields that are not skipped.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Entry {
    #[serde(skip)]
    pub(crate) key: String,
    /// The name that its contents call for, which its file need not have.
    #[serde(skip)]
    pub(crate) name: FileName,
    /// What its moves give.
    pub(crate) result: GameResult,
    pub(crate) stats: GameStats,
    /// Empty unless it is a match.
    pub(crate) rival_name: String,
    pub(crate) is_between_friends: bool,
    pub(crate) is_forfeited: bool,
    pub(crate) is_practice: bool,
    pub(crate) taken_over: Option<TakenOver>,
    /// The same for any two files that hold the same play.
    pub(super) fingerprint: u64,
    /// The hash of the file's text.
    pub(super) text_hash: u64,
    /// `None` if the entry is from the cache.
    #[serde(skip)]
    pub(super) splits: Option<Vec<Micros>>,
    /// What to say if the file claims another result.
    #[serde(skip)]
    pub(super) doubt: Option<Error>,
}

/// The first player's, over all rounds.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct GameStats {
    pub(crate) pieces: u32,
    pub(crate) keys: u64,
    pub(crate) faults: u32,
    /// Garbage rows, before any cancelled others.
    pub(crate) attack: u32,
    pub(crate) rounds_won: u32,
    pub(crate) rounds_lost: u32,
    /// These two are of the last round. Only a rule set that shows them has the second.
    pub(crate) tetrises: u32,
    pub(crate) classic: Option<ClassicStats>,
}

/// The game to beat.
#[derive(Clone)]
pub(crate) struct Best {
    pub(crate) merit: u64,
    pub(crate) splits: Vec<Micros>,
}

impl Entry {
    /// Plays a file's text through.
    pub(super) fn of(key: &str, text: &str) -> Result<Self, Error> {
        let DatedGame { game, date } = read_game(text)?;
        let played = game.play()?;
        let stats = played.stats();
        let doubt = game.doubt(&stats);
        let name = FileName::of(&game, date);
        let is_a_match = game.plan.is_a_match();
        let last = &played.last.me().log.stats;
        Ok(Self {
            key: key.to_owned(),
            name: FileName { merit: name.merit.filter(|_| doubt.is_none()), ..name },
            result: game.true_result(&stats),
            stats: GameStats {
                pieces: stats.of(ME).placed,
                keys: stats.of(ME).keys,
                faults: stats.of(ME).faults,
                attack: stats.of(ME).attack,
                rounds_won: if is_a_match { stats.of(ME).wins } else { 0 },
                rounds_lost: stats.rivals_wins(&game.plan),
                tetrises: last.fours,
                classic: RuleSet::of(game.plan.rules).has_classic_stats.then_some(last.classic),
            },
            rival_name: if is_a_match { game.plan.rivals_in_words() } else { String::new() },
            is_between_friends: is_a_match && game.plan.opponent == Opponent::Friend,
            is_forfeited: game.forfeited_by.is_some(),
            is_practice: game.is_practice,
            taken_over: game.taken_over,
            fingerprint: hash(&(&game.rounds, game.result, game.is_practice)),
            text_hash: hash(text),
            splits: Some(played.last.me().log.splits.clone()),
            doubt,
        })
    }

    /// `None` for an entry from the cache, since a best must have been played through.
    pub(super) fn as_best(&self) -> Option<Best> {
        Some(Best { merit: self.name.merit?, splits: self.splits.clone()? })
    }
}

/// It may change with the compiler, so nothing but the cache may depend on a stored one.
pub(super) fn hash(value: &(impl Hash + ?Sized)) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
