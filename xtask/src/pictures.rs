//! `cargo xtask pictures`

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result, ensure};

use crate::run::{Run, cargo};
use crate::workspace::Workspace;

const FOLDER: &str = "docs/images";
const MOST_BYTES: u64 = 1_000_000;

const PIECES: &str = "IJOZLTSLSOZIJTLOZJITSOIJSLZTZLTOJSIOITZJLSZS";
/// Two tetrises, back to back. Capitals are keys held down; `x` is the drop.
const KEYS: &str = "hRax x rrcx llx cLx Lcx Rlux lax x Lax cRx rx lax Lux Rlx rx rux Lx lx Lx Rlx \
    cLx llx cx Rlx rrx llax Rlx lcx rux Lx lux Rax Lx rx cRx arrrrD";
const SETTINGS: &str = "version = 1\ndas = 250\narr = 0\nmisdrop_guard = 0\n";

const KITTY: &str = "--config NONE --title Tetris -o font_size=15 -o remember_window_size=no \
    -o initial_window_width=80c -o initial_window_height=24c -o window_padding_width=14 \
    -o background=#161824";

/// Ends with its owner.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = Command::new("kill").arg(self.0.id().to_string()).status();
        _ = self.0.wait();
    }
}

fn start(command: &mut Command) -> Result<Process> {
    let program = command.get_program().display().to_string();
    command
        .stderr(Stdio::null())
        .spawn()
        .map(Process)
        .with_context(|| format!("cannot start `{program}`"))
}

pub(crate) fn run() -> Result<()> {
    cargo("build --locked --package gui --package tui").run()?;
    let programs = Workspace::load()?.target_directory.join("debug");
    let mut terminal = Command::new("kitty");
    terminal.args(KITTY.split_whitespace()).arg(programs.join("tetris-tui"));

    fs::create_dir_all(FOLDER)?;
    let mut bytes = 0;
    for (name, game) in
        [("window.png", Command::new(programs.join("tetris-gui"))), ("terminal.png", terminal)]
    {
        let file = Path::new(FOLDER).join(name);
        photograph(game, &file)?;
        bytes += fs::metadata(file)?.len();
    }
    println!("{FOLDER}: {} KB", bytes.div_ceil(1000));
    ensure!(bytes < MOST_BYTES, "the pictures must stay under 1 MB together");
    Ok(())
}

/// Plays the same game by real keys, on a display of its own.
fn photograph(mut game: Command, file: &Path) -> Result<()> {
    let arguments = "-displayfd 1 -screen 0 1280x800x24 -nolisten tcp -noreset".split(' ');
    let mut server = start(Command::new("Xvfb").args(arguments).stdout(Stdio::piped()))?;
    let number = server.0.stdout.as_mut().and_then(|output| BufReader::new(output).lines().next());
    let display = format!(":{}", number.context("Xvfb did not start")??);
    let on_display = |line: &str| {
        let mut words = line.split_whitespace();
        let mut command = Command::new(words.next().unwrap_or_default());
        command.args(words).env("DISPLAY", &display);
        command
    };

    let home = tempfile::tempdir()?;
    fs::write(home.path().join("settings.toml"), SETTINGS)?;
    game.args(["--pieces", PIECES]).env("DISPLAY", &display).env_remove("WAYLAND_DISPLAY");
    let _game =
        start(game.envs(["TETRIS_HOME", "XDG_RUNTIME_DIR"].map(|name| (name, home.path()))))?;
    let window =
        on_display("timeout 60 xdotool search --sync --onlyvisible --name ^Tetris$").read()?;
    // Once it has settled, a restart sets the clock back.
    let keys: String = KEYS.chars().map(xdotool_words).collect();
    on_display(&format!("xdotool windowfocus --sync {window} sleep 3 key r {keys}")).read()?;
    on_display(&format!("import -silent -window {window} -strip -quality 95")).arg(file).run()
}

fn xdotool_words(letter: char) -> String {
    let key = match letter.to_ascii_lowercase() {
        'l' => "Left",
        'r' => "Right",
        'd' => "Down",
        'c' => "Up",
        'a' => "z",
        'u' => "a",
        'h' => "c",
        'x' => "space",
        _ => return String::new(),
    };
    if letter.is_uppercase() {
        format!("keydown {key} sleep 0.35 keyup {key} ")
    } else {
        format!("key {key} sleep 0.04 ")
    }
}
