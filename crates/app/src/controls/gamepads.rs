//! The gamepads that are plugged in: what is down on each, and whose it is between friends.

use std::collections::BTreeMap;

use tetris_core::SeatId;
use tiny_sort::stable::sort_by_key;

use super::stick;
use crate::base::{GamepadButton, GamepadState, GamepadUse};
use crate::play::{ME, RIVAL};

#[derive(Clone, Copy, Default)]
struct Gamepad {
    state: GamepadState,
    /// Where its stick points.
    stick: Option<GamepadButton>,
    /// Between friends. A third gamepad has none.
    seat: Option<SeatId>,
    has_been_used: bool,
}

impl Gamepad {
    /// The stick does what the D-pad does.
    fn holds(self, button: GamepadButton) -> bool {
        self.state.is_down(button) || self.stick == Some(button)
    }
}

/// What is new in a gamepad's state.
pub(super) struct Changes {
    pub(super) released: Vec<GamepadButton>,
    pub(super) pressed: Vec<GamepadButton>,
}

#[derive(Default)]
pub(super) struct Gamepads {
    by_id: BTreeMap<u32, Gamepad>,
    /// The one that was pressed last, unless something else has been since.
    in_use: Option<u32>,
}

impl Gamepads {
    pub(super) fn update(&mut self, id: u32, state: GamepadState) -> Changes {
        let seat = self.free_seat();
        let gamepad = self.by_id.entry(id).or_insert(Gamepad { seat, ..Gamepad::default() });
        let before = *gamepad;
        gamepad.state = state;
        gamepad.stick = stick::direction(state, before.stick);
        let only_in = |one: Gamepad, other: Gamepad| -> Vec<GamepadButton> {
            GamepadButton::all().filter(|&it| one.holds(it) && !other.holds(it)).collect()
        };
        let changes =
            Changes { released: only_in(before, *gamepad), pressed: only_in(*gamepad, before) };
        if !changes.pressed.is_empty() {
            gamepad.has_been_used = true;
            self.in_use = Some(id);
        }
        changes
    }

    pub(super) fn is_plugged_in(&self, id: u32) -> bool {
        self.by_id.contains_key(&id)
    }

    pub(super) fn unplug(&mut self, id: u32) {
        self.by_id.remove(&id);
        self.in_use.take_if(|in_use| *in_use == id);
    }

    /// The player has turned to the keyboard or the screen.
    pub(super) fn put_down(&mut self) {
        self.in_use = None;
    }

    /// Whether a direction may be a slip: it comes from the stick, which springs back past its
    /// middle, or it is part of a diagonal.
    pub(super) fn may_be_a_slip(&self, id: u32, button: GamepadButton) -> bool {
        let Some(gamepad) = self.by_id.get(&id) else { return false };
        let directions =
            GamepadButton::all().filter(|&it| it.is_a_direction() && gamepad.holds(it));
        button.is_a_direction() && (!gamepad.state.is_down(button) || directions.count() > 1)
    }

    pub(super) fn seat_of(&self, id: u32) -> Option<SeatId> {
        self.by_id.get(&id)?.seat
    }

    /// Two gamepads sit left and right. One sits on the right, beside the keyboard. Those that
    /// have been used come first, so that a spare one takes nobody's seat.
    pub(super) fn seat_afresh(&mut self) {
        let mut gamepads: Vec<&mut Gamepad> = self.by_id.values_mut().collect();
        sort_by_key(&mut gamepads, |gamepad| !gamepad.has_been_used);
        let seats: &[SeatId] = if gamepads.len() == 1 { &[RIVAL] } else { &[ME, RIVAL] };
        for (index, gamepad) in gamepads.into_iter().enumerate() {
            gamepad.seat = seats.get(index).copied();
        }
    }

    pub(super) fn usage(&self) -> GamepadUse {
        let plays = |seat| self.by_id.values().any(|it| it.seat == Some(seat) && it.has_been_used);
        GamepadUse {
            count: self.by_id.len(),
            is_in_use: self.in_use.is_some(),
            plays_left: plays(ME),
            plays_right: plays(RIVAL),
        }
    }

    fn free_seat(&self) -> Option<SeatId> {
        let is_free = |seat: &SeatId| self.by_id.values().all(|it| it.seat != Some(*seat));
        [RIVAL, ME].into_iter().find(is_free)
    }
}
