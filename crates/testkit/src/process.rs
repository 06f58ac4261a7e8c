//! Other programs, and what Linux tells about them.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::time::Duration;
use std::{env, fs};

use crate::patiently;

/// A program of the workspace, such as `tetris-server` or `examples/plain`, from the same build as
/// the running test.
pub fn program(name: &str) -> PathBuf {
    let test = env::current_exe().unwrap();
    let path = test.parent().unwrap().with_file_name(format!("{name}{EXE_SUFFIX}"));
    assert!(path.exists(), "{name} is not built: `cargo test --workspace` builds everything");
    path
}

/// Gives what the program prints. It must succeed.
pub fn run(command: &mut Command) -> Vec<u8> {
    let output =
        command.output().unwrap_or_else(|error| panic!("cannot start {command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

/// A child process that ends when this is dropped.
pub struct Process(pub Child);

impl Process {
    pub fn start(command: &mut Command) -> Self {
        Self(command.spawn().unwrap_or_else(|error| panic!("cannot start {command:?}: {error}")))
    }

    /// Sends a signal by its name, such as `TERM`.
    pub fn signal(&self, name: &str) {
        assert!(self.try_signal(name), "cannot send {name}");
    }

    fn try_signal(&self, name: &str) -> bool {
        let line = format!("kill -{name} {}", self.0.id());
        Command::new("sh").args(["-c", &line]).status().is_ok_and(|status| status.success())
    }

    pub fn is_running(&mut self) -> bool {
        self.0.try_wait().unwrap().is_none()
    }

    /// Ends it at once, with no chance to tidy up.
    pub fn kill(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }

    /// The most memory that it has had resident. `None` on a system other than Linux.
    pub fn peak_memory_in_kib(&self) -> Option<u64> {
        status_field(&self.folder(), "VmHWM:")
    }

    /// How often its threads have gone to sleep. `None` on a system other than Linux.
    pub fn wake_ups(&self) -> Option<u64> {
        let threads = fs::read_dir(self.folder().join("task")).ok()?;
        threads.map(|thread| status_field(&thread.ok()?.path(), "voluntary_ctxt_switches:")).sum()
    }

    /// How often its main thread has left the processor, for whatever cause. `None` on a system
    /// other than Linux.
    pub fn main_thread_switches(&self) -> Option<u64> {
        let fields = ["voluntary_ctxt_switches:", "nonvoluntary_ctxt_switches:"];
        fields.into_iter().map(|field| status_field(&self.folder(), field)).sum()
    }

    /// The processor time that it has used. `None` on a system other than Linux.
    pub fn cpu_time(&self) -> Option<Duration> {
        let text = fs::read_to_string(self.folder().join("stat")).ok()?;
        let ticks = text.split(' ').skip(13).take(2).map(|number| number.parse::<u64>().ok());
        Some(Duration::from_millis(10 * ticks.sum::<Option<u64>>()?))
    }

    fn folder(&self) -> PathBuf {
        format!("/proc/{}", self.0.id()).into()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // It is asked first, so that Xvfb removes its socket and nginx ends its workers.
        if cfg!(unix) && self.is_running() && self.try_signal("TERM") {
            patiently(|| self.0.try_wait().ok().flatten());
        }
        self.kill();
    }
}

fn status_field(task: &Path, field: &str) -> Option<u64> {
    let status = fs::read_to_string(task.join("status")).ok()?;
    status.split_whitespace().skip_while(|word| *word != field).nth(1)?.parse().ok()
}
