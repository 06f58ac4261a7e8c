//! Paints a [`View`](tetris_app::View) as textured triangles and click areas. It needs no window.
//!
//! A frontend keeps one [`Canvas`], and paints each view on it. It copies the canvas's
//! [patches](Canvas::take_patches) into one texture, and draws the [quads](Canvas::quads) from
//! that. A [`Pointer`] turns the mouse and fingers into inputs for the app, and a
//! [`SoftwareRenderer`] stands in for a graphics card:
//!
//! ```
//! use std::time::Duration;
//! use tetris_app::{App, Host, MemoryStore, Options};
//! use tetris_paint_pixels::{Canvas, SoftwareRenderer, WindowState};
//!
//! let app = App::new(&Options::default(), Host::new(MemoryStore::default(), 1, Duration::ZERO))?;
//! let window = WindowState::new(360, 640, 1.0);
//! let mut canvas = Canvas::default();
//! canvas.paint(&app.view(), window);
//!
//! let rows = SoftwareRenderer::default().render(&mut canvas, window.area(), 1);
//! assert_eq!((rows[0].len(), rows.len()), (360, 640));
//! # Ok::<(), tetris_app::Error>(())
//! ```

#![deny(missing_docs)]

// Each group uses only itself and those above it. What everything is measured in:
mod animation;
mod colours;
mod geometry;
mod scroll;
mod window;

// The texture:
mod atlas;
mod bitmap;
mod font;
mod icon;
mod spare_font;
mod sprite;
#[cfg(not(target_arch = "wasm32"))]
mod system_fonts;

// What can be drawn:
mod blocks;
mod canvas;
mod particles;
mod quad;
mod text;

// The parts of a view:
mod backdrop;
mod bars;
mod game;
mod pad;
mod panel;
mod title;

// Where each part goes:
mod screen;

// What uses a finished frame:
mod pointer;
mod software;

pub use atlas::{Patch, TEXTURE_SIZE};
pub use canvas::{Canvas, Hit};
pub use geometry::Rect;
pub use pointer::{Contact, Phase, Pointer};
pub use quad::{Quad, Vertex};
pub use software::SoftwareRenderer;
pub use spare_font::draw_missing_letters_with;
pub use sprite::window_icon;
pub use window::{Device, WindowState};
