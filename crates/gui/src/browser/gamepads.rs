//! A browser's gamepads. The other half is `web/gamepads.js`.

use tetris_app::{GamepadButton, GamepadState, Input};

use super::page::call;

/// In the order of the web's standard layout.
const BUTTONS: [GamepadButton; 16] = [
    GamepadButton::South,
    GamepadButton::East,
    GamepadButton::West,
    GamepadButton::North,
    GamepadButton::LeftBumper,
    GamepadButton::RightBumper,
    GamepadButton::LeftTrigger,
    GamepadButton::RightTrigger,
    GamepadButton::Select,
    GamepadButton::Start,
    GamepadButton::LeftStick,
    GamepadButton::RightStick,
    GamepadButton::Up,
    GamepadButton::Down,
    GamepadButton::Left,
    GamepadButton::Right,
];

/// A bit for each button that is down, and the stick to the right and upwards.
type Reading = (u32, f32, f32);

pub(super) fn take_inputs() -> Vec<Input> {
    let changes: Vec<(u32, Option<Reading>)> = call("takeGamepadChanges", ());
    changes.into_iter().map(|(id, reading)| input(id, reading)).collect()
}

fn input(id: u32, reading: Option<Reading>) -> Input {
    let Some((bits, x, y)) = reading else { return Input::GamepadUnplugged(id) };
    let mut state = GamepadState::default();
    for (index, button) in BUTTONS.into_iter().enumerate() {
        state.set(button, bits & (1 << index) != 0);
    }
    (state.stick_x, state.stick_y) = (x, y);
    Input::Gamepad(id, state)
}
