//! The messages that wait for one socket.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use tetris_net::Reason;
use tokio::sync::mpsc;
use tokio::time::Instant;

/// A socket with more than this waiting for it is a slow reader.
const MOST_BYTES: usize = 256_000;
/// What a message costs to keep, besides its text.
const OVERHEAD: usize = 64;

pub(crate) enum Outgoing {
    Message(Arc<str>),
    /// A match so far, which the room holds anyway.
    CatchUp(Vec<Arc<str>>),
    /// It is the last.
    Close(Reason),
}

impl Outgoing {
    fn bytes(&self) -> usize {
        OVERHEAD + if let Self::Message(text) = self { text.len() } else { 0 }
    }
}

/// The room's end.
pub(crate) struct Outbox {
    sender: mpsc::UnboundedSender<(Outgoing, Instant)>,
    bytes: Arc<AtomicUsize>,
}

/// The socket's end.
pub(crate) struct OutboxReceiver {
    receiver: mpsc::UnboundedReceiver<(Outgoing, Instant)>,
    bytes: Arc<AtomicUsize>,
}

pub(crate) fn new() -> (Outbox, OutboxReceiver) {
    let ((sender, receiver), bytes) = (mpsc::unbounded_channel(), Arc::default());
    (Outbox { sender, bytes: Arc::clone(&bytes) }, OutboxReceiver { receiver, bytes })
}

impl Outbox {
    pub(crate) fn bytes(&self) -> usize {
        self.bytes.load(Ordering::Relaxed)
    }

    pub(crate) fn is_full(&self) -> bool {
        self.bytes() > MOST_BYTES
    }

    pub(crate) fn put(&self, outgoing: Outgoing) {
        self.bytes.fetch_add(outgoing.bytes(), Ordering::Relaxed);
        _ = self.sender.send((outgoing, Instant::now()));
    }
}

impl OutboxReceiver {
    /// The oldest, and when it was put in.
    pub(crate) async fn take(&mut self) -> Option<(Outgoing, Instant)> {
        let next = self.receiver.recv().await?;
        self.bytes.fetch_sub(next.0.bytes(), Ordering::Relaxed);
        Some(next)
    }
}
