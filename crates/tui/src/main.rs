//! Tetris in a terminal: a clock, keys and painting around [`tetris_app::App`].

mod event;
mod input;
mod shell;
mod terminal;

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use clap::Parser;
use tetris_app::{App, Host};
use tetris_paint_text::Capabilities;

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
    let flags = tetris_app::parse_flags::<Flags>();
    let host = Host::native().map(|host| host.with_effects().with_clipboard());
    let mut app = match host.and_then(|host| App::new(&flags.options, host)) {
        Ok(app) => app,
        Err(error) => return fail(error),
    };
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        return fail("standard input and output must be a terminal");
    }
    let mut capabilities = Capabilities::from_env();
    capabilities.is_ascii |= flags.ascii;

    let played = shell::run(&mut app, capabilities);
    let closed = app.close();
    let mut status = ExitCode::SUCCESS;
    if let Err(error) = played {
        status = fail(error);
    }
    if let Err(error) = closed {
        status = fail(error);
    }
    status
}

/// Unlike `eprintln!`, this does not panic when the terminal has gone.
fn fail(error: impl Display) -> ExitCode {
    _ = writeln!(io::stderr(), "tetris-tui: {error}");
    ExitCode::FAILURE
}
