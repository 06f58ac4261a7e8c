//! Everything that is kept: finished games and their ranks, saved games, and the settings' file.

mod autosave;
pub(crate) mod bundle;
mod cache;
mod category;
pub(crate) mod daily;
mod date;
mod drill_log;
mod entry;
mod file_name;
mod finished;
mod format;
pub(crate) mod fumen;
mod game_file;
mod history;
mod index;
pub(crate) mod last_choice;
mod measure;
mod medals;
mod preferences;
pub(crate) mod saves;
mod scan;
mod seats;
mod standing;
mod storage;
mod stored_room;
mod tail;

pub(crate) use autosave::Autosave;
pub(crate) use category::Category;
pub(crate) use date::date_text;
pub(crate) use drill_log::{DrillLog, Rate};
pub(crate) use entry::{Best, Entry};
pub(crate) use finished::{Library, ListedGame};
pub(crate) use format::Format;
pub(crate) use game_file::{read_game, write_game};
pub use history::HistoryStats;
pub(crate) use history::{History, PastGame};
pub(crate) use measure::{Measure, average_of_last};
pub(crate) use preferences::Preferences;
pub(crate) use saves::Save;
pub(crate) use scan::{AllGames, Scan};
pub(crate) use standing::{Standing, StoredResult, keep_finished};
pub(crate) use storage::WriteState;
pub(crate) use stored_room::{RoomRequest, StoredRoom};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use {format::MOST_BYTES, storage::CACHE};
