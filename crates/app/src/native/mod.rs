//! What a browser lacks: files, a clock and sockets.

mod atomic;
mod bot_match;
mod clock;
mod downloads;
mod files;
mod own_server;
mod signals;
mod socket;
mod writer;

use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::time::{Duration, UNIX_EPOCH};

pub use bot_match::{BotMatch, BotRequest};
pub use clock::Clock;
pub use files::FileStore;
pub use signals::is_signal_ignored;

use crate::api::{Host, Replay};
use crate::base::{Error, available_threads};
use crate::library::read_game;
use crate::play::RecordedGame;

impl Host {
    /// The user's own folders and downloads, a fresh seed, and the system's date, network and cores.
    pub fn native() -> Result<Self, Error> {
        signals::survive_the_file_size_limit();
        let seed = RandomState::new().hash_one(today());
        let mut host = Self::new(FileStore::of_user()?, seed, today())
            .with_calendar(today)
            .with_utc_offset(utc_offset)
            .with_threads(available_threads());
        let downloads = downloads::Downloads::of_user();
        host.own_server = Some(Box::new(own_server::ServerProcess::default()));
        host.files.disk = Some(Box::new(downloads.clone()));
        Ok(host.with_exports(move |it| downloads.save(it)).with_network(socket::Socket::default()))
    }
}

/// Parses this process's arguments as clap does, but never prints a control character of theirs.
///
/// clap quotes a wrong argument as it is, and a shell's `*` can make that any file's name.
pub fn parse_flags<Flags: clap::Parser>() -> Flags {
    let words = std::env::args_os();
    let printable = words.map(|word| word.to_string_lossy().replace(char::is_control, "?"));
    Flags::try_parse().unwrap_or_else(|_| Flags::parse_from(printable))
}

fn utc_offset(date: Duration) -> i32 {
    let instant = jiff::Timestamp::try_from(UNIX_EPOCH + date).unwrap_or_default();
    jiff::tz::TimeZone::system().to_offset(instant).seconds()
}

fn today() -> Duration {
    UNIX_EPOCH.elapsed().unwrap_or_default()
}

impl Replay {
    /// Reads a replay or a saved game from a file.
    pub fn open(path: &Path) -> Result<Self, Error> {
        Self::of(&path.display().to_string(), &open_game(path)?)
    }
}

pub(crate) fn open_game(path: &Path) -> Result<RecordedGame, Error> {
    let read = files::read(path).map_err(Error::new).and_then(|text| read_game(&text));
    Ok(read.map_err(|error| error.within(&path.display().to_string()))?.game)
}
