//! `tetris-cli tune`: improves the bot's weights by self-play.

use std::collections::BTreeMap;

use anyhow::Result;
use clap::{Args, value_parser};
use serde::Serialize;
use tetris_bot::Tuner;

use crate::lines;

#[derive(Args)]
pub(crate) struct Options {
    /// Play this many generations, each of 48 games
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
}

#[derive(Serialize)]
struct Generation {
    generation: u32,
    fitness: f64,
    weights: BTreeMap<&'static str, i32>,
}

pub(super) fn run(options: &Options) -> Result<()> {
    let (mut tuner, generations) = (Tuner::new(options.seed), options.generations);
    for generation in 1..=generations {
        // Bold at first; in the end it averages the noise out.
        let rate = 1.0 - 0.75 * f64::from(generation) / f64::from(generations);
        let fitness = (tuner.step(options.count, options.nodes, rate) * 1000.0).round() / 1000.0;
        lines::print(&Generation { generation, fitness, weights: tuner.weights().collect() })?;
    }
    Ok(())
}
