//! The secrets of the seats that this machine has had, so that a new launch can take one back.
//!
//! They are never exported.

use serde::{Deserialize, Serialize};
use tetris_net::Link;
use tiny_sort::stable::sort_by_key;

use super::{Format, Library};
use crate::base::Date;

const FOLDER: &str = "seats";
/// In milliseconds. No room keeps a place for so long.
const KEPT_FOR: Date = 24 * 60 * 60 * 1000;

#[derive(Serialize, Deserialize)]
struct SeatFile {
    link: String,
    /// 32 hex digits.
    secret: String,
    /// Since 1970.
    date_ms: Date,
    /// The bot of `tetris-cli join` must not take a person's seat, nor a person the bot's.
    bot: bool,
}

/// Stores a new secret for a room. Gives its key, and the earlier ones, the latest first.
pub(super) fn add(
    library: &mut Library,
    link: &Link,
    secret: u128,
    bot: bool,
    date: Date,
) -> (String, Vec<u128>) {
    let storage = &mut library.storage;
    let new =
        SeatFile { link: link.to_string(), secret: format!("{secret:032x}"), date_ms: date, bot };
    let mut earlier: Vec<SeatFile> = Vec::new();
    for key in storage.list_quietly(FOLDER) {
        let text = storage.get(&key).ok().flatten();
        let Some(Ok(file)) = text.map(|text| Format::Seat.read::<SeatFile>(&text)) else {
            continue;
        };
        if date.saturating_sub(file.date_ms) > KEPT_FOR || file.secret == new.secret {
            storage.remove(&key);
        } else if file.link == new.link && file.bot == bot {
            earlier.push(file);
        }
    }
    sort_by_key(&mut earlier, |file| std::cmp::Reverse(file.date_ms));
    // A name is easier to see than a file's text, so it has only a few bits of the secret.
    let key = format!("{FOLDER}/{date}-{:04x}.json", secret as u16);
    storage.write(&key, &Format::Seat.write(new));
    (key, earlier.iter().filter_map(|file| u128::from_str_radix(&file.secret, 16).ok()).collect())
}
