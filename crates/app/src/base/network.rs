//! The way to a server.

use std::task::Waker;
use std::time::Duration;

/// One WebSocket at a time, for playing online. No call but [`wait`](Self::wait) may wait.
///
/// The app calls it only while a room is open, and wakes often enough to ask for its events.
pub trait Network {
    /// Starts to open a socket to a `ws://` or `wss://` address.
    fn open(&mut self, url: &str);

    /// Sends a text message on the open socket.
    fn send(&mut self, text: &str);

    /// Closes the socket once its messages are sent. No event of it may follow.
    fn close(&mut self);

    /// The oldest event that has not been taken.
    fn take_event(&mut self) -> Option<SocketEvent>;

    /// From the system's own randomness, for a room's code and a seat's secret.
    fn random(&mut self) -> u64;

    /// Promises to wake this after each event. False if it cannot: the app then asks often.
    fn wake_with(&mut self, waker: Waker) -> bool {
        _ = waker;
        false
    }

    /// Waits for an event, and says whether there is one. The app does so only as it closes, to
    /// hear what leaving has done to a match.
    fn wait(&mut self, longest: Duration) -> bool {
        _ = longest;
        false
    }
}

/// What the socket of a [`Network`] has done.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SocketEvent {
    /// It is open.
    Opened,
    /// A text message has come.
    Text(String),
    /// It has closed, or could not be opened.
    Lost,
    /// The same, for a cause that the player should be told.
    Failed(SocketFault),
}

/// Why a socket has [failed](SocketEvent::Failed).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SocketFault {
    /// The server's certificate is not trusted.
    Certificate,
    /// The address answered with a redirect.
    Redirect,
    /// A message was too long.
    TooBig,
}

/// A server that the game can start for this network. It stops when this is dropped.
pub(crate) trait OwnServer {
    /// Gives its link. It starts it unless it is running.
    fn start(&mut self) -> Result<String, super::Error>;
}
