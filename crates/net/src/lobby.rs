//! Who is in a room.

use serde::{Deserialize, Serialize};

/// A room's people, as one of them sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Lobby {
    /// How many rounds win a match.
    pub first_to: u32,
    /// In the order of the queue.
    pub people: Vec<Person>,
    /// My place in `people`.
    pub me: usize,
}

/// A player or a watcher.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Person {
    /// Printable, and perhaps empty.
    pub name: String,
    /// They play the match that is on, or else the next.
    pub seated: bool,
    /// They want a seat. Otherwise they only watch.
    pub queued: bool,
    /// They are seated, and want the match to start.
    pub ready: bool,
    /// Their connection is lost, and their place is being kept.
    pub away: bool,
}
