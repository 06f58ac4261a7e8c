//! A gamepad's buttons and stick, with no trace of the library that reported them.

use strum::{Display, EnumString, VariantArray};

/// A button, by its place. The screens name the face buttons as an Xbox pad does.
// Buttons that go down together act in this order, so a move comes before a turn or a drop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, VariantArray)]
#[strum(ascii_case_insensitive)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say where they are")]
pub enum GamepadButton {
    /// On the D-pad.
    Left,
    Right,
    Down,
    #[strum(to_string = "A")]
    South,
    #[strum(to_string = "B")]
    East,
    #[strum(to_string = "X")]
    West,
    #[strum(to_string = "Y")]
    North,
    Up,
    #[strum(to_string = "LB")]
    LeftBumper,
    #[strum(to_string = "RB")]
    RightBumper,
    #[strum(to_string = "LT")]
    LeftTrigger,
    #[strum(to_string = "RT")]
    RightTrigger,
    /// The left stick, pressed in.
    #[strum(to_string = "L3")]
    LeftStick,
    #[strum(to_string = "R3")]
    RightStick,
    Select,
    Start,
}

impl GamepadButton {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    pub(crate) fn is_a_direction(self) -> bool {
        matches!(self, Self::Up | Self::Down | Self::Left | Self::Right)
    }

    fn bit(self) -> u32 {
        1 << self as u32
    }
}

/// How a gamepad is being held at one instant. The default is one that nobody touches.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct GamepadState {
    buttons: u32,
    /// The left stick, from -1 (left) to 1 (right). The app has the dead zone.
    pub stick_x: f32,
    /// From -1 (down) to 1 (up).
    pub stick_y: f32,
}

impl GamepadState {
    /// Puts a button down, or lets it up.
    pub fn set(&mut self, button: GamepadButton, is_down: bool) {
        if is_down {
            self.buttons |= button.bit();
        } else {
            self.buttons &= !button.bit();
        }
    }

    pub(crate) fn is_down(self, button: GamepadButton) -> bool {
        self.buttons & button.bit() != 0
    }
}
