//! A terminal for tests: it runs a program, takes keys, and shows a screen.

use std::ffi::OsStr;
use std::io::Read;
use std::num::NonZeroU16;
use std::path::Path;
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

pub use rustix::process::Signal;
use rustix::process::{Pid, kill_process};
use tempfile::TempDir;
pub use vt100::Color;

pub use crate::pty::Kind;
use crate::pty::{DEVICE_QUERY, Pty, Size};
use crate::{eventually, program};

pub const UP: &str = "\x1b[A";
pub const LEFT: &str = "\x1b[D";
pub const RIGHT: &str = "\x1b[C";
pub const DOWN: &str = "\x1b[B";
pub const FOCUS_LOST: &str = "\x1b[O";
pub const CTRL_C: &str = "\x03";

/// A `TETRIS_HOME` whose misdrop guard is off, so that tests may drop as fast as they like.
pub fn home() -> TempDir {
    home_with("")
}

pub fn home_with(settings: &str) -> TempDir {
    let home = TempDir::new().unwrap();
    let settings = format!("version = 1\nmisdrop_guard = 0\n{settings}\n");
    std::fs::write(home.path().join("settings.toml"), settings).unwrap();
    home
}

/// A program with its own `TETRIS_HOME`. The flags are split at spaces.
pub fn command(program: impl AsRef<OsStr>, home: &Path, flags: &str) -> Command {
    let mut command = Command::new(program);
    command.args(flags.split_whitespace()).current_dir("/");
    command.env("TETRIS_HOME", home).env("TERM", "xterm-256color");
    command
}

pub struct Terminal {
    kind: Kind,
    pty: Pty,
    /// Filled by a thread, so that the program never waits for the test. `None` once closed.
    chunks: Option<Receiver<Vec<u8>>>,
    parser: vt100::Parser,
    /// What is still on its way over a slow link, and so arrives before the last answer.
    pub in_flight: String,
    /// All that the program has written.
    pub output: Vec<u8>,
}

impl Terminal {
    /// `tetris-tui` in plain text: `[]` is a block, `::` the ghost and `XX` a stack that topped out.
    pub fn plain(kind: Kind, home: &Path, flags: &str) -> Self {
        let mut command = command(program("tetris-tui"), home, &format!("--ascii {flags}"));
        command.env("NO_COLOR", "1");
        Self::game(kind, command, (80, 24))
    }

    /// Waits for the first frame, and for the question about releases to be settled.
    pub fn game(kind: Kind, command: Command, size: Size) -> Self {
        let mut terminal = Self::run(kind, command, size);
        terminal.wait_until(|it| {
            let is_settled = kind == Kind::Silent || it.count(DEVICE_QUERY) > 0;
            is_settled && !it.text().trim().is_empty()
        });
        terminal
    }

    /// Starts any program, and waits for nothing.
    pub fn run(kind: Kind, command: Command, size: Size) -> Self {
        let pty = Pty::start(&command, size);
        let (mut reader, (sender, chunks)) = (pty.reader(), mpsc::channel());
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(size @ 1..) = reader.read(&mut bytes)
                && sender.send(bytes[..size].to_vec()).is_ok()
            {}
        });
        let [columns, rows] = [size.0, size.1].map(|length| NonZeroU16::new(length).unwrap());
        Self {
            kind,
            pty,
            chunks: Some(chunks),
            parser: vt100::Parser::new(rows, columns, 0),
            in_flight: String::new(),
            output: Vec::new(),
        }
    }

    pub fn send(&mut self, keys: &str) {
        // The last answer may come after the program has gone.
        _ = self.pty.send(keys);
    }

    /// Shows what the program has written by now, and answers its questions.
    pub fn catch_up(&mut self) {
        while let Some(chunk) = self.chunks.as_ref().and_then(|chunks| chunks.try_recv().ok()) {
            for byte in chunk {
                // Given a chunk that begins within a character, the parser can lose the next one.
                self.parser.process(&[byte]);
                self.output.push(byte);
                let Some(answer) = self.kind.answer_to(&self.output) else { continue };
                let mut keys = String::new();
                if self.output.ends_with(DEVICE_QUERY.as_bytes()) {
                    keys = std::mem::take(&mut self.in_flight);
                }
                self.send(&(keys + answer));
            }
        }
    }

    #[track_caller]
    pub fn wait_until(&mut self, mut is_so: impl FnMut(&mut Self) -> bool) {
        eventually(|| {
            self.catch_up();
            if is_so(self) { Ok(()) } else { Err(self.text()) }
        });
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        self.wait_until(|it| it.text().contains(text));
    }

    /// Waits for the bottom rows of the first well, in plain text.
    #[track_caller]
    pub fn wait_for_floor(&mut self, rows: &[&str]) {
        self.wait_until(|it| {
            it.well().ends_with(&rows.iter().map(|&row| row.into()).collect::<Vec<_>>())
        });
    }

    #[track_caller]
    pub fn wait_for_stat(&mut self, label: &str, value: &str) {
        self.wait_until(|it| it.stat(label).as_deref() == Some(value));
    }

    /// Presses a key until it has its effect: results ignore keys at first.
    #[track_caller]
    pub fn press_until(&mut self, key: &str, mut is_so: impl FnMut(&mut Self) -> bool) {
        let mut next_press = Instant::now();
        self.wait_until(|it| {
            let is_done = is_so(it);
            if !is_done && Instant::now() >= next_press {
                it.send(key);
                next_press = Instant::now() + Duration::from_millis(400);
            }
            is_done
        });
    }

    /// Gives the exit status, or -1 if a signal ended the program.
    #[track_caller]
    pub fn wait_for_exit(&mut self) -> i32 {
        self.wait_until(|it| !it.is_running());
        self.pty.process.0.wait().unwrap().code().unwrap_or(-1)
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn text(&self) -> String {
        self.screen().rows(0, self.screen().size().1.get()).collect::<Vec<_>>().join("\n")
    }

    /// How often the program has written this.
    pub fn count(&self, text: &str) -> usize {
        self.output.windows(text.len()).filter(|&window| window == text.as_bytes()).count()
    }

    /// A letter a square: `#` for a block, `:` for the ghost and `X` for a dead block.
    pub fn well(&self) -> Vec<String> {
        let squares =
            |row: &str| row.chars().skip(1).step_by(2).collect::<String>().replace(']', "#");
        self.text().lines().filter_map(|line| line.split('|').nth(1)).map(squares).collect()
    }

    /// The figure beside a label, left of the well.
    pub fn stat(&self, label: &str) -> Option<String> {
        let text = self.text();
        let rest = text.lines().find_map(|line| line.trim_start().strip_prefix(label))?;
        rest.split_whitespace().next().map(str::to_owned)
    }

    pub fn is_running(&mut self) -> bool {
        self.pty.process.is_running()
    }

    /// How often the program's main thread has left the processor.
    #[cfg(target_os = "linux")]
    pub fn wake_ups(&self) -> u64 {
        self.pty.process.main_thread_switches().unwrap()
    }

    pub fn is_raw(&self) -> bool {
        self.pty.is_raw()
    }

    pub fn resize(&mut self, columns: u16, rows: u16) {
        self.catch_up();
        self.parser.set_size(NonZeroU16::new(rows).unwrap(), NonZeroU16::new(columns).unwrap());
        self.pty.resize((columns, rows));
    }

    /// As Ctrl+S or a frozen link does.
    pub fn stop_reading(&mut self) {
        self.pty.set_output_stopped(true);
    }

    pub fn read_again(&mut self) {
        self.pty.set_output_stopped(false);
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.pty.process.0), signal).unwrap();
    }

    pub fn close(&mut self) {
        // The reading thread lets go of the pty at its next chunk, which a new size provokes.
        self.chunks = None;
        self.pty.resize((81, 25));
        self.pty.close();
    }
}
