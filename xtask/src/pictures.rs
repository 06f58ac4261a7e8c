//! `cargo xtask pictures`. It needs Xvfb, xdotool, kitty, ImageMagick and ffmpeg.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};
use tetris_testkit::{Desktop, Process, Window};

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
    record_window(&programs.join("tetris-gui"), &animation)?;
    let screenshot = Path::new(FOLDER).join("terminal.png");
    capture_terminal(&programs.join("tetris-tui"), &screenshot)?;

    let bytes = fs::metadata(animation)?.len() + fs::metadata(screenshot)?.len();
    println!("{FOLDER}: {} KB", bytes.div_ceil(1000));
    ensure!(bytes < MOST_BYTES, "the pictures must stay under 1 MB together");
    Ok(())
}

fn capture_terminal(game: &Path, file: &Path) -> Result<()> {
    let desktop = Desktop::with_size(SETTINGS, 1280, 800);
    let window = open_and_build_up(&desktop, desktop.command("kitty", KITTY).arg(game));
    play(&desktop, FINISH);
    let options = format!("-silent -window {} -strip -quality 95", window.id);
    desktop.command("import", &options).arg(file).run()
}

/// It is recorded raw and packed afterwards, so that the game keeps the processor meanwhile.
fn record_window(game: &Path, file: &Path) -> Result<()> {
    let desktop = Desktop::with_size(SETTINGS, 1280, 800);
    let window = open_and_build_up(&desktop, &mut desktop.command(game, ""));
    let raw = desktop.path("raw.nut");
    let grab = format!("-f x11grab -draw_mouse 0 -framerate 20 -window_id {}", window.id);
    let options = format!("{grab} -i {} -t {ANIMATION_SECONDS} -c:v rawvideo", desktop.display);
    let mut recorder =
        Process::start(desktop.command("ffmpeg", &options).arg(&raw).stderr(Stdio::null()));
    play(&desktop, FINISH);
    ensure!(recorder.0.wait()?.success(), "ffmpeg could not record the window");

    let packing = "-vf scale=-2:432:flags=lanczos -c:v libwebp_anim -quality 92 -loop 0 -y";
    let mut pack = desktop.command("ffmpeg", "-loglevel error -i");
    pack.arg(&raw).args(packing.split(' ')).arg(file).run()
}

fn open_and_build_up(desktop: &Desktop, game: &mut Command) -> Window {
    let window = desktop.open(game.args(["--pieces", PIECES]), "Tetris");
    // Once it has settled, a restart sets the clock back.
    desktop.xdotool("sleep 3 key r");
    play(desktop, BUILD_UP);
    window
}

fn play(desktop: &Desktop, keys: &str) {
    desktop.xdotool(&keys.chars().map(xdotool_words).collect::<String>());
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
