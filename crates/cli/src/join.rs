//! `tetris-cli join`: the bot plays one match online.

use std::process::ExitCode;

use anyhow::Result;
use clap::value_parser;
use serde::Serialize;
use tetris_app::BotMatch;
use tetris_app::BotRequest;

use crate::lines::print;
use crate::stderr;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The room's link, or a server's for a new room
    link: String,
    /// The bot's strength, from 1 to 5
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = value_parser!(u32).range(1..=5))]
    bot: u32,
    /// The rounds that win the match, if the bot is the first in the room
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = value_parser!(u32).range(1..=15))]
    rounds: u32,

    /// Be ready only once so many who play are in the room, the bot included
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = value_parser!(u8).range(1..=32))]
    players: u8,

    /// Race in this mode instead of a battle, if the bot is the first in the room
    #[arg(long, value_name = "MODE")]
    race: Option<String>,

    /// The rule set of that race [default: modern]
    #[arg(long, value_name = "NAME")]
    rules: Option<String>,
}

#[derive(Serialize)]
struct Report {
    outcome: &'static str,
    place: Option<u32>,
    wins: [u32; 2],
    replay: String,
}

pub(crate) fn run(options: &Options) -> Result<ExitCode> {
    let request = BotRequest {
        link: options.link.clone(),
        strength: options.bot,
        first_to: options.rounds,
        players: options.players.into(),
        race: options.race.clone(),
        rules: options.rules.clone(),
    };
    let tell = |link: &str| stderr::say(format_args!("Joined {link}"));
    let BotMatch { outcome, place, wins, replay, fault, .. } = BotMatch::play(&request, tell)?;
    print(&Report { outcome, place, wins, replay })?;
    fault.map_or(Ok(ExitCode::SUCCESS), |fault| Err(fault.into()))
}
