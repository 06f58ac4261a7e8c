//! `tetris-cli tune`: improves the bot's weights by self-play.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::{Args, value_parser};
use serde::Serialize;
use serde_json::json;
use tetris_bot::{ClassicTuner, Engine, Trainer, Tuner};
use tetris_core::Rules;

use crate::lines;

const GAMES_A_GENERATION: u32 = 200;

#[derive(Args)]
pub(crate) struct Options {
    /// Play this many generations, each of 48 games; with --save of 200 games, or under classic
    /// of a million pieces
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
    /// Train the network, and write it to this file after each generation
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
    match (Engine::of(options.rules), &options.save) {
        (Engine::Modern, None) => tune_weights(options),
        (Engine::Modern, Some(path)) => train_for_modern(options, path),
        (Engine::Classic, None) => bail!("under classic, say where to --save the network"),
        (Engine::Classic, Some(path)) => train_for_classic(options, path),
        (Engine::Plain, _) => bail!("tune takes modern or classic, not {}", options.rules.name()),
    }
}

fn train_for_modern(options: &Options, path: &Path) -> Result<()> {
    let fewest: u64 = Trainer::FEWEST_NODES;
    ensure!(options.nodes >= fewest, "to train the network, --nodes must be at least {fewest}");
    let mut trainer = Trainer::new(options.seed, options.nodes);
    for done in 0..options.generations {
        trainer.step(GAMES_A_GENERATION, done as f32 / options.generations as f32);
        save(path, &trainer.to_bytes(), done + 1, trainer.fitness(done.into(), options.count))?;
    }
    Ok(())
}

fn train_for_classic(options: &Options, path: &Path) -> Result<()> {
    let (mut tuner, generations) = (ClassicTuner::new(options.seed), options.generations);
    for done in 0..generations {
        let tetris_rate = tuner.step(1_000_000, 1.0 - f64::from(done) / f64::from(generations));
        save(path, &tuner.to_bytes(), done + 1, tetris_rate)?;
    }
    Ok(())
}

fn save(path: &Path, network: &[u8], generation: u32, fitness: f64) -> Result<()> {
    fs::write(path, network).with_context(|| format!("cannot write {}", path.display()))?;
    let fitness = (fitness * 1000.0).round() / 1000.0;
    lines::print(&json!({ "generation": generation, "fitness": fitness }))
}

fn tune_weights(options: &Options) -> Result<()> {
    let (mut tuner, generations) = (Tuner::new(options.seed), options.generations);
    for generation in 1..=generations {
        // Bold at first; in the end it averages the noise out.
        let rate = 1.0 - 0.75 * f64::from(generation) / f64::from(generations);
        let fitness = (tuner.step(options.count, options.nodes, rate) * 1000.0).round() / 1000.0;
        lines::print(&Generation { generation, fitness, weights: tuner.weights().collect() })?;
    }
    Ok(())
}
