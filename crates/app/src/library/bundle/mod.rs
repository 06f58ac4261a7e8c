//! All of a player's games as one file: a label, and then one game's file a line.
//!
//! Each line stands alone, so damage costs only the games that it touches. Both directions work
//! in slices.

mod export;
mod import;

use serde::{Deserialize, Serialize};

pub(crate) use self::export::{Exporter, export_replay};
pub(crate) use self::import::{ImportReport, Importer};
use crate::base::Error;

const FORMAT: &str = "tetris-records";
pub(crate) const MOST_BYTES: usize = 200_000_000;
const MOST_GAMES: usize = 100_000;
/// So much text is a few milliseconds' work.
const SLICE_BYTES: usize = 50_000;
/// What even the shortest game counts for in a slice.
const LEAST_BYTES: usize = 1_000;

#[derive(Serialize, Deserialize)]
struct Label {
    format: String,
    version: u64,
    /// How many follow, which gives away a file that is cut short.
    games: usize,
}

/// Whether a text says that it is such a file.
pub(crate) fn is_bundle(text: &str) -> bool {
    let first = &text[..end_of_entry(text, 0)];
    // A rival's name could be anything.
    first.contains(FORMAT) && !first.contains("\"rounds\"")
}

/// An entry ends where a line begins with a brace, so an indented file reads as well.
fn end_of_entry(text: &str, start: usize) -> usize {
    let braces = text[start..].match_indices('{').map(|(at, _)| start + at);
    let mut later = braces.filter(|&at| at > start);
    later.find(|&at| text[..at].ends_with(['\n', '\r'])).unwrap_or(text.len())
}

pub(crate) fn check_size(bytes: usize) -> Result<(), Error> {
    if bytes > MOST_BYTES {
        return Err(Error::new(format!("it is over the limit of {} MB", MOST_BYTES / 1_000_000)));
    }
    Ok(())
}

fn check_count(games: usize) -> Result<(), Error> {
    if games > MOST_GAMES {
        return Err(Error::new(format!("it is over the limit of {MOST_GAMES} games")));
    }
    Ok(())
}
