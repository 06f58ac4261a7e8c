//! A script of `steps`: calls of `fall` and `steer`, with no clock.

use anyhow::Result;
use tetris_core::{Game, Setup, Steer};

use crate::report::Landings;
use crate::words;

const STEERS: [(&str, Steer); 9] = [
    ("left", Steer::Left),
    ("right", Steer::Right),
    ("down", Steer::SoftDrop),
    ("sonic", Steer::SonicDrop),
    ("drop", Steer::HardDrop),
    ("cw", Steer::Clockwise),
    ("ccw", Steer::Anticlockwise),
    ("flip", Steer::HalfTurn),
    ("hold", Steer::Hold),
];

enum Step {
    Fall,
    Steer(Steer),
}

pub(crate) fn play(setup: &Setup, steps: &str, landings: &mut Landings) -> Result<Game> {
    let mut game = Game::new(setup)?;
    for (step, times) in words::read(steps, "step", step)? {
        for _ in 0..times {
            match step {
                Step::Fall => game.fall(),
                // By soft drops, so that it works under rules with no such key too.
                Step::Steer(Steer::SonicDrop) => {
                    while !game.is_resting() && game.steer(Steer::SoftDrop) {}
                }
                Step::Steer(steer) => _ = game.steer(steer),
            }
            landings.watch(&game);
        }
    }
    Ok(game)
}

fn step(word: &str) -> Option<Step> {
    let steer = STEERS.iter().find(|(name, _)| *name == word);
    if word == "fall" { Some(Step::Fall) } else { steer.map(|&(_, steer)| Step::Steer(steer)) }
}

/// What a script calls a steer.
pub(crate) fn word_for(steer: Steer) -> Option<&'static str> {
    STEERS.iter().find(|(_, known)| *known == steer).map(|&(name, _)| name)
}
