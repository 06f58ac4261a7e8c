//! A window has no text to read. So a test plays the same game in a [`Twin`], asserts on its view,
//! and waits until the real screen shows the pixels that the twin paints.

#![allow(dead_code, unreachable_pub, unused_imports, reason = "each test program uses a part")]

mod chromium;
mod desktop;
mod firefox;
mod picture;
mod player;
mod site;
#[cfg(target_os = "linux")]
mod terminal;
mod twin;

use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::thread::sleep;
use std::time::{Duration, Instant};

pub use chromium::{CTRL, Chromium};
pub use desktop::{Desktop, Window};
pub use firefox::Firefox;
pub use picture::Picture;
pub use player::{Player, Screen};
pub use site::Site;
#[cfg(target_os = "linux")]
pub use terminal::Terminal;
pub use twin::{SETTINGS, Twin};

/// Two I pieces and an O fill the floor, and leave half of the O.
pub const BARE: &str = "--rules bare --pieces IIO";
pub const CLEAR_A_ROW: &str = "Left Left Left space Right space Right Right Right Right space";

/// A child process that ends with the test.
pub struct Process(pub Child);

impl Process {
    pub fn start(command: &mut Command) -> Self {
        Self(command.spawn().unwrap_or_else(|error| panic!("cannot start {command:?}: {error}")))
    }

    pub fn signal(&self, name: &str) {
        run(Command::new("sh").args(["-c", &format!("kill -{name} {}", self.0.id())]));
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Asked first, so that a server removes its socket.
        if let Ok(None) = self.0.try_wait() {
            self.signal("TERM");
            if patiently(|| self.0.try_wait().ok().flatten()).is_none() {
                _ = self.0.kill();
            }
        }
    }
}

pub fn run(command: &mut Command) -> Vec<u8> {
    let output =
        command.output().unwrap_or_else(|error| panic!("cannot start {command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

/// The cargo that built this test, at the top of the workspace.
pub fn cargo(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.args(arguments.split(' ')).current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."));
    command
}

/// Another program of the workspace.
pub fn program(name: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_BIN_EXE_tetris-gui")).with_file_name(name);
    assert!(path.exists(), "a test of the whole workspace builds {name}; `-p gui` does not");
    path
}

/// Longer than a busy machine needs.
const PATIENCE: Duration = Duration::from_secs(40);

/// Tries until it gets something.
pub fn patiently<T>(mut attempt: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    while start.elapsed() < PATIENCE {
        if let Some(found) = attempt() {
            return Some(found);
        }
        sleep(Duration::from_millis(50));
    }
    None
}
