//! Teaches the network by self-play. What it makes of a position that a search reached is moved
//! towards what a new search finds from there, with a fresh deal.

mod learner;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use tetris_core::{Chain, Game, Piece};

use self::learner::Learner;
use super::tuner::fitness;
use crate::Search;
use crate::bitboard::{Bitboard, FLOOR, bit};
use crate::network::Network;
use crate::position::Position;
use crate::search::{Example, SearchOptions};
use crate::shape::WIDTH;
use crate::weights::{ATTACK, Term};

/// The piece in play and the previews.
const QUEUE: usize = 6;
const SEARCHES_A_GAME: u32 = 40;
/// One game in so many has garbage, which then rises before one search in so many.
const GAMES_PER_BATTLE: u64 = 3;
const SEARCHES_PER_ATTACK: u64 = 3;
/// The share of the weights' fear of height that it pays at every search.
const CAUTION: f32 = 0.35;
/// It would never come upon T-spin triples by itself, so at first they earn this much more. The
/// bonus fades between these shares of the run.
const TRIPLE_BONUS: f32 = 500.0;
const BONUS_FADES: (f32, f32) = (0.1, 0.2);
/// How far one error moves the network, at the start.
const RATE: f32 = 0.005;
/// In rows of attack. A top-out counts as an error of this size.
const MOST_ERROR: f32 = 6.0;

/// Trains the network for `modern` from nothing. A seed gives the same run everywhere.
pub struct Trainer {
    learner: Learner,
    nodes: u64,
    /// What a search gains on average. It is taken off, or the values would grow without end.
    usual_gain: f32,
    random: Xoshiro256PlusPlus,
}

/// One game of practice.
#[derive(Clone)]
struct Practice {
    /// What is left of the bag after the queue.
    bag: Vec<Piece>,
    has_garbage: bool,
    rate: f32,
}

impl Trainer {
    /// With fewer nodes, a search may not get to its last preview.
    pub const FEWEST_NODES: u64 = 1_000;

    /// Each of its searches has so many nodes.
    pub fn new(seed: u64, nodes: u64) -> Self {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self { learner: Learner::new(&mut random), nodes, usual_gain: 2.0, random }
    }

    /// Learns from so many games. `done` is the share of the run that is over, from 0 to 1.
    pub fn step(&mut self, games: u32, done: f32) {
        let (from, to) = BONUS_FADES;
        let bonus = TRIPLE_BONUS * ((to - done) / (to - from)).clamp(0.0, 1.0);
        let triple = Network::WEIGHTS.of(Term::Spin3) + bonus as i32;
        self.learner.set_weights(Network::WEIGHTS.with(&[(Term::Spin3, triple)]));
        for _ in 0..games {
            self.practise(RATE * (1.0 - done));
        }
    }

    /// As [`Tuner`](super::Tuner) measures it, in games of so many pieces.
    pub fn fitness(&self, seed: u64, pieces: u32) -> f64 {
        let network = &self.learner.network;
        let search = |game: &Game| Search::without_gravity(game).with_network(network.clone());
        fitness(search, seed, pieces, self.nodes)
    }

    /// As `network.bin` holds it.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.learner.network.to_bytes()
    }

    fn below(&mut self, bound: u64) -> u64 {
        self.random.next_u64() % bound
    }

    fn practise(&mut self, rate: f32) {
        let has_garbage = self.below(GAMES_PER_BATTLE) == 0;
        let mut game = Practice { bag: Piece::ALL.to_vec(), has_garbage, rate };
        let (hold, chain) = (Some(self.deal(&mut game.bag)), Chain::default());
        let start = Position { well: Bitboard::EMPTY, hold, queue: Vec::new(), chain };
        let mut search = self.search(start, &mut game);
        for _ in 0..SEARCHES_A_GAME {
            // A search must also judge the many positions that it would never play.
            if self.below(2) == 0
                && let Some(example) = search.any_example(self.random.next_u64())
            {
                self.learn_from(example, &mut game.clone());
            }
            // More than half the time this is the end of the sequence, where the value counts most.
            let moves = 1 + self.below(2 * QUEUE as u64) as usize;
            let Some(example) = search.example_on_the_way(moves) else { return };
            search = self.learn_from(example, &mut game);
            if search.is_lost() {
                return;
            }
        }
    }

    /// Gives the search from the example.
    fn learn_from(&mut self, example: Example, game: &mut Practice) -> Search {
        let fear = Network::WEIGHTS.height(example.position.well.height()).min(0);
        let search = self.search(example.position, game);
        let gain = (search.score() - example.worth) as f32 + CAUTION * fear as f32;
        let value = self.learner.value(&example.inputs);
        let error = (gain / ATTACK as f32 - self.usual_gain - value).clamp(-MOST_ERROR, MOST_ERROR);
        self.learner.nudge(&example.inputs, game.rate * error);
        // The second part keeps the values near zero, where a byte can hold them.
        self.usual_gain += 0.002 * (error + 0.1 * value);
        search
    }

    /// Fills the queue, perhaps adds garbage, and searches.
    fn search(&mut self, mut position: Position, game: &mut Practice) -> Search {
        while position.queue.len() < QUEUE {
            position.queue.push(self.deal(&mut game.bag));
        }
        if game.has_garbage && self.below(SEARCHES_PER_ATTACK) == 0 {
            self.add_garbage(&mut position.well);
        }
        let search = Search::at(&position, Some(&game.bag), SearchOptions::BEST);
        let mut search = search.with_network(self.learner.network.clone());
        search.think(self.nodes);
        search.forget_the_network();
        search
    }

    fn deal(&mut self, bag: &mut Vec<Piece>) -> Piece {
        let piece = bag.swap_remove(self.below(bag.len() as u64) as usize);
        if bag.is_empty() {
            bag.extend(Piece::ALL);
        }
        piece
    }

    fn add_garbage(&mut self, well: &mut Bitboard) {
        let (rows, hole) = (1 + self.below(5) as i32, self.below(WIDTH as u64) as usize);
        let garbage = (0..rows).fold(0, |column, y| column | bit(y));
        for (x, column) in well.0.iter_mut().enumerate() {
            *column = (*column & !FLOOR) >> rows | FLOOR | if x == hole { 0 } else { garbage };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::network::TRAINED;

    #[test]
    fn the_trained_network_sends_a_tenth_more_than_the_weights_alone() {
        let with_network =
            |game: &Game| Search::without_gravity(game).with_network(TRAINED.clone());
        let alone = fitness(Search::without_gravity, 1, 600, 5_000);
        let helped = fitness(with_network, 1, 600, 5_000);
        assert!(helped > 1.1 * alone, "{helped} against {alone}");
    }

    #[test]
    fn a_seed_gives_its_own_run_every_time() {
        let trained = |seed| {
            let mut trainer = Trainer::new(seed, Trainer::FEWEST_NODES);
            trainer.step(3, 0.0);
            trainer.to_bytes()
        };
        assert!(trained(1) == trained(1));
        assert!(trained(1) != trained(2));
    }
}
