//! A WebSocket that never keeps the game waiting: each connection has a thread of its own.

mod connecting;
mod relaying;

use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::sync::{Arc, OnceLock};
use std::task::Waker;
use std::time::Duration;
use std::{io, thread};

use crate::base::{Network, SocketEvent};

/// With so many events waiting, the thread stops reading.
const MOST_WAITING: usize = 64;
/// For the server to take the last messages.
const CLOSE_WAIT: Duration = Duration::from_millis(500);

#[derive(Default)]
pub(super) struct Socket {
    connection: Option<Connection>,
    /// It was taken from the channel by a wait, or stands for a thread that never started.
    next_event: Option<SocketEvent>,
    waker: Arc<OnceLock<Waker>>,
    /// Hangs up when the thread of the last connection ends.
    closing: Option<Receiver<()>>,
}

/// The game's end of a connection's thread. Dropping it closes the connection.
struct Connection {
    outgoing: Sender<String>,
    /// Wakes the thread.
    bell: Arc<mio::Waker>,
    events: Receiver<SocketEvent>,
    has_ended: Receiver<()>,
}

/// The thread's way to the game.
struct EventSender {
    events: SyncSender<SocketEvent>,
    waker: Arc<OnceLock<Waker>>,
}

impl EventSender {
    fn send(&self, event: SocketEvent) {
        if self.events.send(event).is_ok() {
            self.waker.get().inspect(|waker| waker.wake_by_ref());
        }
    }
}

impl Socket {
    fn start_thread(&self, url: String) -> io::Result<Connection> {
        let poll = mio::Poll::new()?;
        let bell = Arc::new(mio::Waker::new(poll.registry(), relaying::ANY)?);
        let (outgoing, to_send) = mpsc::channel();
        let (event_sender, events) = mpsc::sync_channel(MOST_WAITING);
        let (alive, has_ended) = mpsc::channel();
        let sender = EventSender { events: event_sender, waker: Arc::clone(&self.waker) };
        // The last ring must not be lost when the game drops its own.
        let own_bell = Arc::clone(&bell);
        thread::Builder::new().spawn(move || {
            let last_event = match connecting::connect(&url) {
                Ok(socket) => relaying::relay(socket, poll, &to_send, &sender),
                Err(event) => event,
            };
            sender.send(last_event);
            drop((alive, own_bell));
        })?;
        Ok(Connection { outgoing, bell, events, has_ended })
    }
}

impl Network for Socket {
    fn open(&mut self, url: &str) {
        self.connection = self.start_thread(url.to_owned()).ok();
        self.next_event = self.connection.is_none().then_some(SocketEvent::Lost);
    }

    fn send(&mut self, text: &str) {
        if let Some(connection) = &self.connection {
            _ = connection.outgoing.send(text.to_owned());
            _ = connection.bell.wake();
        }
    }

    fn close(&mut self) {
        self.next_event = None;
        if let Some(Connection { outgoing, bell, has_ended, .. }) = self.connection.take() {
            drop(outgoing);
            _ = bell.wake();
            self.closing = Some(has_ended);
        }
    }

    fn take_event(&mut self) -> Option<SocketEvent> {
        self.next_event.take().or_else(|| self.connection.as_ref()?.events.try_recv().ok())
    }

    fn random(&mut self) -> u64 {
        getrandom::u64().expect("the system has randomness")
    }

    fn wake_with(&mut self, waker: Waker) -> bool {
        self.waker.set(waker).is_ok()
    }

    fn wait(&mut self, longest: Duration) -> bool {
        match &self.connection {
            _ if self.next_event.is_some() => {}
            Some(connection) => self.next_event = connection.events.recv_timeout(longest).ok(),
            None => thread::sleep(longest),
        }
        self.next_event.is_some()
    }
}

/// Waits for the last messages to go out, so that the room learns that this player has quit.
impl Drop for Socket {
    fn drop(&mut self) {
        if let Some(closing) = self.closing.take() {
            _ = closing.recv_timeout(CLOSE_WAIT);
        }
    }
}
