//! Limits the bytes that one connection sends. It lies under HTTP and WebSocket, so it also counts
//! headers, empty frames and fragments, which never become a message.

use std::io::{self, ErrorKind};
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Instant;

use tetris_net::RateLimit;
use tokio::io::{AsyncRead, ReadBuf};

/// A player sends under one kilobyte a second, and one who runs seven bots about three.
const BYTES_A_SECOND: u64 = 16_000;
const BYTES_AT_ONCE: u64 = 128_000;

/// The kind of error that a read gives once the limit is passed.
pub(crate) const OVER_THE_LIMIT: ErrorKind = ErrorKind::QuotaExceeded;

pub(crate) struct Metered<R> {
    reader: R,
    limit: RateLimit,
    began: Instant,
}

impl<R> Metered<R> {
    pub(crate) fn new(reader: R) -> Self {
        Self { reader, limit: RateLimit::new(BYTES_A_SECOND, BYTES_AT_ONCE), began: Instant::now() }
    }
}

impl<R: AsyncRead + Unpin> AsyncRead for Metered<R> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        let before = buffer.filled().len();
        ready!(Pin::new(&mut self.reader).poll_read(context, buffer))?;
        let (now, bytes) =
            (self.began.elapsed().as_micros() as u64, buffer.filled().len() - before);
        if self.limit.allows(now, bytes as u64) {
            return Poll::Ready(Ok(()));
        }
        buffer.set_filled(before);
        Poll::Ready(Err(OVER_THE_LIMIT.into()))
    }
}
