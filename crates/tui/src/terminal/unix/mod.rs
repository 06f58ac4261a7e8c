//! A Unix terminal. One thread waits on its keys, its room for output and the signals at once,
//! and blocks on nothing else, so the game saves and quits whatever the terminal does.

mod bell;
mod decoder;
mod signals;
mod spellings;
mod writer;

use std::io::{self, Write};
use std::os::fd::AsFd;
use std::task::Waker;
use std::thread;
use std::time::{Duration, Instant};

use nix::sys::select::{FdSet, select};
use nix::sys::time::{TimeVal, TimeValLike};
use rustix::io::{Errno, read};
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use rustix::stdio::stdin;

use self::decoder::Decoder;
use self::signals::Signals;
use self::writer::Writer;
use super::modes;
use crate::event::Event;

/// Which of the kitty protocol's flags are on? Other terminals say nothing.
const ASK_FOR_KEY_FLAGS: &[u8] = b"\x1b[?u";
/// What are you? Nearly every terminal answers this.
const ROLL_CALL: &[u8] = b"\x1b[c";
/// How long a terminal gets to answer, or to take the last output.
const PATIENCE: Duration = Duration::from_secs(1);

pub(crate) struct Terminal {
    signals: Signals,
    input: Vec<u8>,
    decoder: Decoder,
    writer: Writer,
    opened: Instant,
    has_answered: bool,
    unanswered_calls: usize,
}

impl Terminal {
    pub(crate) fn open() -> io::Result<Self> {
        modes::reset_on_panic();
        let mut terminal = Self {
            // Caught from before raw mode, so that none leaves the terminal in it.
            signals: Signals::catch()?,
            input: vec![0; 4096],
            decoder: Decoder::default(),
            writer: Writer::open()?,
            opened: Instant::now(),
            has_answered: false,
            unanswered_calls: 0,
        };
        terminal.reopen()?;
        Ok(terminal)
    }

    /// For another thread to end a [`wait`](Self::wait) with [`Event::Woken`].
    pub(crate) fn waker(&self) -> Option<Waker> {
        Some(self.signals.waker())
    }

    pub(crate) fn reopen(&mut self) -> io::Result<()> {
        self.close();
        modes::set(&mut self.writer)?;
        self.writer.write_all(ASK_FOR_KEY_FLAGS)?;
        self.call_the_roll()
    }

    /// Hands the terminal back to the shell, until [`Event::Continue`].
    pub(crate) fn suspend(&mut self) {
        // Started straight from a terminal emulator, the game has no shell to wake it again.
        if getsid(None) != Ok(getpgrp()) && self.signals.may_suspend() {
            self.close();
            // The save, and the word that stops an opponent's search, go out on threads that stop too.
            thread::sleep(Duration::from_millis(100));
            _ = kill_current_process_group(Signal::STOP);
        }
    }

    /// Sends what the terminal takes now, and the rest during [`wait`](Self::wait).
    pub(crate) fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        if modes::are_set() {
            self.writer.write_all(bytes)?;
        }
        self.writer.flush()
    }

    /// Whether the terminal has yet to take some of what was written.
    pub(crate) fn is_behind(&self) -> bool {
        self.writer.is_behind()
    }

    /// Sleeps until something happens, for `timeout` at most. It may return with no event.
    pub(crate) fn wait(
        &mut self,
        timeout: Option<Duration>,
        events: &mut Vec<Event>,
    ) -> io::Result<()> {
        self.wait_for(true, timeout, events)
    }

    fn wait_for(
        &mut self,
        takes_signals: bool,
        timeout: Option<Duration>,
        events: &mut Vec<Event>,
    ) -> io::Result<()> {
        let for_the_rest =
            self.decoder.deadline().map(|at| at.saturating_duration_since(Instant::now()));
        let timeout = timeout.into_iter().chain(for_the_rest).min();
        let mut timeout = timeout.map(|it| TimeVal::microseconds(it.as_micros() as i64 + 1));
        let (mut readable, mut writable) = (FdSet::new(), FdSet::new());
        readable.insert(stdin());
        if takes_signals {
            readable.insert(self.signals.as_fd());
        }
        if self.is_behind() {
            writable.insert(self.writer.as_fd());
        }
        // Not `poll`, which on macOS does not work on a terminal.
        match select(None, &mut readable, &mut writable, None, &mut timeout) {
            Err(nix::errno::Errno::EINTR) => return Ok(()),
            result => result?,
        };
        let (is_woken, has_input) =
            (readable.contains(self.signals.as_fd()), readable.contains(stdin()));
        let has_room = writable.contains(self.writer.as_fd());
        let has_signal = is_woken && self.signals.take(events);
        if has_input && !has_signal {
            self.read(events);
        } else if !has_signal {
            self.decoder.give_up_when_due(Instant::now(), events);
        }
        if has_room { self.writer.flush() } else { Ok(()) }
    }

    fn read(&mut self, events: &mut Vec<Event>) {
        let known = events.len();
        match read(stdin(), &mut self.input[..]) {
            Err(Errno::INTR | Errno::AGAIN) => {}
            // The terminal has closed, which may come with no SIGHUP.
            Ok(0) | Err(_) => events.push(Event::Quit),
            Ok(length) => self.decoder.feed(Instant::now(), &self.input[..length], events),
        }
        let answers = events[known..].iter().filter(|&&event| event == Event::Answered).count();
        self.has_answered |= answers > 0;
        self.unanswered_calls = self.unanswered_calls.saturating_sub(answers);
    }

    fn call_the_roll(&mut self) -> io::Result<()> {
        self.unanswered_calls += 1;
        self.write(ROLL_CALL)
    }

    /// Over a slow link, reports are still on their way when the terminal is told to stop them.
    /// They would land at the shell's prompt, so this reads on until a last roll call is answered.
    fn close(&mut self) {
        if !modes::are_set() {
            return;
        }
        modes::write_reset(&mut self.writer);
        if self.has_answered || self.opened.elapsed() < PATIENCE {
            _ = self.call_the_roll();
        } else {
            self.unanswered_calls = 0;
        }
        _ = self.wait_until_caught_up();
        if self.is_behind() {
            // If the terminal ever reads again, the reset matters more than the last frames.
            self.writer.discard();
            modes::write_reset(&mut self.writer);
            _ = self.writer.flush();
        }
        self.unanswered_calls = 0;
        modes::leave_raw_mode();
    }

    fn wait_until_caught_up(&mut self) -> io::Result<()> {
        let deadline = Instant::now() + PATIENCE;
        let mut events = Vec::new();
        self.writer.flush()?;
        while (self.is_behind() || self.unanswered_calls > 0)
            && let Some(left) = deadline.checked_duration_since(Instant::now())
            && !events.contains(&Event::Quit)
        {
            events.clear();
            // Signals can wait: one taken here, on the way to a suspend, would be lost.
            self.wait_for(false, Some(left), &mut events)?;
        }
        Ok(())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.close();
    }
}
