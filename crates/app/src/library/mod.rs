//! Everything that is kept: finished games and their ranks, saved games, and the settings' file.

mod autosave;
pub(crate) mod bundle;
mod cache;
mod date;
mod drill_log;
mod entry;
mod file_name;
mod finished;
pub(crate) mod fumen;
mod game_file;
mod history;
mod index;
pub(crate) mod last_choice;
mod category;
mod measure;
mod preferences;
pub(crate) mod saves;
mod storage;
mod scan;
mod tail;
mod standing;
mod writing;

pub(crate) use autosave::Autosave;
pub(crate) use date::date_text;
pub(crate) use drill_log::{DrillLog, Rate};
pub(crate) use entry::{Best, Entry};
pub(crate) use finished::Library;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use game_file::MOST_BYTES;
pub(crate) use game_file::read_game;
pub(crate) use history::{History, PastGame, HistoryStats};
pub(crate) use category::Category;
pub(crate) use measure::{Measure, average_of_last};
pub(crate) use preferences::Preferences;
pub(crate) use saves::Save;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use storage::CACHE;
pub(crate) use storage::WriteState;
pub(crate) use scan::{AllGames, Scan};
pub(crate) use standing::{Standing, StoredResult, keep_finished, keep_match};

/// The folders of a store that hold games.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) const FOLDERS: [&str; 3] = [file_name::FOLDER, saves::FOLDER, saves::TAILS];
