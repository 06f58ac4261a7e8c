//! Teaches the network by self-play. After each piece, its cost for the stack is moved towards
//! what one more piece of look-ahead finds.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use tetris_core::Piece;

use super::RULES;
use super::features::{Features, INPUTS};
use super::hands::{Hands, KEPT_CHARGE, Speed};
use super::lookahead::{Lookahead, on_average};
use super::network::{Cost, HIDDEN, Network};
use super::stack::Stack;

/// The taps a second and the levels that it practises with. A game draws one of each.
const TAPS: [Option<u32>; 8] =
    [None, None, Some(12), Some(12), Some(12), Some(12), Some(20), Some(30)];
const LEVELS: [u32; 10] = [9, 15, 18, 18, 18, 19, 19, 19, 19, 29];
const PIECES_A_GAME: u32 = 200;
/// One piece in so many goes anywhere, so that it learns to mend a stack, and to judge a person's.
const PIECES_A_SLIP: u64 = 100;
/// How far one error moves the weights, at the start.
const RATE: f32 = 0.004;
const MOST_ERROR: Cost = 8.0;

/// Trains a network from nothing. A seed gives the same run everywhere.
pub struct ClassicTuner {
    network: Network,
    random: Xoshiro256PlusPlus,
}

impl ClassicTuner {
    pub fn new(seed: u64) -> Self {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut around = |middle: f32, spread: f32| {
            middle + spread * ((random.next_u64() % 2001) as f32 / 1000.0 - 1.0)
        };
        let inputs = (0..INPUTS).map(|_| [(); HIDDEN].map(|()| around(0.005, 0.05))).collect();
        let outputs = std::array::from_fn(|unit| {
            let middle = if unit % 4 == 0 { -0.3 } else { 0.3 };
            [(); 8].map(|()| around(middle, 0.1))
        });
        Self { network: Network { inputs, outputs }, random }
    }

    /// Plays and learns from at least so many pieces. `rate` is from 0 to 1. Gives the share of
    /// the rows that went four at once.
    pub fn step(&mut self, pieces: u32, rate: f64) -> f64 {
        let mut rows = [0_u32; 5];
        while rows.iter().sum::<u32>() < pieces {
            self.play_a_game(RATE * rate as f32, &mut rows);
        }
        let all: u32 = (0..).zip(rows).map(|(size, clears)| size * clears).sum();
        f64::from(4 * rows[4]) / f64::from(all.max(1))
    }

    /// As `network.bin` holds it.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.network.to_bytes()
    }

    fn below(&mut self, bound: usize) -> usize {
        (self.random.next_u64() % bound as u64) as usize
    }

    fn deal_after(&mut self, piece: Piece) -> Piece {
        let odds = RULES.odds_after(piece);
        let mut drawn = self.below(odds.iter().sum::<u32>() as usize) as i32;
        let is_reached = |&next: &Piece| {
            drawn -= odds[next as usize] as i32;
            drawn < 0
        };
        Piece::ALL.into_iter().find(is_reached).unwrap_or(piece)
    }

    /// Counts its landings by the rows that they cleared.
    fn play_a_game(&mut self, rate: f32, landings: &mut [u32; 5]) {
        let hands = Hands::new(TAPS[self.below(TAPS.len())], 0);
        let level = LEVELS[self.below(LEVELS.len())].min(hands.highest_level());
        let speed = hands.speed(level, KEPT_CHARGE);
        let (mut stack, mut piece) = (Stack::default(), Piece::ALL[self.below(7)]);
        for _ in 0..PIECES_A_GAME {
            let next = self.deal_after(piece);
            let slip =
                self.random.next_u64().is_multiple_of(PIECES_A_SLIP).then(|| self.below(1000));
            let lookahead = Lookahead { network: &self.network, speed };
            let outcomes = lookahead.outcomes(&stack, piece);
            let wanted = on_average(piece, |next| lookahead.least_cost(&outcomes, next, 0));
            self.learn(&stack, piece, speed, wanted, rate);

            let cost = |index: &usize| outcomes[*index].costs[next as usize];
            let best = (0..outcomes.len()).min_by(|one, other| cost(one).total_cmp(&cost(other)));
            let Some(best) = best else { return };
            let after = outcomes[slip.map_or(best, |drawn| drawn % outcomes.len())].stack;
            landings[(squares(&stack) + 4 - squares(&after)) / 10] += 1;
            if after.is_lost() {
                return;
            }
            (stack, piece) = (after, next);
        }
    }

    /// One step of gradient descent.
    fn learn(&mut self, stack: &Stack, piece: Piece, speed: Speed, wanted: Cost, rate: f32) {
        let features = Features::of(stack, speed);
        let hidden = self.network.hidden(&features);
        let error = wanted - self.network.costs(&hidden)[piece as usize];
        let step = rate * error.clamp(-MOST_ERROR, MOST_ERROR);
        let mut changes = [0.0; HIDDEN];
        for (unit, weights) in self.network.outputs.iter_mut().enumerate() {
            if hidden[unit] > 0.0 {
                changes[unit] = step * weights[piece as usize];
                weights[piece as usize] += step * hidden[unit];
            }
        }
        for input in features.inputs {
            for (weight, change) in self.network.inputs[usize::from(input)].iter_mut().zip(changes)
            {
                *weight += change;
            }
        }
    }
}

fn squares(stack: &Stack) -> usize {
    stack.0.iter().map(|column| column.count_ones() as usize).sum()
}
