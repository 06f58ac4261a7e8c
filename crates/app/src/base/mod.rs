//! The small things that every other part uses.

mod abilities;
mod action;
mod colours;
mod control;
mod cue;
mod direction;
mod error;
mod export;
mod gamepad;
mod key;
mod network;
mod notices;
mod store;
mod theme;
mod time;
pub(crate) mod words;

pub(crate) use abilities::{Abilities, GamepadUse, available_threads};
pub use action::Action;
pub(crate) use colours::LevelColours;
pub use colours::Rgb;
pub(crate) use control::Control;
pub use cue::{Cue, Music};
pub(crate) use direction::Direction;
pub use error::Error;
pub use export::Export;
pub(crate) use export::FileAccess;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use export::{Disk, NamedFile};
pub use gamepad::{GamepadButton, GamepadState};
pub use key::Key;
pub(crate) use network::OwnServer;
pub use network::{Network, SocketEvent, SocketFault};
pub(crate) use notices::Notices;
pub use store::{MemoryStore, Store};
pub use theme::{Theme, contrast};
pub(crate) use time::{Date, MILLISECOND, SECOND, soonest};
