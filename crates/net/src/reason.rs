//! Why a client is out of its room.

use serde::{Deserialize, Serialize};

use crate::message::{FromServer, encode};

/// Why a client was refused or closed. The words for each are the caller's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// Nothing at the link's address answered as a server does.
    NoServer,
    /// The connection broke, and could not be made again in time.
    ServerGone,
    /// The server was told to stop.
    ServerStopping,
    /// The server speaks another version of the protocol.
    OtherVersion,
    /// The socket's address holds no valid room code.
    WrongCode,
    /// The room holds all the people that it can.
    RoomFull,
    /// The server holds all the rooms that it can.
    ServerFull,
    /// Too many sockets are open from this address.
    TooManyConnections,
    /// Nobody is in the room, and the client did not ask to make it.
    NoSuchRoom,
    /// The host has removed this person.
    Removed,
    /// The server's certificate is not trusted.
    BadCertificate,
    /// The address answered with a redirect.
    Redirected,
    /// The server sent what no honest one would: too much, or the impossible.
    BadServer,
    /// The same secret came in on another socket.
    Replaced,
    /// The client chose to go.
    Left,
    /// The client said nothing, or the room played nothing, for too long.
    Idle,
    /// A message could not be read, or had no place.
    Nonsense,
    /// A message was too long.
    TooBig,
    /// Too many messages, or too many calls.
    Flood,
    /// The client did not read what it was sent.
    SlowReader,
    /// A fall that was due is missing from the calls.
    SkippedFall,
    /// A call that no driver would have made.
    FalseCall,
    /// Garbage was left out, altered or made up.
    FalseGarbage,
    /// The client's game time is too far from the server's.
    ClockStrayed,
    /// A reason from a later version.
    #[serde(other)]
    Unknown,
}

impl Reason {
    /// As the protocol spells it.
    pub fn name(self) -> String {
        encode(&self).trim_matches('"').to_owned()
    }

    /// The last message for a socket that is closed for this reason.
    pub fn closing_message(self) -> String {
        encode(&FromServer::Closed { reason: self })
    }
}
