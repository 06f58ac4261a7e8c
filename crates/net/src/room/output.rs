//! What a room asks of its server.

use std::sync::Arc;

use crate::{Ending, Reason};

/// The caller's name for a socket. It is never used twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SocketId(pub u64);

/// Something for the server to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Output {
    /// Send a text message. All who get the same one share it.
    Send(SocketId, Arc<str>),
    /// Send these to somebody who has just come in. The room holds them anyway, so they do not
    /// count as waiting for a slow reader.
    CatchUp(SocketId, Vec<Arc<str>>),
    /// Send the reason's [closing message](Reason::closing_message), and close. The room has
    /// forgotten the socket.
    Close(SocketId, Reason),
    /// A match has ended.
    Report(Report),
}

/// A match's result, for the log.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// By seat.
    pub names: Vec<String>,
    /// By seat.
    pub wins: Vec<u32>,
    /// How it ended.
    pub ending: Ending,
}
