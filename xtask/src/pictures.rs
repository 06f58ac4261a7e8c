//! `cargo xtask pictures`. It needs Xvfb, xdotool, kitty, ImageMagick and ffmpeg.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};
use tempfile::TempDir;
use tetris_testkit::{Process, Xvfb};

use crate::run::{Run, cargo};
use crate::workspace::Workspace;

const FOLDER: &str = "docs/images";
const MOST_BYTES: u64 = 1_000_000;

const PIECES: &str = "IJOZLTSLSOZIJTLOZJITSOIJSLZTZLTOJSIOITZJLSZS";
/// Two tetrises, back to back. Capitals are keys held down; `x` is the drop.
const BUILD_UP: &str =
    "hRax x rrcx llx cLx Lcx Rlux lax x Lax cRx rx lax Lux Rlx rx rux Lx lx Lx Rlx cLx llx cx";
/// The part that the animation shows.
const FINISH: &str = "Rlx rrx llax Rlx lcx rux Lx lux Rax Lx rx cRx arrrrD";
const ANIMATION_SECONDS: u32 = 6;
const SETTINGS: &str = "version = 1\ndas = 250\narr = 0\nmisdrop_guard = 0\n";

const KITTY: &str = "--config NONE --title Tetris -o font_size=15 -o remember_window_size=no \
    -o initial_window_width=80c -o initial_window_height=24c -o window_padding_width=14 \
    -o background=#161824";

pub(crate) fn run() -> Result<()> {
    cargo("build --locked --package gui --package tui").run()?;
    let programs = Workspace::load()?.target_directory.join("debug");
    fs::create_dir_all(FOLDER)?;
    let animation = Path::new(FOLDER).join("play.webp");
    record_animation(Command::new(programs.join("tetris-gui")), &animation)?;

    let mut terminal = Command::new("kitty");
    terminal.args(KITTY.split_whitespace()).arg(programs.join("tetris-tui"));
    let screenshot = Path::new(FOLDER).join("terminal.png");
    take_screenshot(terminal, &screenshot)?;

    let bytes = fs::metadata(animation)?.len() + fs::metadata(screenshot)?.len();
    println!("{FOLDER}: {} KB", bytes.div_ceil(1000));
    ensure!(bytes < MOST_BYTES, "the pictures must stay under 1 MB together");
    Ok(())
}

fn take_screenshot(program: Command, file: &Path) -> Result<()> {
    let game = GameWindow::open(program)?;
    game.play(FINISH)?;
    let window = &game.window;
    game.command(&format!("import -silent -window {window} -strip -quality 95")).arg(file).run()
}

/// It is recorded raw and packed afterwards, so that the game keeps the processor meanwhile.
fn record_animation(program: Command, file: &Path) -> Result<()> {
    let game = GameWindow::open(program)?;
    let raw = game.home.path().join("raw.nut");
    let grab = format!("-f x11grab -draw_mouse 0 -framerate 20 -window_id {}", game.window);
    let record =
        format!("ffmpeg {grab} -i {} -t {ANIMATION_SECONDS} -c:v rawvideo", game.xvfb.display);
    let mut record = game.command(&record);
    let mut recorder = Process::start(record.arg(&raw).stdin(Stdio::null()).stderr(Stdio::null()));
    game.play(FINISH)?;
    ensure!(recorder.0.wait()?.success(), "ffmpeg could not record the window");

    let packing = "-vf scale=-2:432:flags=lanczos -c:v libwebp_anim -quality 92 -loop 0 -y";
    let mut pack = game.command("ffmpeg -loglevel error -i");
    pack.arg(&raw).args(packing.split(' ')).arg(file).run()
}

/// A game on a display of its own, played by real keys.
struct GameWindow {
    _process: Process,
    xvfb: Xvfb,
    window: String,
    home: TempDir,
}

impl GameWindow {
    /// Plays the build-up too.
    fn open(mut program: Command) -> Result<Self> {
        let xvfb = Xvfb::start(1280, 800);
        let home = tempfile::tempdir()?;
        fs::write(home.path().join("settings.toml"), SETTINGS)?;
        program
            .args(["--pieces", PIECES])
            .env("DISPLAY", &xvfb.display)
            .env_remove("WAYLAND_DISPLAY");
        program.envs(["TETRIS_HOME", "XDG_RUNTIME_DIR"].map(|name| (name, home.path())));
        let process = Process::start(program.stderr(Stdio::null()));

        let mut game = Self { _process: process, xvfb, window: String::new(), home };
        let search = "timeout 60 xdotool search --sync --onlyvisible --name ^Tetris$";
        game.window = game.command(search).read()?.trim().to_owned();
        // Once it has settled, a restart sets the clock back.
        game.command(&format!("xdotool windowfocus --sync {} sleep 3 key r", game.window))
            .read()?;
        game.play(BUILD_UP)?;
        Ok(game)
    }

    fn command(&self, line: &str) -> Command {
        let mut words = line.split_whitespace();
        let mut command = Command::new(words.next().unwrap_or_default());
        command.args(words).env("DISPLAY", &self.xvfb.display);
        command
    }

    fn play(&self, keys: &str) -> Result<()> {
        let words: String = keys.chars().map(xdotool_words).collect();
        self.command(&format!("xdotool {words}")).read().map(drop)
    }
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
