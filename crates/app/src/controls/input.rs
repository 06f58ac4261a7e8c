//! What a shell tells the app.

use super::key_down::{KeyDown, KeyId};
use crate::base::{Action, GamepadState, Key};
use crate::view::Target;

/// Something that the player did. Send each one, in the order in which it happened.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Input {
    /// A key went down, and its [`Release`](Self::Release) will follow. Send the keyboard's
    /// auto-repeats as presses too: menus use them, and games ignore them.
    Press(Key),
    /// A key came up.
    Release(Key),
    /// A key from a keyboard that reports no releases.
    Tap(Key),
    /// In place of [`Press`](Self::Press), where a release does not say what the key typed. It
    /// never types in a field: send [`Type`](Self::Type) for that.
    KeyDown(KeyDown),
    /// The key of a [`KeyDown`](Self::KeyDown) came up.
    KeyUp(KeyId),
    /// No release will come for the keys that are down. It releases them, and does not pause.
    ReleaseKeys,
    /// A button of the on-screen pad went down.
    PadDown(Action),
    /// A button of the on-screen pad came up.
    PadUp(Action),
    /// The pointer moved onto a row.
    Hover(Target),
    /// A row, an arrow or a key hint was clicked or touched. Send it on the release.
    Click(Target),
    /// A pointer that came down on a [square](Target::at), which is a `Click` at once, has moved on
    /// to this one.
    Drag(Target),
    /// The timeline was clicked, from 0 to 1.
    Seek(f32),
    /// The player cannot see or reach the game: the focus is lost, the tab hidden, the terminal
    /// too small or the process about to be suspended. It releases every key and pauses.
    Away,
    /// The system's own way back, such as a browser's Back button. It leaves a submenu or pauses
    /// a game, and does nothing on the title.
    Back,
    /// How the gamepad with this number is held now. Send it when the gamepad is plugged in, and
    /// whenever anything on it changes.
    Gamepad(u32, GamepadState),
    /// The gamepad with this number has gone. It releases its buttons and pauses.
    GamepadUnplugged(u32),
    /// A character was typed. It does nothing unless the view has a [`Field`](crate::Field). A
    /// whole paste goes to [`App::paste`](crate::App::paste).
    Type(char),
    /// The field was emptied. With this, a shell can keep it in step with a text box of its own.
    ClearField,
}

impl Input {
    pub(crate) fn is_a_key_press(self) -> bool {
        matches!(self, Self::Press(_) | Self::Tap(_) | Self::KeyDown(_))
    }
}
