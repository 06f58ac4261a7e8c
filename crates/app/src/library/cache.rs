//! What playing each finished game through gave, kept so that it need not be done again.
//!
//! It can be lost at any time, and nothing that goes wrong with it is worth a message.

use std::collections::HashMap;
use std::fmt::Write;

use super::entry::{Entry, GameStats, Source, hash};
use super::file_name::FileName;
use super::storage::Storage;
use crate::mode::{Outcome, GameResult};

/// Raise the number when a line changes, or the way that one of its stats is counted.
const FORMAT: &str = concat!("tetris-cache 1 ", env!("CARGO_PKG_VERSION"));
const OUTCOMES: [Outcome; 5] =
    [Outcome::ToppedOut, Outcome::Completed, Outcome::Ended, Outcome::Won, Outcome::Lost];

pub(super) struct Cache {
    /// By the hash of a game's key, which is shorter. Each is read when it is needed.
    lines: HashMap<u64, String>,
    /// Of the lines that the store holds.
    checksum: u64,
}

impl Cache {
    /// Empty, unless this version wrote the stored one and it is whole.
    pub(super) fn load(storage: &mut Storage) -> Self {
        let text = storage.get_cache().unwrap_or_default();
        let (first_line, body) = text.split_once('\n').unwrap_or_default();
        let checksum = hash(body);
        if first_line != heading(checksum) {
            return Self { lines: HashMap::new(), checksum: hash("") };
        }
        let keyed = |line: &str| {
            let (key_hash, rest) = line.split_once(' ')?;
            Some((u64::from_str_radix(key_hash, 16).ok()?, rest.to_owned()))
        };
        Self { lines: body.lines().filter_map(keyed).collect(), checksum }
    }

    pub(super) fn has(&self, key: &str) -> bool {
        self.lines.contains_key(&hash(key))
    }

    /// As it was when it was played. The file may have been replaced since.
    pub(super) fn recall(&self, key: &str) -> Option<Entry> {
        read_line(key, self.lines.get(&hash(key))?)
    }

    /// A bad file is left out, so that every launch finds its fault again.
    pub(super) fn note(&mut self, key: &str, entry: Option<&Entry>) {
        match entry.filter(|entry| entry.doubt().is_none()) {
            Some(Entry { source: Source::Cache, .. }) => {}
            Some(entry) => _ = self.lines.insert(hash(key), line(entry)),
            None => _ = self.lines.remove(&hash(key)),
        }
    }

    /// Keeps only the games with these keys. It writes nothing if nothing has changed.
    pub(super) fn store(&mut self, keys: &[String], storage: &mut Storage) {
        let mut hashes: Vec<u64> = keys.iter().map(hash).collect();
        hashes.sort_unstable();
        let mut body = String::new();
        for key_hash in hashes {
            if let Some(line) = self.lines.get(&key_hash) {
                _ = writeln!(body, "{key_hash:x} {line}");
            }
        }
        let checksum = hash(&body);
        if std::mem::replace(&mut self.checksum, checksum) != checksum {
            storage.put_cache(&format!("{}\n{body}", heading(checksum)));
        }
    }
}

fn heading(checksum: u64) -> String {
    format!("{FORMAT} {checksum:x}")
}

/// Numbers in hex, and then after tabs the true name, unless the key has it, and the rival's.
fn line(entry: &Entry) -> String {
    let Entry { result, stats, .. } = entry;
    let outcome = OUTCOMES.iter().position(|&outcome| outcome == result.outcome);
    let numbers: [u64; 15] = [
        entry.text_hash,
        entry.fingerprint,
        outcome.unwrap_or(OUTCOMES.len()) as u64,
        result.score,
        result.lines.into(),
        result.time_ms,
        stats.pieces.into(),
        stats.keys,
        stats.faults.into(),
        stats.attack.into(),
        stats.rounds_won.into(),
        stats.rounds_lost.into(),
        entry.is_between_friends.into(),
        entry.is_forfeited.into(),
        entry.is_practice.into(),
    ];
    let is_well_named = FileName::from_key(&entry.key) == Some(entry.name);
    let name = if is_well_named { String::new() } else { entry.name.key(0) };
    let numbers = numbers.map(|number| format!("{number:x}")).join(" ");
    format!("{numbers}\t{name}\t{}", entry.rival_name)
}

fn read_line(key: &str, line: &str) -> Option<Entry> {
    let (numbers, names) = line.split_once('\t')?;
    let (name, rival_name) = names.split_once('\t')?;
    if rival_name.contains(char::is_control) {
        return None;
    }
    let mut numbers = numbers.split(' ');
    let mut next = || u64::from_str_radix(numbers.next()?, 16).ok();
    Some(Entry {
        key: key.to_owned(),
        name: FileName::from_key(if name.is_empty() { key } else { name })?,
        text_hash: next()?,
        fingerprint: next()?,
        result: GameResult {
            outcome: *OUTCOMES.get(next()? as usize)?,
            score: next()?,
            lines: next()? as u32,
            time_ms: next()?,
        },
        stats: GameStats {
            pieces: next()? as u32,
            keys: next()?,
            faults: next()? as u32,
            attack: next()? as u32,
            rounds_won: next()? as u32,
            rounds_lost: next()? as u32,
        },
        is_between_friends: next()? != 0,
        is_forfeited: next()? != 0,
        is_practice: next()? != 0,
        rival_name: rival_name.to_owned(),
        source: Source::Cache,
    })
}
