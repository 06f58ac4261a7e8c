//! What one frame's keys do to the piece: shift, turn, then push.

use super::pad::Held;
use crate::frames::{Frame, Frames};
use crate::{Call, Game, Origin, Steer};

/// What held keys have built up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Repeat {
    /// It outlasts the key and the piece.
    pub(super) charge: Frame,
    push: Option<Push>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Push {
    frames_left: Frame,
    /// Of its next step. Only the first counts as a press.
    origin: Origin,
}

impl Repeat {
    /// The steers of one frame, in order.
    pub(super) fn play(
        &mut self,
        keys: &[Held],
        game: &Game,
        frames: &Frames,
    ) -> [Option<Call>; 3] {
        if game.falling().is_none() {
            self.push = None;
            return [None; 3];
        }
        let side = keys.iter().copied().rfind(|key| key.steer.shift().is_some());
        let down = keys.iter().copied().rfind(|key| key.steer == Steer::SoftDrop);
        // A side and Down stop each other.
        let shift = side.filter(|_| down.is_none()).and_then(|side| self.shift(side, game, frames));
        let push = self.push(down.filter(|_| side.is_none()), frames);
        [shift, turn(keys), push]
    }

    fn shift(&mut self, side: Held, game: &Game, frames: &Frames) -> Option<Call> {
        if side.is_fresh() {
            self.charge = 0;
        } else if self.charge + 1 < frames.full_charge {
            self.charge += 1;
            return None;
        } else {
            self.charge = frames.charge_after_a_repeat;
        }
        let is_refused = game.shifted(side.steer.shift()?, 0).is_none();
        if is_refused {
            self.charge = frames.full_charge;
        }
        // A refused press is recorded for finesse. A refused repeat would only cost a wake-up.
        (side.is_fresh() || !is_refused).then_some(Call::Steer(side.steer, side.origin))
    }

    fn push(&mut self, down: Option<Held>, frames: &Frames) -> Option<Call> {
        let push = self.push.take();
        match down?.origin {
            Origin::Tapped => Some(Call::Steer(Steer::SoftDrop, Origin::Tapped)),
            Origin::Pressed => {
                self.push = Some(Push { frames_left: frames.push_gap, origin: Origin::Pressed });
                None
            }
            Origin::Repeated => {
                let Push { frames_left, origin } = push?;
                if frames_left > 1 {
                    self.push = Some(Push { frames_left: frames_left - 1, origin });
                    return None;
                }
                self.push = Some(Push { frames_left: frames.push_gap, origin: Origin::Repeated });
                Some(Call::Steer(Steer::SoftDrop, origin))
            }
        }
    }
}

fn turn(keys: &[Held]) -> Option<Call> {
    let fresh = |steer| keys.iter().find(|key| key.steer == steer && key.is_fresh());
    let key = fresh(Steer::Clockwise).or(fresh(Steer::Anticlockwise))?;
    Some(Call::Steer(key.steer, key.origin))
}
