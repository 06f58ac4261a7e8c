//! Paints a [`View`](tetris_app::View) as a grid of character cells: the terminal game's whole
//! look, for any frontend that shows text. It knows no terminal.
//!
//! ```
//! use std::time::Duration;
//! use tetris_app::{App, Host, MemoryStore, Options};
//! use tetris_paint_text::{Capabilities, ColourDepth, Painter};
//!
//! let host = Host::new(MemoryStore::default(), 1, Duration::ZERO);
//! let app = App::new(&Options::default().with_mode("sprint"), host)?;
//! let mut painter = Painter::new(Capabilities::new(ColourDepth::True), 80, 24);
//!
//! let grid = painter.paint(app.view(), Duration::ZERO);
//! assert!(grid.to_string().contains("Sprint, modern"));
//! assert!(painter.take_ansi().contains("Sprint,"));
//!
//! painter.paint(app.view(), Duration::ZERO);
//! assert_eq!(painter.take_ansi(), ""); // nothing has changed
//! # Ok::<(), tetris_app::Error>(())
//! ```
#![deny(missing_docs)]

mod ansi;
mod basic_colours;
mod canvas;
mod capabilities;
mod dialog;
mod effects;
mod grid;
mod layout;
mod look;
mod messages;
mod painter;
mod pictures;
mod scene;
mod sides;
mod small_wells;
mod square;
mod text;
mod well;

pub use self::capabilities::{Capabilities, ColourDepth};
pub use self::grid::{Cell, CellStyle, Colour, Grid};
pub use self::painter::Painter;

#[cfg(test)]
mod tests;
