//! Improves the weights by self-play, with an evolution strategy.

use std::array::from_fn;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use tetris_core::{Deal, Game, Holes, Setup};

use crate::search::Style;
use crate::shape::RULES;
use crate::weights::{NAMES, TERMS, TUNED, Weights};
use crate::{Search, path};

/// A generation tries this many random steps, each both ways.
const STEPS: usize = 12;
/// The share of its size by which a step changes a weight, and the least change.
const STRIDE: (f64, f64) = (0.25, 12.0);
/// What topping out costs, in rows of attack.
const TOP_OUT: f64 = 25.0;
/// Under fire, an attack of one to six rows comes before one piece in this many.
const PIECES_AN_ATTACK: u64 = 8;

/// Tunes the bot's weights, starting from those that it has. A seed gives the same run everywhere.
///
/// It is public only for `tetris-cli tune`, and changes with the weights.
#[doc(hidden)]
pub struct Tuner {
    mean: [f64; TERMS],
    random: Xoshiro256PlusPlus,
}

impl Tuner {
    /// Starts a run.
    pub fn new(seed: u64) -> Self {
        Self { mean: TUNED.terms.map(f64::from), random: Xoshiro256PlusPlus::seed_from_u64(seed) }
    }

    /// Plays one generation: every candidate has one game in peace and one under fire, each of
    /// `pieces` pieces at `nodes` a move. The weights move towards the better ones, by `rate`
    /// (1 is bold, 0 is not at all). Gives the average attack a piece, less the top-outs.
    pub fn step(&mut self, pieces: u32, nodes: u64, rate: f64) -> f64 {
        let (mut pull, mut squares, mut total) = ([0.0; TERMS], 0.0, 0.0);
        for _ in 0..STEPS {
            let (signs, seed) = (self.random.next_u64(), self.random.next_u64());
            const { assert!(TERMS <= 64, "one random word has a sign for each weight") };
            let step: [f64; TERMS] = from_fn(|term| {
                let size = (self.mean[term].abs() * STRIDE.0).max(STRIDE.1);
                if signs >> term & 1 == 0 { size } else { -size }
            });
            let [ahead, back] = [1.0, -1.0].map(|way| {
                let weights =
                    Weights::new(from_fn(|term| (self.mean[term] + way * step[term]) as i32));
                let rows = [false, true].map(|fire| attack(weights, seed, pieces, nodes, fire));
                (rows[0] + rows[1]) / f64::from(2 * pieces.max(1))
            });
            pull = from_fn(|term| pull[term] + (ahead - back) * step[term]);
            squares += (ahead - back) * (ahead - back);
            total += ahead + back;
        }
        if squares > 0.0 {
            let scale = rate / (squares * STEPS as f64).sqrt();
            self.mean = from_fn(|term| self.mean[term] + scale * pull[term]);
        }
        total / (2 * STEPS) as f64
    }

    /// The weights so far, by the names that they have in the source.
    pub fn weights(&self) -> impl Iterator<Item = (&'static str, i32)> {
        NAMES.into_iter().zip(self.mean.map(|weight| weight.round() as i32))
    }
}

/// The rows of attack in one game, which goes on after a top-out.
fn attack(weights: Weights, seed: u64, pieces: u32, nodes: u64, under_fire: bool) -> f64 {
    let Ok(mut game) = Game::new(&Setup::new(RULES, Deal::Seeded(seed))) else { return 0.0 };
    let (mut fire, mut holes) =
        (Xoshiro256PlusPlus::seed_from_u64(seed ^ 1), Holes::new(RULES, seed));
    let mut rows = 0.0;
    for _ in 0..pieces {
        if under_fire && fire.next_u64() % PIECES_AN_ATTACK == 0 {
            game.receive(1 + (fire.next_u64() % 6) as u8, holes.anywhere());
        }
        let mut search = Search::styled(&game, Style { weights, ..Style::BEST });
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
