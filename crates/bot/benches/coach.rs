//! Whether the coach's grades mean something, and how long they take.

use std::time::Instant;

use tetris_bot::{Aim, Strength, accuracy_in_tenths};
use tetris_testkit::bot::turns;

const GAMES: u64 = 10;
const PIECES: u32 = 100;

fn main() {
    for strength in Strength::ALL {
        let games: Vec<_> = (0..GAMES).map(|seed| turns::game(strength, seed, PIECES)).collect();
        let began = Instant::now();
        let ratings: Vec<_> =
            games.iter().flat_map(|game| turns::rate_all(game, Aim::Attack)).collect();
        let seconds = began.elapsed().as_secs_f64() * f64::from(PIECES) / ratings.len() as f64;
        let accuracy = f64::from(accuracy_in_tenths(&ratings).unwrap_or(0)) / 10.0;
        let (number, mistakes, rated) =
            (strength.number(), turns::mistakes(&ratings), ratings.len());
        println!(
            "strength {number}: accuracy {accuracy:.1}, {mistakes} mistakes or blunders in {rated}, \
             {seconds:.2} s for {PIECES} pieces"
        );
    }
    for aim in [Aim::Attack, Aim::Score, Aim::Sprint] {
        let [at_the_end, played_on] = [0, 12].map(|pieces| turns::misdrops_caught(aim, pieces));
        println!(
            "{aim:?}: of 100 misdrops, {at_the_end} caught, and {played_on} if the bot plays on"
        );
    }
}
