//! A whole frontend in plain text, and the template for a new one:
//! `cargo run -p tetris-app --example plain`.

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;
use crossterm::event::{self, Event, KeyCode, KeyModifiers};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue};
use tetris_app::{App, Clock, Host, Input, Key, Options, View, Well};

const CONTROL: KeyModifiers = KeyModifiers::CONTROL;

/// Tetris in plain text.
#[derive(Parser)]
struct Cli {
    #[command(flatten)]
    options: Options,
}

fn main() -> ExitCode {
    let Err(error) = run() else { return ExitCode::SUCCESS };
    eprintln!("plain: {error}");
    ExitCode::FAILURE
}

fn run() -> Result<(), Box<dyn Error>> {
    let mut app = App::new(&Cli::parse().options, Host::native()?)?;
    let (screen, mut clock) = (Screen::open()?, Clock::start());
    while !app.has_quit() {
        app.advance(clock.now());
        paint(&app.view())?;
        let wait = app.next_wake().map(|wake| wake.saturating_sub(clock.now()));
        if !event::poll(wait.unwrap_or(Duration::from_secs(60)))? {
            continue;
        }
        let input = match event::read()? {
            Event::Key(key) if key.is_release() => None,
            Event::Key(key) if key.modifiers == CONTROL && key.code.is_char('c') => break,
            Event::Key(key) => neutral(key.code).map(Input::Tap),
            Event::FocusLost => Some(Input::Away),
            _ => None,
        };
        if let Some(input) = input {
            app.handle(clock.now(), input);
        }
    }
    drop(screen);
    Ok(app.close()?)
}

/// Restores the terminal when dropped, so also after an error or a panic.
struct Screen;

impl Screen {
    fn open() -> io::Result<Self> {
        terminal::enable_raw_mode()?;
        let screen = Self;
        execute!(io::stdout(), EnterAlternateScreen, cursor::Hide, event::EnableFocusChange)?;
        Ok(screen)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        _ = execute!(io::stdout(), event::DisableFocusChange, cursor::Show, LeaveAlternateScreen);
        _ = terminal::disable_raw_mode();
    }
}

fn neutral(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Char(letter) => Key::Char(letter),
        KeyCode::F(number) => Key::F(number),
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        _ => return None,
    })
}

fn paint(view: &View) -> io::Result<()> {
    let mut columns: Vec<Vec<String>> = view.wells.iter().map(well).collect();
    if let Some(panel) = &view.panel {
        let parts: String = panel.parts.iter().map(|part| format!("\n\n{part}")).collect();
        let room = 80_usize.saturating_sub(30 * view.wells.len()).max(20);
        columns.push(wrap(&format!("{}{parts}", panel.title), room));
    }
    let height = columns.iter().map(Vec::len).max().unwrap_or(0);
    let line = |y: usize| columns.iter().filter_map(|column| column.get(y).cloned()).collect();
    let mut lines: Vec<String> = (0..height).map(line).collect();

    let hints: Vec<_> = view.hints.iter().map(|it| format!("{} {}", it.keys, it.label)).collect();
    let timeline = view.timeline.as_ref().map_or("", |timeline| &timeline.text);
    lines.extend(wrap(&view.notice.clone().unwrap_or(hints.join(", ")), 80));
    lines.push(format!("{} {timeline}", view.heading));

    let mut out = io::BufWriter::new(io::stdout());
    queue!(out, Clear(ClearType::All))?;
    for (y, line) in (0..terminal::size()?.1).zip(lines) {
        queue!(out, cursor::MoveTo(0, y))?;
        write!(out, "{}", line.trim_end())?;
    }
    out.flush()
}

/// A well with its figures beside it, as lines of one width.
fn well(well: &Well) -> Vec<String> {
    let mut beside = vec![well.name.clone()];
    for tray in well.hold.iter().chain(&well.next) {
        let letters: String = tray.pieces.iter().map(|it| it.piece.letter()).collect();
        beside.push(format!("{:7}{letters}", tray.label));
    }
    beside.extend(well.stats.iter().map(|stat| format!("{:7}{}", stat.label, stat.value)));
    beside.extend(well.meter.map(|rows| "#".repeat(rows as usize)));
    beside.extend(well.banner.iter().chain(&well.callouts).map(|caption| caption.text.clone()));
    beside.resize(well.rows.len(), String::new());
    let rows = well.rows.iter().rev().map(|row| row.iter().map(|it| it.letter()).collect());
    rows.zip(beside).map(|(row, text): (String, _)| format!("|{row}| {text:17.17}")).collect()
}

fn wrap(text: &str, width: usize) -> Vec<String> {
    let lines = text.lines().map(|line| format!("{line:1}").chars().collect::<Vec<_>>());
    lines.flat_map(|line| line.chunks(width).map(String::from_iter).collect::<Vec<_>>()).collect()
}
