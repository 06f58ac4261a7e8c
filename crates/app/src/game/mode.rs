//! What a game is played for, and how it can end.

use std::fmt;

use serde::{Deserialize, Serialize};
use tetris_core::Micros;

use crate::SECOND;

pub(super) const SPRINT_LINES: u32 = 40;
pub(super) const ULTRA_TIME: Micros = 120 * SECOND;
pub(super) const DIG_ROWS: u32 = 18;
pub(super) const DIG_ROWS_SHOWING: u32 = 9;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, clap::ValueEnum,
)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Mode {
    #[default]
    Marathon,
    Sprint,
    Ultra,
    Dig,
    Zen,
    Versus,
}

impl Mode {
    pub(crate) const ALL: [Self; 6] =
        [Self::Marathon, Self::Sprint, Self::Ultra, Self::Dig, Self::Zen, Self::Versus];

    pub(crate) fn name(self) -> &'static str {
        ["marathon", "sprint", "ultra", "dig", "zen", "versus"][self as usize]
    }

    pub(crate) fn goal(self) -> &'static str {
        match self {
            Self::Marathon => "Play until you top out.",
            Self::Sprint => "Clear 40 lines, fast.",
            Self::Ultra => "Score all you can in 2 minutes.",
            Self::Dig => "Dig through 18 rows of garbage.",
            Self::Zen => "No gravity, with undo and hints.",
            Self::Versus => "Bury your opponent in garbage.",
        }
    }

    /// Whether the best game is the fastest, rather than the one with most points.
    pub(crate) fn is_a_race(self) -> bool {
        matches!(self, Self::Sprint | Self::Dig)
    }

    pub(super) fn counts_down(self) -> bool {
        !matches!(self, Self::Marathon | Self::Zen)
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// How a game ended, for the first player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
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
        ["topped_out", "completed", "ended", "won", "lost"][self as usize]
    }
}
