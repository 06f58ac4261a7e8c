//! Everything that a Tetris frontend would otherwise write again: flags, menus, key bindings,
//! modes, settings, records and replays.
//!
//! A shell gives an [`App`] the time and each [`Input`], and paints the [`View`]:
//!
//! ```
//! use std::time::Duration;
//! use tetris_app::{App, Host, Input, Key, MemoryStore, Options};
//!
//! let host = Host::new(MemoryStore::default(), 1, Duration::ZERO);
//! let mut app = App::new(&Options::default(), host)?;
//! assert!(app.view().is_title);
//!
//! app.handle(Duration::ZERO, Input::Tap(Key::Enter));
//! assert_eq!(app.view().wells[0].width, 10);
//! assert_eq!(app.next_wake(), Some(Duration::from_secs(1))); // the first fall
//! # Ok::<(), tetris_app::Error>(())
//! ```
#![deny(missing_docs)]

mod action;
mod app;
mod command;
mod cue;
mod error;
mod fumen;
mod game;
mod host;
mod input;
mod key;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod notices;
mod options;
mod pages;
mod palette;
mod script;
mod settings;
mod store;
mod stored;
mod view;
mod words;

pub use action::Action;
pub use app::App;
pub use cue::Cue;
pub use error::Error;
pub use host::Host;
pub use input::{Input, Target};
pub use key::Key;
#[cfg(not(target_arch = "wasm32"))]
pub use native::{Clock, FileStore};
pub use options::Options;
pub use palette::{Rgb, Theme, contrast};
pub use script::{Record, Records, Replay};
pub use store::{MemoryStore, Store};
pub use view::{
    Caption, Effect, EffectKind, KeyHint, MenuRow, Miniature, PadButton, Panel, Part, Square, Stat,
    Table, TableRow, Timeline, Tone, Tray, View, Well,
};

const MILLISECOND: tetris_core::Micros = 1_000;
const SECOND: tetris_core::Micros = 1_000_000;

/// Compiles the guide's code.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/frontend.md")]
struct Guide;
