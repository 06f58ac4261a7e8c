//! Tetris with no screen, for scripts and other programs.
// Those macros panic on a closed pipe.
#![deny(clippy::print_stdout, clippy::print_stderr)]

mod bot;
mod frames;
mod hands;
mod join;
mod lines;
mod picture;
mod report;
mod run;
mod stderr;
mod steps;
mod stored;
mod words;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Tetris with no screen, for scripts and other programs.
#[derive(Parser)]
#[command(name = "tetris-cli", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play scripted games: one JSON object a line in, one a line out
    Run,
    /// List every finished game, oldest first
    Records {
        /// Print one JSON object a line
        #[arg(long)]
        json: bool,
    },
    /// Play a stored game through, and print the same object as `run`
    Replay(stored::Source),
    /// Print a stored game as a fumen string, one page a piece
    Fumen(stored::Source),
    /// Grade each piece of a stored game, and print one JSON object
    Review {
        #[command(flatten)]
        source: stored::Source,
        #[command(flatten)]
        hands: hands::HandsFlags,
    },
    /// Let the bot play one match online, and store it
    Join(join::Options),
    #[command(flatten)]
    Bot(bot::Command),
}

fn main() -> ExitCode {
    let done = match tetris_app::parse_flags::<Cli>().command {
        Command::Run => lines::answer_each(run::play),
        Command::Records { json } => stored::records(json),
        Command::Replay(source) => stored::replay(&source),
        Command::Fumen(source) => stored::fumen(&source),
        Command::Review { source, hands } => stored::review(&source, &hands),
        Command::Join(options) => join::run(&options),
        Command::Bot(command) => command.run(),
    };
    done.unwrap_or_else(|error| {
        // A reader that has seen enough, such as `head`, is no fault of ours.
        let cause = error.downcast_ref::<std::io::Error>().map(std::io::Error::kind);
        if cause == Some(std::io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        stderr::complain(format_args!("{error:#}"));
        ExitCode::FAILURE
    })
}
