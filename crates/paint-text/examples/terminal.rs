//! The whole game with the terminal's look: `cargo run -p tetris-paint-text --example terminal`.

use std::error::Error;
use std::io;
use std::time::Duration;

use clap::Parser;
use crossterm::event::{self, Event, KeyModifiers};
use crossterm::style::{Print, ResetColor};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use tetris_app::{App, Clock, Host, Input, Options};
use tetris_paint_text::{Capabilities, Painter};

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    options: Options,
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut app = App::new(&Flags::parse().options, Host::native()?.with_effects())?;
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, cursor::Hide)?;
    let played = play(&mut app);
    execute!(io::stdout(), ResetColor, cursor::Show, LeaveAlternateScreen)?;
    terminal::disable_raw_mode()?;
    app.close()?;
    Ok(played?)
}

fn play(app: &mut App) -> io::Result<()> {
    let (columns, rows) = terminal::size()?;
    let mut painter = Painter::new(Capabilities::from_env(), columns, rows);
    let mut clock = Clock::start();
    while !app.has_quit() {
        let now = clock.now();
        app.advance(now);
        painter.paint(app.view(), now);
        execute!(io::stdout(), Print(painter.take_ansi()))?;

        let wake = app.next_wake().into_iter().chain(painter.next_frame()).min();
        let wait = wake.map_or(Duration::from_secs(60), |wake| wake.saturating_sub(clock.now()));
        if !event::poll(wait)? {
            continue;
        }
        match event::read()? {
            Event::Key(key) if key.modifiers == KeyModifiers::CONTROL => break,
            Event::Key(key) if !key.is_release() => {
                if let Ok(key) = key.code.to_string().parse() {
                    app.handle(clock.now(), Input::Tap(key));
                }
            }
            Event::Resize(columns, rows) => painter.resize(columns, rows),
            _ => {}
        }
    }
    Ok(())
}
