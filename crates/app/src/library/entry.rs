//! What is known of a finished game once its moves have been played through.

use std::hash::{DefaultHasher, Hash, Hasher};

use tetris_core::Micros;

use super::file_name::FileName;
use super::game_file::{DatedGame, read_game};
use crate::base::Error;
use crate::mode::{Opponent, GameResult};

#[derive(Clone)]
pub(crate) struct Entry {
    pub(crate) key: String,
    /// What its file should be called, whatever it is called.
    pub(crate) name: FileName,
    /// What its moves give.
    pub(crate) result: GameResult,
    pub(crate) stats: GameStats,
    /// Empty unless it is a match.
    pub(crate) rival_name: String,
    pub(crate) is_between_friends: bool,
    pub(crate) is_forfeited: bool,
    pub(crate) is_practice: bool,
    /// The same for two files of the very same play.
    pub(super) fingerprint: u64,
    /// Of the text that all this came from.
    pub(super) text_hash: u64,
    pub(super) source: Source,
}

/// The first player's, over all rounds.
#[derive(Clone, Copy)]
pub(crate) struct GameStats {
    pub(crate) pieces: u32,
    pub(crate) keys: u64,
    pub(crate) faults: u32,
    /// Garbage rows, before any cancelled others.
    pub(crate) attack: u32,
    pub(crate) rounds_won: u32,
    pub(crate) rounds_lost: u32,
}

#[derive(Clone)]
pub(super) enum Source {
    Cache,
    /// Played in this launch.
    Moves {
        splits: Vec<Micros>,
        /// The file claims another result.
        doubt: Option<Error>,
    },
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
        let totals = played.totals();
        let doubt = game.doubt(&totals);
        let name = FileName::of(&game, date);
        let is_a_match = game.plan.mode.is_a_match();
        Ok(Self {
            key: key.to_owned(),
            name: FileName { merit: name.merit.filter(|_| doubt.is_none()), ..name },
            result: game.true_result(&totals),
            stats: GameStats {
                pieces: totals.me.placed,
                keys: totals.me.keys,
                faults: totals.me.faults,
                attack: totals.me.attack,
                rounds_won: if is_a_match { totals.me.wins } else { 0 },
                rounds_lost: totals.rival.wins,
            },
            rival_name: if is_a_match { game.plan.rival_name() } else { String::new() },
            is_between_friends: is_a_match && game.plan.opponent == Opponent::Friend,
            is_forfeited: game.forfeited_by.is_some(),
            is_practice: game.is_practice,
            fingerprint: hash(&(&game.rounds, game.result, game.is_practice)),
            text_hash: hash(text),
            source: Source::Moves { splits: played.last.seats().me.tally.splits.clone(), doubt },
        })
    }

    pub(super) fn doubt(&self) -> Option<&Error> {
        match &self.source {
            Source::Moves { doubt, .. } => doubt.as_ref(),
            Source::Cache => None,
        }
    }

    /// The cache's word is never enough for a best.
    pub(super) fn as_best(&self) -> Option<Best> {
        let Source::Moves { splits, .. } = &self.source else { return None };
        Some(Best { merit: self.name.merit?, splits: splits.clone() })
    }
}

/// Another compiler may give another, which costs no more than a new cache.
pub(super) fn hash(value: &(impl Hash + ?Sized)) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
