//! Whether the coach's grades mean something, and how long they take.

use std::time::Instant;

use tetris_bot::{Aim, Strength, accuracy_in_tenths};
use tetris_testkit::bot::turns;

const GAMES: u64 = 10;
const PIECES: u32 = 100;

fn main() {
    for strength in Strength::ALL {
        let turns: Vec<_> =
            (0..GAMES).flat_map(|seed| turns::game(strength, seed, PIECES)).collect();
        let began = Instant::now();
        let ratings = turns::rate_all(&turns, Aim::Attack);
        let seconds = began.elapsed().as_secs_f64() * f64::from(PIECES) / turns.len() as f64;
        let accuracy = f64::from(accuracy_in_tenths(&ratings).unwrap_or(0)) / 10.0;
        let (number, mistakes, rated) =
            (strength.number(), turns::mistakes(&ratings), ratings.len());
        println!(
            "strength {number}: accuracy {accuracy:.1}, {mistakes} mistakes or blunders in {rated}, \
             {seconds:.2} s for {PIECES} pieces"
        );

        let every_third = turns.iter().step_by(3).zip(0..);
        let bad_drops = every_third.filter_map(|(turn, seed)| turns::bad_drop(&turn.before, seed));
        let bad_drops: Vec<_> = bad_drops.take(100).collect();
        let caught = turns::mistakes(&turns::rate_all(&bad_drops, Aim::Attack));
        println!("strength {number}: {caught} of {} bad placements caught", bad_drops.len());
    }
}
