//! A program in a pseudo-terminal, as raw bytes. `terminal` turns those into a screen.

use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::OwnedFd;
use std::process::Command;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::fs::{Mode, OFlags};
use rustix::termios::{Action, LocalModes, Winsize, tcflow, tcgetattr, tcsetwinsize};

use crate::Process;

/// Columns and rows.
pub type Size = (u16, u16);

/// What a program writes to ask which kind of terminal it is in. It is the last of its questions.
pub const DEVICE_QUERY: &str = "\x1b[c";

/// How the terminal behaves.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Answers questions, and reports presses only.
    Xterm,
    /// Speaks the kitty keyboard protocol.
    Kitty,
    /// Answers nothing.
    Silent,
}

impl Kind {
    /// The answer to a question at the very end of the program's output.
    pub fn answer_to(self, output: &[u8]) -> Option<&'static str> {
        match self {
            Self::Silent => None,
            Self::Kitty if output.ends_with(b"\x1b[?u") => Some("\x1b[?15u"),
            _ if output.ends_with(b"\x1b[6n") => Some("\x1b[1;1R"),
            _ if output.ends_with(DEVICE_QUERY.as_bytes()) => Some("\x1b[?62;22c"),
            _ => None,
        }
    }
}

/// Some output of the program.
pub struct Chunk {
    pub arrival: Instant,
    pub bytes: Vec<u8>,
}

pub struct Pty {
    pub process: Process,
    /// `None` once the terminal has been closed.
    master: Option<File>,
    first_modes: LocalModes,
}

impl Pty {
    /// The program gets only the environment variables that `command` sets.
    pub fn start(command: &Command, size: Size) -> Self {
        // A new pty is inheritable for a moment, and a program that inherited another test's
        // would keep it from closing.
        static STARTING: Mutex<()> = Mutex::new(());
        let _one_at_a_time = STARTING.lock();
        let (master, slave) = pty_process::blocking::open().unwrap();
        let master = File::from(OwnedFd::from(master));
        set_size(&master, size);
        let first_modes = tcgetattr(&master).unwrap().local_modes;
        let child = pty_process::blocking::Command::new(command.get_program())
            .args(command.get_args())
            .env_clear()
            .envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))))
            .current_dir(command.get_current_dir().unwrap_or(".".as_ref()))
            .spawn(slave)
            .unwrap_or_else(|error| panic!("cannot start {command:?}: {error}"));
        Self { process: Process(child), master: Some(master), first_modes }
    }

    pub fn send(&self, keys: &str) -> io::Result<()> {
        self.master().write_all(keys.as_bytes())
    }

    /// Waits for output on the calling thread, so that its time of arrival is exact.
    pub fn read(&self, timeout: Duration) -> io::Result<Option<Chunk>> {
        let timeout = timeout.try_into().map_err(io::Error::other)?;
        if poll(&mut [PollFd::new(self.master(), PollFlags::IN)], Some(&timeout))? == 0 {
            return Ok(None);
        }
        let arrival = Instant::now();
        let mut bytes = [0; 4096];
        let size = self.master().read(&mut bytes)?;
        Ok(Some(Chunk { arrival, bytes: bytes[..size].to_vec() }))
    }

    /// The program's output, for another thread to read.
    pub fn reader(&self) -> File {
        self.master().try_clone().unwrap()
    }

    pub fn resize(&self, size: Size) {
        set_size(self.master(), size);
    }

    pub fn is_raw(&self) -> bool {
        !tcgetattr(self.master()).unwrap().local_modes.contains(LocalModes::ICANON)
    }

    /// Whether echo, line editing and the like are as the program found them.
    pub fn has_its_first_modes(&self) -> bool {
        tcgetattr(self.master()).unwrap().local_modes == self.first_modes
    }

    /// Blocks or frees the program's writes, as Ctrl+S and Ctrl+Q do.
    pub fn set_output_stopped(&self, is_stopped: bool) {
        let name = rustix::pty::ptsname(self.master(), Vec::new()).unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let slave = rustix::fs::open(name, flags, Mode::empty()).unwrap();
        tcflow(slave, if is_stopped { Action::OOff } else { Action::OOn }).unwrap();
    }

    /// The program is hung up on once every [`reader`](Self::reader) has been dropped too.
    pub fn close(&mut self) {
        self.master = None;
    }

    fn master(&self) -> &File {
        self.master.as_ref().expect("the terminal is closed")
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        // A stopped or blocked program would not obey a politer signal.
        self.process.kill();
    }
}

fn set_size(master: &File, (columns, rows): Size) {
    let size = Winsize { ws_row: rows, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0 };
    tcsetwinsize(master, size).unwrap();
}
