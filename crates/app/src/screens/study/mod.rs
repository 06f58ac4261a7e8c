//! Studying any position: the board editor, and lines to step through.

mod board;
mod draft;
mod lines;
mod menu;
mod thinking;

pub(super) use draft::Draft;
pub(super) use lines::{LinesScreen, SteppedLine};
pub(super) use menu::{edit, open};
