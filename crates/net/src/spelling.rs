//! How the messages spell core's types, which know nothing of JSON.

use serde::{Deserialize, Serialize};
use tetris_core::{Exit, Goal, Micros, Targeting, WinBy};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Goal", rename_all = "snake_case")]
pub(crate) enum GoalSpelling {
    Survive,
    Lines(u32),
    Time(Micros),
    Dig { rows: u32, showing: u32 },
    Endless,
    Outlast,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "WinBy", rename_all = "snake_case")]
pub(crate) enum WinBySpelling {
    LastStanding,
    LeastTime,
    MostPoints,
    MostPointsUntilAhead,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Exit", rename_all = "snake_case")]
pub(crate) enum ExitSpelling {
    ToppedOut,
    Finished,
    Left,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Targeting", rename_all = "snake_case")]
pub(crate) enum TargetingSpelling {
    Even,
    Attackers,
    Highest,
}
