//! Games of `classic` from level 18, played by its engine.

use tetris_bot::{Bot, Hands, Strength};
use tetris_core::{Deal, Driver, Micros, Rules, Setup};

use super::games;
use super::turns::Turn;

/// Until so many lines are cleared, or the game is over.
pub fn play(deal: Deal, hands: Hands, lines: u32) -> (Driver, Vec<Turn>) {
    let mut setup = Setup::new(Rules::CLASSIC, deal);
    setup.level = 18;
    let mut driver = Driver::new(setup).unwrap();
    let (mut bot, mut turns) = (Bot::new(Strength::ALL[4], 0).with_hands(hands), Vec::new());
    while driver.game().lines() < lines && !driver.game().is_over() {
        let before = driver.game().clone();
        while driver.game().falling().is_some() {
            games::step(&mut bot, &mut driver).unwrap();
        }
        turns.push(Turn {
            before,
            landing: *driver.game().last_landing().unwrap(),
            keys: Vec::new(),
        });
        while driver.game().is_between_pieces() {
            games::step(&mut bot, &mut driver).unwrap();
        }
    }
    (driver, turns)
}

/// When the piece that came after so many appeared.
pub fn appeared_at(played: &Driver, placed: u32) -> Micros {
    let mut driver = Driver::new(played.recording().setup.clone()).unwrap();
    let mut events = played.recording().events.iter();
    while driver.game().placed() < placed || driver.game().falling().is_none() {
        driver.apply(*events.next().unwrap());
    }
    driver.now()
}
