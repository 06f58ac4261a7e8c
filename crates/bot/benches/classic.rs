//! What the coach says of the engine's own games under `classic`, and of misdrops planted in them.

use std::time::Instant;

use tetris_bot::{Aim, Conditions, Hands};
use tetris_core::Deal;
use tetris_testkit::bot::{classic, turns};

fn main() {
    for (name, hands) in [("12 a second", Hands::new(Some(12), 0)), ("DAS, 300 ms", Hands::USUAL)] {
        let conditions = Conditions { hands, ..Aim::Score.into() };
        let games = (1..=2).flat_map(|seed| classic::play(Deal::Seeded(seed), hands, 230).1);
        let played: Vec<_> = games.collect();
        let began = Instant::now();
        let ratings: Vec<_> = played.iter().map(|turn| turn.rate(conditions)).collect();
        let (faults, pieces) = (turns::mistakes(&ratings), ratings.len());
        let time = began.elapsed() * 100 / pieces as u32;
        println!("{name}: {faults} faults in {pieces} pieces of its own, {time:.1?} for 100");

        let misdrops = played.iter().step_by(7).zip(0..);
        let misdrops = misdrops.filter_map(|(turn, seed)| turns::misdrop(&turn.before, seed));
        let ratings: Vec<_> = misdrops.take(100).map(|turn| turn.rate(conditions)).collect();
        println!("{name}: {} of {} misdrops caught", turns::mistakes(&ratings), ratings.len());
    }
}
