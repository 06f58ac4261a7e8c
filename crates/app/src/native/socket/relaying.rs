//! An open connection's thread. It sleeps until the server or the game has something to say.

use std::io::{self, ErrorKind};
use std::sync::mpsc::{Receiver, TryRecvError};
use std::time::{Duration, Instant};

use mio::{Events, Interest, Poll, Token};
use tungstenite::{Error, Message};

use super::connecting::{OpenSocket, event_for};
use super::{CLOSE_WAIT, EventSender};
use crate::base::SocketEvent;

/// Whatever wakes the thread, it looks at everything.
pub(super) const ANY: Token = Token(0);

/// Gives the last event.
pub(super) fn relay(
    open: OpenSocket,
    poll: Poll,
    to_send: &Receiver<String>,
    events: &EventSender,
) -> SocketEvent {
    relay_until_closed(open, poll, to_send, events)
        .map_or_else(|error| event_for(&error), |()| SocketEvent::Lost)
}

fn relay_until_closed(
    OpenSocket { mut socket, stream }: OpenSocket,
    mut poll: Poll,
    to_send: &Receiver<String>,
    events: &EventSender,
) -> Result<(), Error> {
    stream.set_nonblocking(true)?;
    let mut stream = mio::net::TcpStream::from_std(stream);
    poll.registry().register(&mut stream, ANY, Interest::READABLE)?;
    events.send(SocketEvent::Opened);
    let mut readiness = Events::with_capacity(2);
    let mut closes_at: Option<Instant> = None;
    while closes_at.is_none_or(|at| Instant::now() < at) {
        match to_send.try_recv() {
            Ok(text) => {
                unless_blocked(socket.send(Message::text(text)))?;
                continue;
            }
            // Closing with anything unread resets the connection, which can lose what was sent last.
            Err(TryRecvError::Disconnected) if closes_at.is_none() => {
                closes_at = Some(Instant::now() + CLOSE_WAIT);
                unless_blocked(socket.close(None))?;
            }
            Err(_) => {}
        }
        match unless_blocked(socket.read())? {
            Some(Message::Text(text)) => events.send(SocketEvent::Text(text.as_str().to_owned())),
            Some(Message::Close(_)) => break,
            Some(_) => {}
            None => {
                let is_sent = unless_blocked(socket.flush())?.is_some();
                let both = Interest::READABLE | Interest::WRITABLE;
                let interest = if is_sent { Interest::READABLE } else { both };
                poll.registry().reregister(&mut stream, ANY, interest)?;
                sleep(&mut poll, &mut readiness, closes_at.map(|_| CLOSE_WAIT))?;
            }
        }
    }
    Ok(())
}

fn sleep(poll: &mut Poll, readiness: &mut Events, longest: Option<Duration>) -> io::Result<()> {
    match poll.poll(readiness, longest) {
        Err(error) if error.kind() == ErrorKind::Interrupted => Ok(()),
        result => result,
    }
}

/// `None` if it would have had to wait.
fn unless_blocked<T>(result: Result<T, Error>) -> Result<Option<T>, Error> {
    let is_early =
        |it: &io::Error| matches!(it.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted);
    match result {
        Err(Error::Io(error)) if is_early(&error) => Ok(None),
        result => result.map(Some),
    }
}
