//! `tetris-cli tune`: improves the bot's weights by self-play.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use clap::{Args, value_parser};
use serde::Serialize;
use serde_json::json;
use tetris_bot::{ClassicTuner, Engine, Tuner};
use tetris_core::Rules;

use crate::lines;

#[derive(Args)]
pub(crate) struct Options {
    /// Play this many generations, each of 48 games, or under classic of a million pieces
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u32).range(..=100_000))]
    generations: u32,
    /// The pieces in a game
    #[arg(long, value_name = "N", default_value_t = 300, value_parser = value_parser!(u32).range(1..=1_000_000))]
    count: u32,
    /// Judge this many placements a move
    #[arg(long, value_name = "N", default_value_t = 3_000, value_parser = super::nodes())]
    nodes: u64,
    /// The seed of the run
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// modern or classic
    #[arg(long, value_name = "NAME", default_value = "modern", value_parser = Rules::named)]
    rules: &'static Rules,
    /// Under classic: write the network to this file after each generation
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

#[derive(Serialize)]
struct Generation {
    generation: u32,
    fitness: f64,
    weights: BTreeMap<&'static str, i32>,
}

pub(super) fn run(options: &Options) -> Result<()> {
    match Engine::of(options.rules) {
        Engine::Modern => tune_weights(options),
        Engine::Classic => train_a_network(options),
        Engine::Plain => bail!("tune takes modern or classic, not {}", options.rules.name()),
    }
}

fn train_a_network(options: &Options) -> Result<()> {
    let path = options.save.as_ref().context("under classic, say where to --save the network")?;
    let (mut tuner, generations) = (ClassicTuner::new(options.seed), options.generations);
    for done in 0..generations {
        let tetris_rate = tuner.step(1_000_000, 1.0 - f64::from(done) / f64::from(generations));
        fs::write(path, tuner.to_bytes())
            .with_context(|| format!("cannot write {}", path.display()))?;
        let fitness = (tetris_rate * 1000.0).round() / 1000.0;
        lines::print(&json!({ "generation": done + 1, "fitness": fitness }))?;
    }
    Ok(())
}

fn tune_weights(options: &Options) -> Result<()> {
    ensure!(options.save.is_none(), "--save needs --rules classic");
    let (mut tuner, generations) = (Tuner::new(options.seed), options.generations);
    for generation in 1..=generations {
        // Bold at first; in the end it averages the noise out.
        let rate = 1.0 - 0.75 * f64::from(generation) / f64::from(generations);
        let fitness = (tuner.step(options.count, options.nodes, rate) * 1000.0).round() / 1000.0;
        lines::print(&Generation { generation, fitness, weights: tuner.weights().collect() })?;
    }
    Ok(())
}
