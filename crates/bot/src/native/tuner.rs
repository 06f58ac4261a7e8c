//! Improves the weights by self-play, with an evolution strategy.

use std::array::from_fn;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use tetris_core::{Deal, Game, Holes, Setup};

use crate::search::SearchOptions;
use crate::shape::RULES;
use crate::weights::{NAMES, TERMS, TUNED, Weights};
use crate::{Search, path};

/// A generation tries this many random steps, each both ways.
const STEPS: usize = 12;
/// The share of its size by which a step changes a weight, and the least change.
const STEP_SIZE: (f64, f64) = (0.25, 12.0);
/// What topping out costs, in rows of attack.
const TOP_OUT: f64 = 25.0;
/// In a game with garbage, an attack of one to six rows comes before one piece in this many.
const PIECES_PER_ATTACK: u64 = 8;

/// Tunes the bot's weights, starting from those that it has. A seed gives the same run everywhere.
pub struct Tuner {
    mean: [f64; TERMS],
    random: Xoshiro256PlusPlus,
}

impl Tuner {
    pub fn new(seed: u64) -> Self {
        Self { mean: TUNED.terms.map(f64::from), random: Xoshiro256PlusPlus::seed_from_u64(seed) }
    }

    /// Plays one generation: every candidate has one game without garbage and one with, each of
    /// `pieces` pieces at `nodes` a move. The weights move towards the better ones, by `rate`
    /// (from 0 to 1). Gives the average attack a piece, less the top-outs.
    pub fn step(&mut self, pieces: u32, nodes: u64, rate: f64) -> f64 {
        let (mut gradient, mut squares, mut total) = ([0.0; TERMS], 0.0, 0.0);
        for _ in 0..STEPS {
            let (signs, seed) = (self.random.next_u64(), self.random.next_u64());
            const { assert!(TERMS <= 64, "one random word has a sign for each weight") };
            let step: [f64; TERMS] = from_fn(|term| {
                let size = (self.mean[term].abs() * STEP_SIZE.0).max(STEP_SIZE.1);
                if signs >> term & 1 == 0 { size } else { -size }
            });
            let [ahead, back] = [1.0, -1.0].map(|way| {
                let weights =
                    Weights::new(from_fn(|term| (self.mean[term] + way * step[term]) as i32));
                let options = SearchOptions { weights, ..SearchOptions::BEST };
                let search = |game: &Game| Search::with_options(game, options);
                fitness(search, seed, pieces, nodes)
            });
            gradient = from_fn(|term| gradient[term] + (ahead - back) * step[term]);
            squares += (ahead - back) * (ahead - back);
            total += ahead + back;
        }
        if squares > 0.0 {
            let scale = rate / (squares * STEPS as f64).sqrt();
            self.mean = from_fn(|term| self.mean[term] + scale * gradient[term]);
        }
        total / (2 * STEPS) as f64
    }

    /// The weights so far, by the names that they have in the source.
    pub fn weights(&self) -> impl Iterator<Item = (&'static str, i32)> {
        NAMES.into_iter().zip(self.mean.map(|weight| weight.round() as i32))
    }
}

/// The attack a piece, less the top-outs, in one game without garbage and one with.
pub(super) fn fitness(search: impl Fn(&Game) -> Search, seed: u64, pieces: u32, nodes: u64) -> f64 {
    let rows = [false, true].map(|garbage| attack(&search, seed, pieces, nodes, garbage));
    (rows[0] + rows[1]) / f64::from(2 * pieces.max(1))
}

/// The rows of attack in one game, which goes on after a top-out.
fn attack(
    search: impl Fn(&Game) -> Search,
    seed: u64,
    pieces: u32,
    nodes: u64,
    with_garbage: bool,
) -> f64 {
    let Ok(mut game) = Game::new(&Setup::new(RULES, Deal::Seeded(seed))) else { return 0.0 };
    let (mut random, mut holes) =
        (Xoshiro256PlusPlus::seed_from_u64(seed ^ 1), Holes::new(RULES, seed));
    let mut rows = 0.0;
    for _ in 0..pieces {
        if with_garbage && random.next_u64() % PIECES_PER_ATTACK == 0 {
            game.receive(1 + (random.next_u64() % 6) as u8, holes.anywhere());
        }
        let mut search = search(&game);
        search.think(nodes);
        for key in search.best().and_then(|best| path::keys(&game, best, false)).unwrap_or_default()
        {
            game.steer(key);
        }
        rows += f64::from(game.last_landing().map_or(0, |landing| landing.clear.attack()));
        if game.is_over() {
            game.wipe();
            rows -= TOP_OUT;
        }
    }
    rows
}
