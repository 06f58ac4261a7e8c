//! Keys, the pointer and pads become intents. It knows who holds what, and no screen.

mod gamepads;
mod guard;
mod held;
mod input;
mod intent;
mod key_down;
mod meaning;
mod stand_ins;
mod stick;
mod taps;
mod translator;

pub(crate) use guard::Change;
pub use input::Input;
pub(crate) use intent::{Edit, Intent, MenuMove, Players, Scheme};
pub use key_down::{KeyDown, KeyId};
pub(crate) use meaning::{
    HELP_BUTTON, HELP_KEY, REPLAY_KEYS, ReplayKey, STATS_KEY, is_taken_in_replay,
};
pub(crate) use stand_ins::buttons_for;
pub(crate) use translator::Controls;
