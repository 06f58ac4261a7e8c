//! Who is in a room, and what its host can change.

use serde::{Deserialize, Serialize};
use tetris_core::{Micros, Team};

use crate::Format;

/// Tells a person from all others who have ever been in the room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PersonId(pub u32);

/// A room, as all in it see it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Lobby {
    /// Of the next match.
    pub format: Format,
    /// Who may make [requests](HostRequest).
    pub host: PersonId,
    /// In the order of the queue.
    pub people: Vec<Person>,
    /// How long until the match starts without those who are not ready.
    pub starts_in: Option<Micros>,
    /// The server is stopping, and closes the room after this match, or at the latest this soon.
    pub closes_in: Option<Micros>,
}

/// A player, a watcher or a bot.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Person {
    /// Who they are.
    pub id: PersonId,
    /// Printable, never empty, and nobody else's.
    pub name: String,
    /// A bot's strength, from 1 to 5.
    #[serde(default, skip_serializing_if = "is_default")]
    pub bot: Option<u32>,
    /// From 0. It counts only in the teams format.
    #[serde(default, skip_serializing_if = "is_default")]
    pub team: u8,
    /// Their share of the garbage that is aimed at them, in percent.
    pub handicap: u32,
    /// They do not want to play.
    #[serde(default, skip_serializing_if = "is_default")]
    pub watches: bool,
    /// They play the match that is on, or else have a seat in the next.
    #[serde(default, skip_serializing_if = "is_default")]
    pub seated: bool,
    /// They want to start.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ready: bool,
    /// Their connection is lost, and their place is being kept.
    #[serde(default, skip_serializing_if = "is_default")]
    pub away: bool,
    /// How many they have played in this room.
    #[serde(default, skip_serializing_if = "is_default")]
    pub matches: u32,
    /// How many of those they won.
    #[serde(default, skip_serializing_if = "is_default")]
    pub wins: u32,
    /// How many rivals they have knocked out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub knock_outs: u32,
}

/// A full room's lobby is much shorter without these.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Who has a seat in a match, as they were when they took it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Player {
    /// Who they are.
    pub id: PersonId,
    /// Printable.
    pub name: String,
    /// A bot's strength, from 1 to 5.
    pub bot: Option<u32>,
    pub(crate) team: u8,
    /// Their share of the garbage that is aimed at them, in percent.
    pub handicap: u32,
}

impl Player {
    /// Outside the teams format, each has their own.
    pub fn team(&self) -> Team {
        Team::new(self.team)
    }
}

/// What only the host may ask for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HostRequest {
    /// Play this from the next match on.
    Format(Format),
    /// Add a bot of this strength.
    AddBot(u32),
    /// Take a bot out, or a person for the life of the room.
    Remove(PersonId),
    /// Put somebody in a team.
    Team(PersonId, u8),
    /// Give somebody so many percent of the garbage that is aimed at them.
    Handicap(PersonId, u32),
    /// Start without those who are not ready.
    Start,
}

impl Lobby {
    /// Somebody by their id.
    pub fn person(&self, id: PersonId) -> Option<&Person> {
        self.people.iter().find(|person| person.id == id)
    }

    pub(crate) fn person_mut(&mut self, id: PersonId) -> Option<&mut Person> {
        self.people.iter_mut().find(|person| person.id == id)
    }
}
