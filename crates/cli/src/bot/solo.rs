//! `tetris-cli solo`: the bot plays alone.

use anyhow::Result;
use clap::{Args, value_parser};
use serde::Serialize;
use tetris_bot::UntimedBot;

use super::progress::Progress;
use super::{Thinking, new_game};

#[derive(Args)]
pub(crate) struct Options {
    /// Stop after this many pieces
    #[arg(long, value_name = "N", default_value_t = 1_000, value_parser = value_parser!(u32).range(..=1_000_000))]
    count: u32,
    #[command(flatten)]
    thinking: Thinking,
    /// The seed of the deal
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
}

#[derive(Serialize)]
pub(super) struct Outcome {
    placed: u32,
    attack: u32,
    lines: u32,
    over: bool,
}

pub(super) fn play(options: &Options) -> Result<Outcome> {
    let (mut driver, mut player) = (new_game(options.seed)?, UntimedBot::new(options.seed));
    let (mut attack, mut progress, count) = (0, Progress::new(), options.count);
    while driver.game().placed() < count && !driver.game().is_over() {
        let placed = driver.game().placed();
        progress.show(format_args!("{placed} of {count} pieces, {attack} rows sent"));
        player.play(&mut driver, options.thinking.budget(), || false)?;
        attack += driver.game().last_landing().map_or(0, |landing| landing.sent);
    }
    let game = driver.game();
    Ok(Outcome { placed: game.placed(), attack, lines: game.lines(), over: game.is_over() })
}
