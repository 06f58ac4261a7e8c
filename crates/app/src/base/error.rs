//! The one error type: a line for the player.

use std::fmt;

use tetris_core::SetupError;

/// One plain line that names the cause. It is safe to print, whatever file it came from.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl Error {
    pub(crate) fn new(message: impl fmt::Display) -> Self {
        Self(super::words::printable(&message.to_string(), 400))
    }

    /// The same fault, in a named file.
    pub(crate) fn within(self, file: &str) -> Self {
        Self::new(format_args!("{file}: {self}"))
    }
}

/// The same line, since this is the form that a `main` prints when it returns an error.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl From<SetupError> for Error {
    fn from(error: SetupError) -> Self {
        Self::new(error)
    }
}

impl From<tetris_net::LinkError> for Error {
    fn from(error: tetris_net::LinkError) -> Self {
        Self::new(error)
    }
}
