//! How well the bot plays. With no argument, a short run of every part. With the names of some
//! parts, those at full length: `cargo bench -p tetris-bot --bench play -- ladder`.

use std::time::Instant;

use tetris_bot::{Bot, Forfeit, Strength};
use tetris_testkit::bot::games;

type Part = fn(full: bool) -> Result<(), Forfeit>;

const PARTS: [(&str, Part); 4] =
    [("slices", slices), ("strengths", strengths), ("ladder", ladder), ("endurance", endurance)];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let named: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    if let Some(word) = named.iter().find(|&word| PARTS.iter().all(|(name, _)| name != word)) {
        return Err(format!("no part '{word}' among {}", PARTS.map(|it| it.0).join(", ")).into());
    }
    for (name, part) in PARTS {
        if named.is_empty() || named.iter().any(|word| word == name) {
            part(!named.is_empty())?;
        }
    }
    Ok(())
}

/// How long one call of `act` can hold up a frame.
fn slices(full: bool) -> Result<(), Forfeit> {
    let (mut bot, mut driver) = (Bot::new(Strength::ALL[4], 1), games::driver(1, 1));
    let mut times = Vec::new();
    while driver.game().placed() < if full { 200 } else { 50 } && !driver.game().is_over() {
        let began = Instant::now();
        games::step(&mut bot, &mut driver)?;
        times.push(began.elapsed().as_secs_f64() * 1e3);
    }
    times.sort_by(f64::total_cmp);
    let [median, high] = [50, 99].map(|percent| times[times.len() * percent / 100]);
    let load = 100.0 * times.iter().sum::<f64>() * 1e3 / driver.now() as f64;
    println!("strength 5: a slice takes {median:.2} ms, {high:.2} at the 99th percentile");
    println!("strength 5: {load:.0}% of one core");
    Ok(())
}

/// What each strength sends in a game alone, of up to 300 pieces.
fn strengths(full: bool) -> Result<(), Forfeit> {
    let games = if full { 10 } else { 2 };
    for strength in Strength::ALL {
        let (mut sent, mut placed, mut minutes, mut lost) = (0, 0, 0.0, 0);
        for seed in 0..games {
            let mut driver = games::driver(seed, 1);
            sent += games::play(&mut Bot::new(strength, seed), &mut driver, 300)?;
            placed += driver.game().placed();
            minutes += driver.now() as f64 / 60e6;
            lost += u32::from(driver.game().is_over());
        }
        let (number, pace) = (strength.number(), f64::from(placed) / minutes / 60.0);
        let (attack, length) = (f64::from(sent) / minutes, minutes / games as f64);
        println!(
            "strength {number}: {pace:.2} pieces a second, {attack:.1} rows a minute, \
             topped out in {lost} of {games} games of {length:.1} minutes"
        );
    }
    Ok(())
}

fn ladder(full: bool) -> Result<(), Forfeit> {
    let games = if full { 100 } else { 10 };
    for &[weak, strong] in Strength::ALL.array_windows() {
        let mut wins = 0;
        for seed in 0..games {
            wins += games::versus([Bot::new(weak, seed), Bot::new(strong, !seed)], seed)?;
        }
        let (weak, strong) = (weak.number(), strong.number());
        println!("strength {strong} beats {weak} in {wins} of {games} games");
    }
    Ok(())
}

/// One game against the clock. From about the 500th piece, gravity is instant.
fn endurance(full: bool) -> Result<(), Forfeit> {
    let (mut bot, mut driver) = (Bot::new(Strength::ALL[4], 1), games::driver(1, 1));
    let sent = games::play(&mut bot, &mut driver, if full { 10_000 } else { 1_000 })?;
    let (placed, level) = (driver.game().placed(), driver.game().level());
    let end = if driver.game().is_over() { "topped out" } else { "still playing" };
    let attack = f64::from(sent) / f64::from(placed);
    println!("strength 5: {end} after {placed} pieces, on level {level}; {attack:.2} rows a piece");
    Ok(())
}
