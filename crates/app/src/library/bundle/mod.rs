//! All that a player has stored as one file: a header with the settings, and then one game's file
//! a line.
//!
//! Each line stands alone, so damage costs only the games that it touches. Both directions work
//! in slices.

mod belongings;
mod export;
mod import;

use serde::{Deserialize, Serialize};

use self::belongings::Belongings;
pub(crate) use self::export::{Exporter, export_replay};
pub(crate) use self::import::{ImportReport, Importer};
use super::format;
use crate::base::Error;

pub(crate) const MOST_BYTES: usize = 200_000_000;
const MOST_GAMES: usize = 100_000;
/// So much text is a few milliseconds' work.
const SLICE_BYTES: usize = 50_000;
/// What even the shortest game counts for in a slice.
const LEAST_BYTES: usize = 1_000;

#[derive(Serialize, Deserialize)]
struct Header {
    /// How many games follow, so that a file that is cut short can be recognised.
    games: usize,
    #[serde(flatten)]
    belongings: Belongings,
}

/// An entry ends where a line begins with a brace, so an indented file reads as well.
fn end_of_entry(text: &str, start: usize) -> usize {
    let braces = text[start..].match_indices('{').map(|(at, _)| start + at);
    let mut later = braces.filter(|&at| at > start);
    later.find(|&at| text[..at].ends_with(['\n', '\r'])).unwrap_or(text.len())
}

pub(crate) fn check_size(bytes: usize) -> Result<(), Error> {
    format::check_size(bytes, MOST_BYTES)
}

fn check_count(games: usize) -> Result<(), Error> {
    if games > MOST_GAMES {
        return Err(Error::new(format!("it is over the limit of {MOST_GAMES} games")));
    }
    Ok(())
}
