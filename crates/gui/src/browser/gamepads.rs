//! A browser's gamepads. The other half is `web/gamepads.js`.

use tetris_app::{GamepadState, Input};

use super::page::call;

/// The names of the buttons that are down, and the stick to the right and upwards.
type Reading = (Vec<String>, f32, f32);

pub(super) fn take_inputs() -> Vec<Input> {
    let changes: Vec<(u32, Option<Reading>)> = call("takeGamepadChanges", ());
    changes.into_iter().map(|(id, reading)| input(id, reading)).collect()
}

fn input(id: u32, reading: Option<Reading>) -> Input {
    let Some((buttons, x, y)) = reading else { return Input::GamepadUnplugged(id) };
    let mut state = GamepadState::default();
    for button in buttons.iter().filter_map(|name| name.parse().ok()) {
        state.set(button, true);
    }
    (state.stick_x, state.stick_y) = (x, y);
    Input::Gamepad(id, state)
}
