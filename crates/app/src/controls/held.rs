//! Which keys and buttons are down. Nothing else in the app or in a shell keeps track of that.

use tetris_core::{Micros, SeatId, Steer};

use super::intent::Intent;
use super::key_down::{KeyDown, KeyId};
use crate::base::{Action, GamepadButton, Key};
use crate::play::{HeldSteer, Stroke};

/// Something that can be held down.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Source {
    Key(Key),
    /// A key that does nothing until it has come up: it has no name, or was part of a shortcut.
    IgnoredKey,
    /// A button of the on-screen pad.
    Pad(Action),
    /// A button of the gamepad with this number.
    Gamepad(u32, GamepadButton),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Steering {
    pub(super) seat: SeatId,
    pub(super) steer: Steer,
}

pub(super) struct Held {
    pub(super) source: Source,
    /// If the shell gave one.
    pub(super) id: Option<KeyId>,
    pressed_at: Micros,
    /// What it holds down in the game on screen.
    pub(super) steering: Option<Steering>,
    /// It went down on the screen that is open now, so a menu may act on its auto-repeat.
    pub(super) is_from_this_screen: bool,
}

/// The oldest first.
#[derive(Default)]
pub(super) struct HeldKeys(Vec<Held>);

impl HeldKeys {
    pub(super) fn add(&mut self, source: Source, now: Micros) -> &mut Held {
        let held =
            Held { source, id: None, pressed_at: now, steering: None, is_from_this_screen: false };
        self.0.push_mut(held)
    }

    pub(super) fn get(&mut self, source: Source) -> Option<&mut Held> {
        self.0.iter_mut().find(|held| held.source == source)
    }

    pub(super) fn is_down(&self, source: Source) -> bool {
        self.0.iter().any(|held| held.source == source)
    }

    /// Whether Shift has held a piece, and only one key has gone down since.
    pub(super) fn has_shift_just_held(&self) -> bool {
        let [.., shift, _] = &self.0[..] else { return false };
        let holds = shift.steering.is_some_and(|steering| steering.steer == Steer::Hold);
        shift.source == Source::Key(Key::Shift) && holds
    }

    pub(super) fn steers(&self, now: Micros) -> Vec<HeldSteer> {
        let steer_of = |held: &Held| {
            let Steering { seat, steer } = held.steering?;
            Some(HeldSteer { seat, steer, held_for: now - held.pressed_at })
        };
        self.0.iter().filter_map(steer_of).collect()
    }

    /// The key that an event is an auto-repeat of. The event's own flag cannot be trusted.
    pub(super) fn repeated_by(&self, event: KeyDown) -> Option<Source> {
        let source = event.key.map_or(Source::IgnoredKey, |key| Source::Key(key.caseless()));
        let mut with_its_id = self.0.iter().filter(|held| held.id == Some(event.id));
        let held = with_its_id.find(|held| event.id != KeyId::Unknown || held.source == source)?;
        Some(held.source)
    }

    /// Whether an event has a modifier whose press never came. That is so for a sticky key, and
    /// for one that was down before the focus came. Ctrl+R must not pass for R then.
    pub(super) fn lacks_a_modifier_of(&self, event: KeyDown) -> bool {
        let lacks = |modifier| !self.is_down(Source::Key(modifier));
        (event.with_ctrl && lacks(Key::Ctrl))
            || (event.with_alt && lacks(Key::Alt))
            || (event.with_super && lacks(Key::Super))
    }

    /// Of several keys that share an id, the newest is the likeliest to have come up.
    pub(super) fn release_id(&mut self, id: KeyId) -> Option<Intent> {
        self.remove(self.0.iter().rposition(|held| held.id == Some(id))?)
    }

    /// Releases those that `is_up`, the newest first, and gives the steers that end with them.
    pub(super) fn release(&mut self, is_up: impl Fn(&Held) -> bool) -> Vec<Intent> {
        let mut intents = Vec::new();
        while let Some(index) = self.0.iter().rposition(&is_up) {
            intents.extend(self.remove(index));
        }
        intents
    }

    pub(super) fn release_keys(&mut self) -> Vec<Intent> {
        self.release(|held| matches!(held.source, Source::Key(_) | Source::IgnoredKey))
    }

    /// They stay down, but belong to no screen or game. Gives them all.
    pub(super) fn leave_screen(&mut self) -> Vec<Source> {
        for held in &mut self.0 {
            held.is_from_this_screen = false;
            held.steering = None;
        }
        self.0.iter().map(|held| held.source).collect()
    }

    fn remove(&mut self, index: usize) -> Option<Intent> {
        let steering = self.0.remove(index).steering?;
        // Of two keys for one steer, the last to come up releases it.
        let is_last = self.0.iter().all(|held| held.steering != Some(steering));
        let Steering { seat, steer } = steering;
        is_last.then_some(Intent::Steer { seat, steer, stroke: Stroke::Up })
    }
}
