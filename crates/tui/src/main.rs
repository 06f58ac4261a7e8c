//! Tetris in a terminal: a clock, keys and painting around [`tetris_app::App`].

mod events;
mod keys;
mod paint;
mod screen;
#[cfg(unix)]
mod unix;

use std::error::Error;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use clap::Parser;
use tetris_app::{App, Clock, Host, Input};

use crate::events::Event;
use crate::paint::Look;
use crate::screen::Screen;

/// Tetris in a terminal. Ctrl+C saves and quits.
#[derive(Parser)]
#[command(name = "tetris-tui", version)]
struct Flags {
    #[command(flatten)]
    options: tetris_app::Options,
    /// Draw with ASCII characters only
    #[arg(long)]
    ascii: bool,
}

fn main() -> ExitCode {
    run(&Flags::parse()).inspect_err(complain).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn run(flags: &Flags) -> Result<(), Box<dyn Error>> {
    let mut app = App::new(&flags.options, Host::native()?)?;
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        return Err("standard input and output must be a terminal".into());
    }
    let played = play(&mut app, Look::of_this_terminal(flags.ascii));
    _ = app.close().inspect_err(complain);
    Ok(played?)
}

/// Draws, then sleeps until something happens or the app's next deadline.
fn play(app: &mut App, look: Look) -> io::Result<()> {
    let (mut screen, events) = events::listen(|| Screen::open(look))?;
    let mut clock = Clock::start();
    let mut was_visible = true;
    while !app.has_quit() {
        app.advance(clock.now());
        let is_visible = screen.draw(app.view())?;
        if std::mem::replace(&mut was_visible, is_visible) && !is_visible {
            app.handle(clock.now(), Input::Away);
            continue;
        }
        let first = match app.next_wake().filter(|_| is_visible) {
            Some(wake) => events.recv_timeout(wake.saturating_sub(clock.now())).ok(),
            None => events.recv().ok(),
        };
        for event in first.into_iter().chain(events.try_iter()) {
            match event {
                Event::Input(input) if is_visible => app.handle(clock.now(), input),
                Event::Input(_) => {}
                Event::Resize => screen.reset()?,
                #[cfg(unix)]
                Event::Suspend => {
                    app.handle(clock.now(), Input::Away);
                    unix::suspend(&mut screen);
                }
                #[cfg(unix)]
                Event::Continue => screen.reopen()?,
                Event::Quit => return Ok(()),
            }
        }
    }
    Ok(())
}

/// Unlike `eprintln!`, this does not panic when the terminal has gone.
fn complain(error: &impl std::fmt::Display) {
    _ = writeln!(io::stderr(), "tetris-tui: {error}");
}
