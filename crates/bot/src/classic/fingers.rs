//! What the hands are doing, and what they can do on the next frame.
//!
//! Hands that tap make one press at a time: a side, a turn or both. Hands that hold a side may
//! hold it from before the piece appears, and may press one side afresh for each piece.

use super::hands::{FULL_CHARGE, Hands, KEPT_CHARGE};

/// The charges at which a held key may come up: just after a shift, just before one, or against
/// something. Any other would reach no more places.
const LETS_GO_AT: [u8; 4] = [0, KEPT_CHARGE, FULL_CHARGE - 1, FULL_CHARGE];

/// The keys that are down on one frame. Each is -1 for left, 0 for none or 1 for right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Keys {
    pub(super) side: i8,
    pub(super) turn: i8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Fingers {
    /// The side that is being held.
    pub(super) held: i8,
    pub(super) charge: u8,
    /// The frames until the next press.
    pub(super) wait: u8,
    pub(super) has_pressed_a_side: bool,
}

/// One thing that they can do on a frame.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub(super) keys: Keys,
    /// Whether the side key moves the piece on this frame, if there is room.
    pub(super) shifts: bool,
    pub(super) after: Fingers,
    /// If there is no room. `None` where the key would then be of no use.
    pub(super) after_a_refusal: Option<Fingers>,
}

impl Fingers {
    pub(super) fn choices(self, hands: Hands) -> impl Iterator<Item = Choice> {
        let all = [0, -1, 1].map(|side| [0, 1, -1].map(|turn| Keys { side, turn }));
        all.into_iter().flatten().filter_map(move |keys| self.choice(keys, hands))
    }

    fn choice(self, keys: Keys, hands: Hands) -> Option<Choice> {
        let is_fresh = keys.side != 0 && keys.side != self.held;
        let presses = is_fresh || keys.turn != 0;
        if presses && self.wait > 0 {
            return None;
        }
        let wait = if presses { hands.gap() - 1 } else { self.wait.saturating_sub(1) };
        if !hands.holds_the_key() {
            let after = Self { wait, ..self };
            return Some(Choice { keys, shifts: is_fresh, after, after_a_refusal: None });
        }
        let (shifts, charge) = match keys.side {
            _ if is_fresh && (self.held != 0 || self.has_pressed_a_side) => return None,
            _ if is_fresh => (true, 0),
            0 if self.held != 0 && !LETS_GO_AT.contains(&self.charge) => return None,
            0 => (false, self.charge),
            _ if self.charge + 1 < FULL_CHARGE => (false, self.charge + 1),
            _ => (true, KEPT_CHARGE),
        };
        let has_pressed_a_side = self.has_pressed_a_side || is_fresh;
        let after = Self { held: keys.side, charge, wait, has_pressed_a_side };
        let after_a_refusal = shifts.then_some(Self { charge: FULL_CHARGE, ..after });
        Some(Choice { keys, shifts, after, after_a_refusal })
    }
}
