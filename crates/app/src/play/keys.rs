//! A person's steering keys, as a game is told of them.

use tetris_core::{Driver, Micros, SeatId, Steer};

/// What a key did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stroke {
    Down,
    Up,
    /// From a keyboard that reports no releases.
    Tap,
}

impl Stroke {
    pub(super) fn apply(self, steer: Steer, driver: &mut Driver, now: Micros) {
        match self {
            Self::Down => driver.press(now, steer),
            Self::Up => driver.release(now, steer),
            Self::Tap => driver.tap(now, steer),
        }
    }
}

/// A key that is down right now. When a countdown ends, it starts to repeat, or it turns or holds
/// the first piece.
#[derive(Clone, Copy)]
pub(crate) struct HeldSteer {
    pub(crate) seat: SeatId,
    pub(crate) steer: Steer,
    pub(crate) held_for: Micros,
}
