//! Bots that play whole games, on a made-up clock.

use tetris_bot::{Bot, Forfeit};
use tetris_core::{Call, Deal, Driver, Event, GarbageExchange, Micros, Rules, SeatId, Setup, Team};

pub fn driver(seed: u64, level: u32) -> Driver {
    let mut setup = Setup::new(Rules::MODERN, Deal::Seeded(seed));
    setup.level = level;
    Driver::new(setup).unwrap()
}

/// When the bot or its game next does something.
pub fn next(bot: &Bot, driver: &Driver) -> Micros {
    driver.next_deadline().unwrap_or(Micros::MAX).min(bot.wake()).max(driver.now())
}

/// Does that one thing. Gives the rows that it sent.
pub fn step(bot: &mut Bot, driver: &mut Driver) -> Result<u32, Forfeit> {
    let (now, placed) = (next(bot, driver), driver.game().placed());
    if !driver.step(now) {
        if let Some(input) = bot.act(driver, now)? {
            input.apply(driver, now);
        }
        assert!(bot.wake() > now);
    }
    let landing = driver.game().last_landing().filter(|_| driver.game().placed() > placed);
    Ok(landing.map_or(0, |landing| landing.sent))
}

/// Plays until so many pieces have landed or the game is over. Gives the rows sent.
pub fn play(bot: &mut Bot, driver: &mut Driver, pieces: u32) -> Result<u32, Forfeit> {
    let mut sent = 0;
    while driver.game().placed() < pieces && !driver.game().is_over() {
        sent += step(bot, driver)?;
    }
    Ok(sent)
}

pub fn receive(driver: &mut Driver, rows: u8, hole: u8) {
    driver.apply(Event { at: driver.now(), call: Call::Receive { rows, hole } });
}

/// Plays versus to the end, and gives the winner's index.
pub fn versus(mut bots: [Bot; 2], seed: u64) -> Result<usize, Forfeit> {
    let mut drivers = [0, 1].map(|_| driver(seed, 1));
    let mut exchange = GarbageExchange::new(Rules::MODERN, seed, &Team::one_each(2));
    loop {
        let side = usize::from(next(&bots[1], &drivers[1]) < next(&bots[0], &drivers[0]));
        let sent = step(&mut bots[side], &mut drivers[side])?;
        if drivers[side].game().is_over() {
            return Ok(1 - side);
        }
        if let Some(target) = exchange.send(SeatId::new(side as u8), sent, 0, Micros::MAX) {
            let driver = &mut drivers[target.number()];
            driver.apply(Event { at: driver.now(), call: exchange.receive(target).unwrap() });
        }
    }
}
