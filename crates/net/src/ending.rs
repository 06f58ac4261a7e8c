//! How a match ends, and how a player's part in it does.

use serde::{Deserialize, Serialize};
use tetris_core::{Exit, Micros};

use crate::spelling::ExitSpelling;

/// How a match ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// Each seat's place, from 1. One team has the first.
    Places(Vec<u32>),
    /// Too many rounds were tied.
    Drawn,
    /// All its players were away, it grew too long, the room closed, or this client lost the room.
    Unfinished,
}

/// A way to give a match up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Forfeit {
    /// They left the room.
    Left,
    /// They were away for too long.
    Away,
    /// The host removed them.
    Removed,
    /// The server closed their socket for what they sent.
    Expelled,
}

/// How a seat's round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Out {
    /// Why it plays no more.
    #[serde(with = "ExitSpelling")]
    pub exit: Exit,
    /// The game time. For somebody who left, it is the last at which they were known to play.
    pub at: Micros,
    /// The number of the seat that knocked it out.
    pub by: Option<u8>,
}
