//! The connection: making it, keeping it alive, and making it again.

use tetris_core::Micros;

use crate::Reason;
use crate::limits::{GRACE, PLACE_IS_KEPT, SECOND, SILENCE};
use crate::message::{FromClient, encode};

const PING_GAP: Micros = SECOND;
/// Between two tries: while a match could still be saved, and after that.
const QUICK_RETRY: Micros = SECOND / 2;
const SLOW_RETRY: Micros = 3 * SECOND;
/// How long it waits for the server, unless a round of its own is in play.
const TIMEOUT: Micros = 8 * SECOND;
/// How long it waits for the server to say that it has left.
const LEAVE_WAIT: Micros = SECOND;

/// Something for the client's owner to do with its one socket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketCommand {
    /// Open a socket to the link's [`socket_url`](crate::Link::socket_url).
    Open,
    /// Send a text message.
    Send(String),
    /// Close the socket once its messages are sent, and pass on nothing more from it.
    Close,
}

/// How a client stands with its server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// It has not been in the room yet.
    Connecting,
    /// It is in the room.
    Joined,
    /// It was in the room, and is trying to get back.
    Reconnecting,
    /// It has said that it goes, and waits to hear what that does to its match.
    Leaving,
    /// It is out for good.
    Closed(Reason),
}

#[derive(Clone, Copy, PartialEq)]
enum Socket {
    None { open_at: Micros },
    Opening,
    Open { ping_at: Micros },
}

pub(super) struct Connection {
    status: Status,
    /// When it began to reconnect, or to leave.
    since: Micros,
    socket: Socket,
    /// When the socket last showed life, or was asked for.
    heard: Micros,
    pub(super) commands: Vec<SocketCommand>,
}

impl Connection {
    pub(super) fn new(now: Micros, status: Status) -> Self {
        let socket = Socket::None { open_at: now };
        Self { status, since: now, socket, heard: now, commands: Vec::new() }
    }

    pub(super) fn status(&self) -> Status {
        self.status
    }

    pub(super) fn is_open(&self) -> bool {
        matches!(self.socket, Socket::Open { .. })
    }

    fn has_socket(&self) -> bool {
        !matches!(self.socket, Socket::None { .. })
    }

    pub(super) fn send(&mut self, message: &FromClient) {
        if self.is_open() {
            self.commands.push(SocketCommand::Send(encode(message)));
        }
    }

    pub(super) fn opened(&mut self, now: Micros, hello: &FromClient) {
        if self.socket == Socket::Opening {
            self.socket = Socket::Open { ping_at: now };
            self.heard = now;
            self.send(hello);
        }
    }

    pub(super) fn note_heard(&mut self, now: Micros) {
        self.heard = now;
    }

    pub(super) fn joined(&mut self) {
        if self.status != Status::Leaving {
            self.status = Status::Joined;
        }
    }

    pub(super) fn leave(&mut self, now: Micros) {
        self.send(&FromClient::Leave);
        if self.status == Status::Joined {
            self.status = Status::Leaving;
            self.since = now;
        } else if self.status != Status::Leaving {
            self.close(Reason::Left);
        }
    }

    /// When a socket that stays silent is taken for lost.
    pub(super) fn dead_at(&self, is_playing: bool) -> Option<Micros> {
        let dead_at = match self.status {
            Status::Joined if is_playing => self.heard + SILENCE,
            // Leaves time for several tries.
            Status::Reconnecting => self.heard + TIMEOUT / 2,
            Status::Leaving => self.since + LEAVE_WAIT,
            _ => self.heard + TIMEOUT,
        };
        self.has_socket().then_some(dead_at)
    }

    /// Drops the socket, and tries again later if there is a place to get back.
    pub(super) fn lose(&mut self, now: Micros) {
        if !self.has_socket() {
            return;
        }
        match (self.status, now - self.since) {
            (Status::Joined, _) => {
                self.status = Status::Reconnecting;
                // A server that lets a client in and drops it at once must not make it spin.
                self.drop_socket(now.max(self.since + QUICK_RETRY));
                self.since = now;
            }
            (Status::Reconnecting, ..GRACE) => self.drop_socket(now + QUICK_RETRY),
            (Status::Reconnecting, ..PLACE_IS_KEPT) => self.drop_socket(now + SLOW_RETRY),
            (Status::Reconnecting, _) => self.close(Reason::ServerGone),
            (Status::Leaving, _) => self.close(Reason::Left),
            (Status::Connecting | Status::Closed(_), _) => self.close(Reason::NoServer),
        }
    }

    pub(super) fn close(&mut self, reason: Reason) {
        if !matches!(self.status, Status::Closed(_)) {
            self.status = Status::Closed(reason);
            self.drop_socket(Micros::MAX);
        }
    }

    fn drop_socket(&mut self, open_at: Micros) {
        if self.has_socket() {
            self.commands.push(SocketCommand::Close);
        }
        self.socket = Socket::None { open_at };
    }

    pub(super) fn tick(&mut self, now: Micros) {
        match self.socket {
            Socket::None { open_at } if now >= open_at => {
                self.socket = Socket::Opening;
                self.heard = now;
                self.commands.push(SocketCommand::Open);
            }
            Socket::Open { ping_at } if now >= ping_at => {
                self.socket = Socket::Open { ping_at: now + PING_GAP };
                self.send(&FromClient::Ping(now));
            }
            _ => {}
        }
    }

    pub(super) fn next_tick(&self) -> Option<Micros> {
        match self.socket {
            _ if !self.commands.is_empty() => Some(0),
            Socket::None { open_at } => Some(open_at).filter(|&at| at != Micros::MAX),
            Socket::Opening => None,
            Socket::Open { ping_at } => Some(ping_at),
        }
    }
}
