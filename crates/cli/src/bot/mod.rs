//! The subcommands that run the bot.

mod analyse;
mod duel;
mod perft;
mod progress;
mod signals;
mod solo;
mod solve;
mod tune;

use std::io;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use clap::{Args, Subcommand, value_parser};
use tetris_bot::Budget;
use tetris_core::{Deal, Driver, Rules, Setup};

use crate::{lines, stderr};

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Count the ways to place some pieces: one JSON object a line in, one a line out
    Perft,
    /// Find perfect clears: one JSON object a line in, one a line out
    Solve,
    /// Find the best few lines for a fumen, or for each JSON object on stdin
    Analyse(analyse::Options),
    /// Be a bot: speak the Tetris Bot Protocol on stdin and stdout
    Bot,
    /// Let the bot play alone, and print how it did
    Solo(solo::Options),
    /// Let the bot play versus against itself or another bot, and print its wins and losses
    Duel(duel::Options),
    /// Tune the bot's weights by self-play, and print them after each generation
    Tune(tune::Options),
}

impl Command {
    pub(crate) fn run(self) -> Result<ExitCode> {
        match self {
            Self::Perft => return lines::answer_each(perft::count),
            Self::Solve => return solve::answer_each(),
            Self::Analyse(options) => return analyse::run(options),
            Self::Bot => {
                tetris_bot::serve(io::stdin(), io::stdout(), |fault| stderr::complain(fault))?
            }
            Self::Solo(options) => lines::print(&solo::play(&options)?)?,
            Self::Duel(options) => lines::print(&duel::play(&options)?)?,
            Self::Tune(options) => tune::run(&options)?,
        }
        Ok(ExitCode::SUCCESS)
    }
}

#[derive(Args)]
struct Thinking {
    /// Think this many milliseconds a move
    #[arg(long, value_name = "MS", default_value_t = 100, value_parser = milliseconds())]
    think_ms: u64,
    /// Judge this many placements a move instead, which makes the run repeatable
    #[arg(long, value_name = "N", conflicts_with = "think_ms", value_parser = nodes())]
    nodes: Option<u64>,
}

impl Thinking {
    fn budget(&self) -> Budget {
        self.nodes.map_or(Budget::Time(Duration::from_millis(self.think_ms)), Budget::Nodes)
    }
}

fn milliseconds() -> clap::builder::RangedU64ValueParser {
    value_parser!(u64).range(..=60_000)
}

fn nodes() -> clap::builder::RangedU64ValueParser {
    value_parser!(u64).range(1..=100_000_000)
}

/// A game in which pieces wait for the bot.
fn new_game(seed: u64) -> Result<Driver> {
    let mut setup = Setup::new(Rules::MODERN, Deal::Seeded(seed));
    setup.gravity = false;
    Ok(Driver::new(setup)?)
}
