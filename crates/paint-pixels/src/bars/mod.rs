//! The strips along the window's edges. Each cuts what it needs off the space.

pub(crate) mod buttons;
pub(crate) mod hints;
pub(crate) mod notice;
pub(crate) mod timeline;
