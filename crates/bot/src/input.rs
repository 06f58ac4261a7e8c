//! What a bot does with its keys.

use tetris_core::{Driver, Micros, Steer};

const HELD_KEYS: [Steer; 5] =
    [Steer::Left, Steer::Right, Steer::Clockwise, Steer::Anticlockwise, Steer::SoftDrop];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BotInput {
    /// Exactly one steer.
    Steer(Steer),
    /// Under rules with frames: these keys are down from now on, and no others.
    Down([Option<Steer>; 2]),
}

impl BotInput {
    /// It makes at most one call, if the driver has already been brought up to that time.
    pub fn apply(self, driver: &mut Driver, at: Micros) {
        match self {
            Self::Steer(steer) => driver.steer(at, steer),
            Self::Down(keys) => {
                for key in HELD_KEYS {
                    if keys.contains(&Some(key)) {
                        driver.press(at, key)
                    } else {
                        driver.release(at, key)
                    }
                }
            }
        }
    }
}
