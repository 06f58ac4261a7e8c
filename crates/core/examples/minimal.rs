//! The whole idea on one page: a clock calls `fall`, and keys call `steer`.
//!
//! Run it with `cargo run -p tetris-core --example minimal`.

use std::error::Error;
use std::io::{self, Write};
use std::time::{Duration, Instant, UNIX_EPOCH};

use crossterm::event::{self, KeyCode, KeyModifiers};
use crossterm::{cursor, execute, terminal};
use tetris_core::{Deal, Game, Rules, Setup, Steer};

fn main() -> Result<(), Box<dyn Error>> {
    let seed = UNIX_EPOCH.elapsed()?.as_secs();
    let mut game = Game::new(&Setup::new(Rules::TEXTBOOK, Deal::Seeded(seed)))?;
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), terminal::EnterAlternateScreen, cursor::Hide)?;
    let played = play(&mut game);
    execute!(io::stdout(), terminal::LeaveAlternateScreen, cursor::Show)?;
    terminal::disable_raw_mode()?;
    println!("You scored {}.", game.score());
    Ok(played?)
}

fn play(game: &mut Game) -> io::Result<()> {
    let mut last_fall = Instant::now();
    while !game.is_over() {
        paint(game)?;
        let wait = Duration::from_micros(game.delay()).saturating_sub(last_fall.elapsed());
        if wait.is_zero() || !event::poll(wait)? {
            game.fall();
            last_fall = Instant::now();
        } else if let Some(key) = event::read()?.as_key_press_event() {
            match key.code {
                KeyCode::Left => game.steer(Steer::Left),
                KeyCode::Right => game.steer(Steer::Right),
                KeyCode::Down => game.steer(Steer::SoftDrop),
                KeyCode::Up => game.steer(Steer::Clockwise),
                KeyCode::Char(' ') => game.steer(Steer::HardDrop),
                KeyCode::Char('c') if key.modifiers == KeyModifiers::CONTROL => break,
                _ => false,
            };
        }
    }
    Ok(())
}

fn paint(game: &Game) -> io::Result<()> {
    let piece = game.falling().map(|piece| piece.cells());
    let is_filled =
        |cell| !game.board().is_free(cell) || piece.is_some_and(|it| it.contains(&cell));
    let mut out = io::stdout().lock();
    execute!(out, cursor::MoveTo(0, 0))?;
    for y in (0..game.rules().height() as i32).rev() {
        let row =
            (0..game.rules().width() as i32).map(|x| if is_filled((x, y)) { "[]" } else { " ." });
        write!(out, "|{}|\r\n", row.collect::<String>())?;
    }
    write!(out, "Score {}   Arrows steer, Space drops, Ctrl+C quits", game.score())?;
    out.flush()
}
