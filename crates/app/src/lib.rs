//! Everything that a Tetris frontend would otherwise write again: flags, menus, key bindings,
//! modes, settings, records and replays.
//!
//! A shell gives an [`App`] the time and each [`Input`], and paints the [`View`]:
//!
//! ```
//! use std::time::Duration;
//! use tetris_app::{App, Host, Input, Key, MemoryStore, Options, ScreenKind};
//!
//! let host = Host::new(MemoryStore::default(), 1, Duration::ZERO);
//! let mut app = App::new(&Options::default(), host)?;
//! assert_eq!(app.view().screen, ScreenKind::Title);
//!
//! app.handle(Duration::ZERO, Input::Tap(Key::Enter));
//! assert_eq!(app.view().wells[0].width, 10);
//! assert_eq!(app.next_wake(), Some(Duration::from_secs(1))); // the first fall
//! # Ok::<(), tetris_app::Error>(())
//! ```
#![deny(missing_docs)]

// Each of these imports only those before it.
mod base;

mod view;

mod mode;

mod play;

mod coach;

mod drill;

mod settings;

mod library;

mod present;

mod controls;

mod screens;

mod api;

#[cfg(not(target_arch = "wasm32"))]
mod native;

mod app;

pub use api::{
    FumenPage, Host, Options, PlacedPiece, Record, Records, Replay, Review, ReviewedOpener,
    ReviewedPiece, Trend,
};
pub use app::App;
pub use base::{
    Action, Cue, Error, Export, GamepadButton, GamepadState, Key, MemoryStore, Music, Network, Rgb,
    SocketEvent, SocketFault, Store, Theme, contrast,
};
pub use controls::{Input, KeyDown, KeyId};
pub use library::HistoryStats;
#[cfg(not(target_arch = "wasm32"))]
pub use native::{BotMatch, BotRequest, Clock, FileStore, is_signal_ignored, parse_flags};
pub use tetris_core::SeatId;
pub use view::{
    Caption, Chart, ChartMark, Effect, EffectKind, EffectLog, Excerpt, Feat, Field, KeyHint,
    MenuRow, Miniature, PadButton, Palette, Panel, Part, Picture, PieceMove, Preview, QrCode,
    Relation, RowKind, ScreenKind, Series, Square, Stat, Table, TableRow, Target, Timeline,
    TimelineMark, Tone, Tray, View, Well, wrap, wrap_by,
};

/// Compiles the guide's code.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/frontend.md")]
struct Guide;
