//! How the engine for `classic` scores from level 18 to 230 lines, and what its coach says of that.
//!
//! The tuner deals its own pieces, so it has seen none of these seeds.

use std::time::Instant;

use tetris_bot::{Aim, Conditions, Hands};
use tetris_core::Deal;
use tetris_testkit::bot::{classic, turns};

const GAMES: u64 = 100;
const LINES: u32 = 230;

fn main() {
    for (name, hands) in [
        ("12 a second", Hands::new(Some(12), 0)),
        ("DAS", Hands::new(None, 0)),
        ("20 a second", Hands::new(Some(20), 0)),
        ("30 a second, 300 ms", Hands::new(Some(30), 300)),
    ] {
        let (began, mut score, mut whole, mut pieces) = (Instant::now(), 0, 0, 0);
        for seed in 1..=GAMES {
            let (driver, _) = classic::play(Deal::Seeded(seed), hands, LINES);
            score += driver.game().score();
            whole += u32::from(driver.game().lines() >= LINES);
            pieces += driver.game().placed();
        }
        let (mean, time) = (score / GAMES, began.elapsed() / pieces);
        println!("{name}: mean {mean}, {whole} of {GAMES} reach {LINES} lines, {time:.1?} a piece");
    }
    review();
}

fn review() {
    let hands = Hands::new(Some(12), 0);
    let conditions = Conditions { hands, ..Aim::Score.into() };
    let played: Vec<_> =
        (1..=2).flat_map(|seed| classic::play(Deal::Seeded(seed), hands, LINES).1).collect();
    let ratings: Vec<_> = played.iter().map(|turn| turn.rate(conditions)).collect();
    println!("its own games: {} faults in {} pieces", turns::mistakes(&ratings), ratings.len());
    let misdrops = played.iter().step_by(9).zip(0..);
    let misdrops = misdrops.filter_map(|(turn, seed)| turns::misdrop(&turn.before, seed));
    let ratings: Vec<_> = misdrops.take(100).map(|turn| turn.rate(conditions)).collect();
    println!("{} of {} misdrops caught", turns::mistakes(&ratings), ratings.len());
}
