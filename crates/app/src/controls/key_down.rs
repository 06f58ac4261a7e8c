//! A key's press as a window system reports it.

use crate::base::Key;

/// For a system that names a key when it goes down, but gives only a code when it comes up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct KeyDown {
    /// What its [`Input::KeyUp`](crate::Input::KeyUp) will have.
    pub id: KeyId,
    /// `None` for a key that has no name here. One that is already down keeps its first name.
    pub key: Option<Key>,
    /// The system says that this is an auto-repeat. It may be wrong.
    pub is_repeat: bool,
    /// The system says that Ctrl is down, whether or not its press was sent.
    pub with_ctrl: bool,
    /// The same for Alt.
    pub with_alt: bool,
    /// The same for Cmd, or the Windows key.
    pub with_super: bool,
}

/// Which key on the keyboard it is, whatever it types.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyId {
    /// The system's number for it.
    Code(u32),
    /// One of several that the system does not tell apart, as X11 does with Russian letters.
    Unknown,
}
