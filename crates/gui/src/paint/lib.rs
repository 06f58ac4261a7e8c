//! Turns a [`View`](tetris_app::View) into rectangles cut from one texture. It needs no window.
//!
//! This is the inside of `tetris-gui`, not an interface: it may change with any release.

#![deny(missing_docs)]

mod atlas;
mod bars;
mod canvas;
mod effects;
mod geometry;
mod icon;
mod pad;
mod panel;
mod screen;
mod sprite;
mod stage;
mod style;
mod text;
mod title;
mod well;

pub use atlas::{ATLAS_SIZE, Patch};
pub use canvas::{Canvas, Hit, Quad};
pub use screen::{Device, Scene};
pub use sprite::window_icon;
