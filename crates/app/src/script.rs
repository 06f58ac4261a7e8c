//! Stored games, for programs that want them without an [`App`](crate::App).

use tetris_core::Recording;

use crate::stored::{Entry, Library, Stored, date_text};
use crate::{Error, Store, fumen};

/// A finished or saved game that has been read and checked.
pub struct Replay {
    recordings: Vec<Recording>,
    warning: Option<Error>,
}

impl Replay {
    /// Reads the text of a game's file. `name` is what messages call the file.
    pub fn read(name: &str, text: &str) -> Result<Self, Error> {
        Self::of(name, &Stored::read(text).map_err(|error| error.within(name))?)
    }

    pub(crate) fn of(name: &str, stored: &Stored) -> Result<Self, Error> {
        let mut recordings = Vec::new();
        let played =
            stored.play(|round| recordings.push(round.seats[0].driver().recording().clone()));
        let (earlier, last) = played.map_err(|error| error.within(name))?;
        let warning = stored.doubt(earlier.with(&last)).map(|warning| warning.within(name));
        Ok(Self { recordings, warning })
    }

    /// The first player's calls, one recording a round. Only a match has more than one.
    pub fn recordings(&self) -> &[Recording] {
        &self.recordings
    }

    /// A line to show if the file's result is not the one that its moves give.
    pub fn warning(&self) -> Option<&Error> {
        self.warning.as_ref()
    }

    /// The first player's game as a fumen string, one page a piece.
    pub fn fumen(&self) -> Result<String, Error> {
        fumen::export(&self.recordings)
    }
}

/// One finished game. docs/scripting.md describes the fields.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "they are the fields of `tetris-cli records --json`")]
pub struct Record {
    pub id: String,
    pub date: String,
    pub mode: &'static str,
    pub rules: &'static str,
    pub start_level: u32,
    pub outcome: &'static str,
    pub score: u64,
    pub lines: u32,
    pub time_ms: u64,
    pub practice: bool,
    pub ranked: bool,
    pub replay: String,
}

/// Reads the games in a store, and changes none.
pub struct Records(Library);

impl Records {
    /// Opens no file yet.
    pub fn new(store: impl Store + 'static) -> Self {
        Self(Library::new(Box::new(store)))
    }

    /// Every finished game that can be read, oldest first.
    pub fn finished(&mut self) -> Vec<Record> {
        let entries = self.0.all();
        let record = |Entry { key, card, result, practice, .. }: Entry| Record {
            id: format!("{:016x}", card.id),
            date: date_text(card.date),
            mode: card.league.mode.name(),
            rules: card.league.rules,
            start_level: card.league.level,
            outcome: result.outcome.name(),
            score: result.score,
            lines: result.lines,
            time_ms: result.time_ms,
            practice,
            ranked: card.merit.is_some(),
            replay: self.0.shelf.locate(&key),
        };
        entries.into_iter().map(record).collect()
    }

    /// The game in progress that was played last.
    pub fn latest_saved(&mut self) -> Option<Replay> {
        let key = self.0.saves(crate::pages::MOST_SAVES).into_iter().next()?.key;
        let stored = self.0.shelf.game(&key)?;
        Replay::of(&self.0.shelf.locate(&key), &stored)
            .map_err(|fault| self.0.shelf.report(fault))
            .ok()
    }

    /// A line for each bad file met since the last call.
    pub fn take_faults(&mut self) -> Vec<Error> {
        self.0.shelf.take_faults()
    }
}
