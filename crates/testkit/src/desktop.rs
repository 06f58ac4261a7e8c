//! A private X server, and real programs on it.

use std::ffi::OsStr;
use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::{Process, patiently, program, run};

/// Sound, settings and games stay in a temporary folder.
pub struct Desktop {
    _xvfb: Process,
    /// The value of `DISPLAY`.
    pub display: String,
    home: TempDir,
}

pub struct Window {
    pub process: Process,
    pub id: String,
}

impl Desktop {
    /// The screen is the size of the game's window.
    pub fn new(settings: &str) -> Self {
        Self::with_size(settings, 1040, 720)
    }

    pub fn with_size(settings: &str, width: u32, height: u32) -> Self {
        let arguments =
            format!("-displayfd 1 -screen 0 {width}x{height}x24 -nolisten tcp -noreset");
        let mut command = Command::new("Xvfb");
        command.args(arguments.split(' ')).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut xvfb = Process::start(&mut command);
        let number = BufReader::new(xvfb.0.stdout.as_mut().unwrap()).lines().next();
        let display = format!(":{}", number.expect("Xvfb starts").unwrap());
        let desktop = Self { _xvfb: xvfb, display, home: TempDir::new().unwrap() };
        fs::write(desktop.path("settings.toml"), settings).unwrap();
        // Out of the window's way, or the game would take the mouse to be in use.
        desktop.xdotool("mousemove 0 0");
        desktop
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn command(&self, program: impl AsRef<OsStr>, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command
            .args(arguments.split_whitespace())
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY");
        command.envs(
            ["HOME", "TETRIS_HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"]
                .map(|name| (name, self.home.path())),
        );
        command.env_remove("PULSE_SERVER").env_remove("PULSE_RUNTIME_PATH").stdin(Stdio::null());
        command
    }

    pub fn xdotool(&self, arguments: &str) -> String {
        String::from_utf8(run(&mut self.command("xdotool", arguments))).unwrap()
    }

    pub fn game(&self, flags: &str) -> Command {
        self.command(program("tetris-gui"), flags)
    }

    /// Starts a program, and waits until its window has the focus.
    pub fn open(&self, command: &mut Command, title: &str) -> Window {
        let process = Process::start(command.stderr(Stdio::piped()));
        let search = || {
            self.command("xdotool", &format!("search --onlyvisible --name ^{title}$"))
                .output()
                .unwrap()
        };
        let found = patiently(|| Some(search()).filter(|output| output.status.success()))
            .expect("a window opens");
        let id = String::from_utf8(found.stdout).unwrap().trim().to_owned();
        self.xdotool(&format!("windowfocus --sync {id}"));
        Window { process, id }
    }

    pub fn play(&self, flags: &str) -> Window {
        self.open(&mut self.game(flags), "Tetris")
    }

    pub fn window_manager(&self) -> Process {
        let mut openbox = self.command("openbox", "");
        let manager = Process::start(openbox.stdout(Stdio::null()).stderr(Stdio::null()));
        let is_running = || self.command("wmctrl", "-m").output().unwrap().status.success();
        patiently(|| is_running().then_some(())).expect("the window manager starts");
        manager
    }

    pub fn keys(&self, names: &str) {
        self.xdotool(&format!("key {names}"));
    }

    pub fn point(&self, at: impl Into<(f32, f32)>, then: &str) {
        let (x, y) = at.into();
        self.xdotool(&format!("mousemove {} {} {then}", x as i32, y as i32));
    }

    pub fn screen_as_png(&self) -> Vec<u8> {
        run(&mut self.command("import", "-silent -window root -quality 10 png24:-"))
    }
}

impl Window {
    /// Waits for the program to end well, having printed no complaint.
    pub fn ends(self) {
        assert_eq!(self.ending(), (Some(0), String::new()));
    }

    /// Waits for the program's exit code, and what it printed.
    pub fn ending(mut self) -> (Option<i32>, String) {
        let status = patiently(|| self.process.0.try_wait().unwrap()).expect("it ends");
        let mut complaints = String::new();
        self.process.0.stderr.take().unwrap().read_to_string(&mut complaints).unwrap();
        (status.code(), complaints)
    }
}
