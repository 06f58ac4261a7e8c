//! The stored JSON formats. Every file begins by naming its format and its version.

use arrayvec::ArrayVec;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use tetris_core::SeatId;

use crate::base::Error;

/// The largest text that is read as one stored file.
pub(crate) const MOST_BYTES: usize = 20_000_000;

#[derive(Clone, Copy, PartialEq, strum::Display, strum::EnumString)]
pub(crate) enum Format {
    #[strum(to_string = "tetris-game")]
    Game,
    #[strum(to_string = "tetris-tail")]
    Tail,
    #[strum(to_string = "tetris-choice")]
    Choice,
    #[strum(to_string = "tetris-drills")]
    Drills,
    #[strum(to_string = "tetris-records")]
    Records,
    #[strum(to_string = "tetris-seat")]
    Seat,
}

/// A file's fields, with `format` and `version` before them.
#[derive(Serialize)]
pub(super) struct WithHeader<T> {
    format: String,
    version: u64,
    #[serde(flatten)]
    fields: T,
}

impl Format {
    /// The format that the first JSON object of a text names, if it is one of ours.
    pub(crate) fn of(text: &str) -> serde_json::Result<Option<Self>> {
        #[derive(Deserialize)]
        struct Named {
            format: Option<String>,
        }

        let named = Named::deserialize(&mut serde_json::Deserializer::from_str(text))?;
        Ok(named.format.and_then(|name| name.parse().ok()))
    }

    /// The version that is written. Every earlier one is read too.
    fn newest_version(self) -> u64 {
        match self {
            Self::Game => 3,
            Self::Records => 2,
            Self::Tail | Self::Choice | Self::Drills | Self::Seat => 1,
        }
    }

    pub(super) fn with_header<T>(self, fields: T) -> WithHeader<T> {
        WithHeader { format: self.to_string(), version: self.newest_version(), fields }
    }

    /// A file's text, which is one line.
    pub(super) fn write(self, fields: impl Serialize) -> String {
        serde_json::to_string(&self.with_header(fields)).expect("plain data is valid JSON") + "\n"
    }

    /// The header is checked first, since a newer version may change all the other fields.
    pub(super) fn read<T: DeserializeOwned>(self, text: &str) -> Result<T, Error> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u64,
        }

        check_size(text.len(), MOST_BYTES)?;
        let text = text.trim_start_matches('\u{feff}');
        let damaged = |error: serde_json::Error| Error::new(format!("it is damaged: {error}"));
        match Self::of(text) {
            Ok(Some(format)) if format == self => {}
            Err(error) if error.is_eof() => return Err(Error::new("it is cut short")),
            Err(error) if text.trim_start().starts_with('{') => return Err(damaged(error)),
            _ if self == Self::Game => {
                return Err(Error::new("it is not a replay or a saved game"));
            }
            _ => return Err(Error::new(format!("it is not a {self} file"))),
        }
        match serde_json::from_str::<Versioned>(text).map_err(damaged)?.version {
            0 => Err(Error::new("there is no format version 0")),
            newer if newer > self.newest_version() => Err(Error::new(format!(
                "it is from a newer version of the game (format version {newer})"
            ))),
            _ => serde_json::from_str(text).map_err(damaged),
        }
    }
}

pub(super) fn check_size(bytes: usize, most: usize) -> Result<(), Error> {
    if bytes > most {
        return Err(Error::new(format!("it is over the limit of {} MB", most / 1_000_000)));
    }
    Ok(())
}

/// Reads a list of rounds or of seats, 32 at most, and refuses a long one early: millions of empty entries
/// would take many times their file's size in memory.
pub(super) fn short_list<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    from: D,
) -> Result<Vec<T>, D::Error> {
    Ok(ArrayVec::<T, { SeatId::MOST }>::deserialize(from)?.into_iter().collect())
}
