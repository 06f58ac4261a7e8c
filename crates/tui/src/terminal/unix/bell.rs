//! Lets another thread end the wait for keys.

use std::io::{self, Write};
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::task::{Wake, Waker};

struct Bell(UnixStream);

impl Wake for Bell {
    fn wake(self: Arc<Self>) {
        _ = (&self.0).write(&[0]);
    }
}

/// A waker that writes a byte to a socket, and never waits for room in it.
pub(super) fn on(socket: UnixStream) -> io::Result<Waker> {
    socket.set_nonblocking(true)?;
    Ok(Arc::new(Bell(socket)).into())
}
