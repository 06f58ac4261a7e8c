//! Reports how each of a desktop's gamepads is held. The app decides what that means.

#[cfg_attr(all(target_os = "linux", not(feature = "gamepads")), path = "absent.rs")]
mod native;

pub(crate) use native::Gamepads;
