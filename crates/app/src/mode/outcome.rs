//! How a game came out.

use serde::{Deserialize, Serialize};

/// How a game or a round ended, for the first player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Outcome {
    ToppedOut,
    Completed,
    /// The player stopped it.
    Ended,
    Won,
    Lost,
}

impl Outcome {
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }
}

/// The result of a whole game, as its file states it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct GameResult {
    pub(crate) outcome: Outcome,
    pub(crate) score: u64,
    pub(crate) lines: u32,
    pub(crate) time_ms: u64,
}
