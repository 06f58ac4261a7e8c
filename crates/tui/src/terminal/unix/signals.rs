//! Signals and other threads' wake-ups, as events.

use std::io;
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::net::UnixStream;
use std::task::Waker;

use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::backend::SignalDelivery;
use signal_hook::iterator::exfiltrator::SignalOnly;

use super::bell;
use crate::event::Event;

/// Can be read whenever either has come. They share a socket, since each one that is waited on
/// delays every key.
pub(super) struct Signals {
    delivery: SignalDelivery<UnixStream, SignalOnly>,
    waker: Waker,
    may_suspend: bool,
}

impl Signals {
    /// Leaves alone the ways to stop that whoever started the game has ignored, as `nohup` does.
    pub(super) fn catch() -> io::Result<Self> {
        let mut caught = vec![SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP];
        caught.retain(|&signal| !tetris_app::is_signal_ignored(signal));
        caught.extend([SIGCONT, SIGWINCH]);
        let (read, write) = UnixStream::pair()?;
        let waker = bell::on(write.try_clone()?)?;
        let delivery = SignalDelivery::with_pipe(read, write, SignalOnly, &caught)?;
        Ok(Self { delivery, waker, may_suspend: caught.contains(&SIGTSTP) })
    }

    pub(super) fn may_suspend(&self) -> bool {
        self.may_suspend
    }

    pub(super) fn waker(&self) -> Waker {
        self.waker.clone()
    }

    /// Gives whether a signal has come. It always adds a wake-up, since one may have come too.
    pub(super) fn take(&mut self, events: &mut Vec<Event>) -> bool {
        events.push(Event::Woken);
        let known = events.len();
        events.extend(self.delivery.pending().map(|signal| match signal {
            SIGTSTP => Event::Suspend,
            SIGWINCH => Event::Resize,
            SIGCONT => Event::Continue,
            _ => Event::Quit,
        }));
        events.len() > known
    }
}

impl AsFd for Signals {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.delivery.get_read().as_fd()
    }
}
