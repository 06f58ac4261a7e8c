//! What a room asks of its server.

use crate::{Ending, Reason};

/// The caller's name for a socket. It is never used twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SocketId(pub u64);

/// Something for the server to do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Output {
    /// Send a text message.
    Send(SocketId, String),
    /// Send the reason's [closing message](Reason::closing_message), and close. The room has forgotten the socket.
    Close(SocketId, Reason),
    /// A match has ended.
    Report(Report),
}

/// A match's result, for the log.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// By [`Side`](crate::Side).
    pub names: [String; 2],
    /// By [`Side`](crate::Side).
    pub wins: [u32; 2],
    /// How it ended.
    pub ending: Ending,
}
