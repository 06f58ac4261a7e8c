//! Playing together over a network, as plain state: no I/O, no clock and no randomness of its own.
//!
//! A [`Room`] is the server's side of the protocol, and a [`Client`] is a player's or a watcher's.
//! Each is told the time and what has arrived, and gives back what to send. docs/online.md
//! describes what passes between them.
//!
//! Every `now` is in microseconds on the caller's own clock, which never runs backwards.
//!
//! This crate is internal: it is only for this workspace's app and server, and its items may change
//! in any release. What other programs can rely on is the protocol.

#![deny(missing_docs)]

mod calls;
mod checked_game;
mod client;
mod ending;
mod format;
pub mod limits;
mod link;
mod lobby;
mod message;
mod name;
mod rate_limit;
mod reason;
mod room;
mod spelling;

pub use client::{Client, Joining, LiveRound, Match, Phase, PlayedRound, SocketCommand, Status};
pub use ending::{Ending, Forfeit, Out};
pub use format::{Format, FormatKind, Race};
pub use link::{Code, Link, LinkError};
pub use lobby::{HostRequest, Lobby, Person, PersonId, Player};
pub use name::clean_name;
pub use rate_limit::RateLimit;
pub use reason::Reason;
pub use room::{Admission, Output, Report, Room, SocketId};
