//! Pilots at their games, in game time.

use tetris_bot::{Forfeit, Pilot};
use tetris_core::{Call, Deal, Driver, Event, Holes, Micros, Rules, Setup};

pub fn driver(seed: u64, level: u32) -> Driver {
    let mut setup = Setup::new(Rules::MODERN, Deal::Seeded(seed));
    setup.level = level;
    Driver::new(setup).unwrap()
}

/// When the pilot or its game next does something.
pub fn next(pilot: &Pilot, driver: &Driver) -> Micros {
    driver.next_deadline().unwrap_or(Micros::MAX).min(pilot.wake()).max(driver.now())
}

/// Does that one thing. Gives the rows that it sent.
pub fn step(pilot: &mut Pilot, driver: &mut Driver) -> Result<u32, Forfeit> {
    let (now, placed) = (next(pilot, driver), driver.game().placed());
    if !driver.step(now) {
        if let Some(key) = pilot.act(driver.game(), now)? {
            driver.steer(now, key);
        }
        assert!(pilot.wake() > now);
    }
    let landing = driver.game().last_landing().filter(|_| driver.game().placed() > placed);
    Ok(landing.map_or(0, |landing| landing.sent))
}

/// Plays until so many pieces have landed or the game is over. Gives the rows sent.
pub fn play(pilot: &mut Pilot, driver: &mut Driver, pieces: u32) -> Result<u32, Forfeit> {
    let mut sent = 0;
    while driver.game().placed() < pieces && !driver.game().is_over() {
        sent += step(pilot, driver)?;
    }
    Ok(sent)
}

pub fn receive(driver: &mut Driver, rows: u8, hole: u8) {
    driver.apply(Event { at: driver.now(), call: Call::Receive { rows, hole } });
}

/// Plays versus to the end, and gives the winner's index.
pub fn versus(mut pilots: [Pilot; 2], seed: u64) -> Result<usize, Forfeit> {
    let (mut drivers, mut holes) =
        ([0, 1].map(|_| driver(seed, 1)), Holes::new(Rules::MODERN, seed));
    loop {
        let side = usize::from(next(&pilots[1], &drivers[1]) < next(&pilots[0], &drivers[0]));
        let sent = step(&mut pilots[side], &mut drivers[side])?;
        if drivers[side].game().is_over() {
            return Ok(1 - side);
        }
        if sent > 0 {
            receive(&mut drivers[1 - side], sent as u8, holes.anywhere());
        }
    }
}
