//! A key or a gamepad's button: what an action can be bound to.

use super::gamepad::GamepadButton;
use super::key::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub(crate) enum Control {
    #[strum(transparent)]
    Key(Key),
    #[strum(transparent)]
    Button(GamepadButton),
}
