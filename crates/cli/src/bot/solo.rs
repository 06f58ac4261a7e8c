//! `tetris-cli solo`: the bot plays alone.

use std::fs;
use std::path::PathBuf;
use std::time::UNIX_EPOCH;

use anyhow::{Context, Result, bail, ensure};
use clap::{Args, value_parser};
use serde::Serialize;
use tetris_app::Replay;
use tetris_bot::{Bot, Engine, Hands, Strength, UntimedBot};
use tetris_core::{Deal, Driver, Game, Rules, Setup};

use super::progress::Progress;
use super::{Thinking, new_game};
use crate::hands::HandsFlags;

#[derive(Args)]
pub(crate) struct Options {
    /// Stop after this many pieces; 1000 unless --lines is given
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(..=1_000_000))]
    count: Option<u32>,
    #[command(flatten)]
    thinking: Thinking,
    /// The seed of the deal
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// modern or classic
    #[arg(long, value_name = "NAME", default_value = "modern", value_parser = Rules::named)]
    rules: &'static Rules,
    /// Stop after this many lines
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=100_000))]
    lines: Option<u32>,
    /// Under classic: the level to start on
    #[arg(long, value_name = "N")]
    level: Option<u32>,
    #[command(flatten)]
    hands: HandsFlags,
    /// Under classic: write the game to this file, as a replay
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

#[derive(Serialize)]
pub(super) struct Outcome {
    placed: u32,
    attack: u32,
    lines: u32,
    over: bool,
    score: u64,
}

impl Options {
    fn goes_on(&self, game: &Game) -> bool {
        let count = self.count.unwrap_or(if self.lines.is_some() { u32::MAX } else { 1_000 });
        game.placed() < count && game.lines() < self.lines.unwrap_or(u32::MAX) && !game.is_over()
    }
}

pub(super) fn play(options: &Options) -> Result<Outcome> {
    let (driver, attack) = match Engine::of(options.rules) {
        Engine::Modern => play_untimed(options)?,
        Engine::Classic => (play_with_hands(options)?, 0),
        Engine::Plain => bail!("solo plays modern or classic, not {}", options.rules.name()),
    };
    if let Some(path) = &options.save {
        let text = Replay::text_of_marathon(&driver, UNIX_EPOCH.elapsed()?)?;
        fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))?;
    }
    let game = driver.game();
    let (placed, lines) = (game.placed(), game.lines());
    Ok(Outcome { placed, attack, lines, over: game.is_over(), score: game.score() })
}

/// Also gives the rows sent.
fn play_untimed(options: &Options) -> Result<(Driver, u32)> {
    ensure!(
        options.level.is_none() && options.save.is_none() && !options.hands.are_given(),
        "--level, --tap-hz, --reaction-ms and --save need --rules classic"
    );
    let (mut driver, mut player) = (new_game(options.seed)?, UntimedBot::new(options.seed));
    let (mut attack, mut progress) = (0, Progress::new());
    while options.goes_on(driver.game()) {
        progress.show(format_args!("{} pieces, {attack} rows sent", driver.game().placed()));
        player.play(&mut driver, options.thinking.budget(), || false)?;
        attack += driver.game().last_landing().map_or(0, |landing| landing.sent);
    }
    Ok((driver, attack))
}

fn play_with_hands(options: &Options) -> Result<Driver> {
    let mut setup = Setup::new(options.rules, Deal::Seeded(options.seed));
    setup.level = options.level.unwrap_or(setup.level);
    let (taps, reaction_ms) = options.hands.or(Some(12), 0);
    let mut bot =
        Bot::new(Strength::ALL[4], options.seed).with_hands(Hands::new(taps, reaction_ms));
    let (mut driver, mut progress) = (Driver::new(setup)?, Progress::new());
    while options.goes_on(driver.game()) {
        let (game, now) = (driver.game(), bot.wake());
        progress.show(format_args!("{} lines, {} points", game.lines(), game.score()));
        if !driver.step(now)
            && let Some(input) = bot.act(&driver, now)?
        {
            input.apply(&mut driver, now);
        }
    }
    Ok(driver)
}
