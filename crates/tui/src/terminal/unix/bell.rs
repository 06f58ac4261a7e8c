//! Lets another thread end the wait for keys.

use std::io::{self, Read, Write};
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::task::{Wake, Waker};

/// Can be read once its waker has been woken.
pub(super) struct Bell {
    read: UnixStream,
    write: Arc<WritingEnd>,
}

struct WritingEnd(UnixStream);

impl Wake for WritingEnd {
    fn wake(self: Arc<Self>) {
        _ = (&self.0).write(&[0]);
    }
}

impl Bell {
    pub(super) fn new() -> io::Result<Self> {
        let (read, write) = UnixStream::pair()?;
        write.set_nonblocking(true)?;
        Ok(Self { read, write: Arc::new(WritingEnd(write)) })
    }

    pub(super) fn waker(&self) -> Waker {
        Arc::clone(&self.write).into()
    }

    pub(super) fn silence(&self) {
        _ = (&self.read).read(&mut [0; 256]);
    }
}

impl AsFd for Bell {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.read.as_fd()
    }
}
