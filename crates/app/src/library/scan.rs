//! Goes through every finished game, a slice at a time.
//!
//! The games that the cache lacks are played through first. After that all can be shown, while
//! the rest of the scan checks that the cached games' files have not changed.

use super::category::Category;
use super::entry::Entry;
use super::file_name::FOLDER;
use super::finished::{Library, ListedGame, PLACES};
use super::history::History;
use super::index::Check;

/// The effort of one slice, which is about a hundredth of a second.
const SLICE: usize = 60_000;

#[derive(Default)]
pub(crate) struct Scan {
    uncached: Vec<String>,
    uncached_at_first: usize,
    unconfirmed: Vec<String>,
}

/// Every finished game once, oldest first, as a scan found them.
#[derive(Default)]
pub(crate) struct AllGames {
    listing: Vec<ListedGame>,
    entries: Vec<Entry>,
}

impl Scan {
    pub(crate) fn new(library: &mut Library) -> Self {
        let Library { storage, index } = library;
        let mut keys = storage.list(FOLDER);
        keys.retain(|key| !index.has_seen(key));
        let (unconfirmed, uncached): (Vec<_>, Vec<_>) =
            keys.into_iter().partition(|key| index.is_cached(key, storage));
        Self { uncached_at_first: uncached.len(), uncached, unconfirmed }
    }

    /// `None` once every game has an entry, so that [`AllGames::of`] is quick.
    pub(crate) fn percent_read(&self) -> Option<usize> {
        let left = Some(self.uncached.len()).filter(|&left| left > 0)?;
        Some(100 * (self.uncached_at_first - left) / self.uncached_at_first)
    }

    pub(crate) fn is_done(&self) -> bool {
        self.uncached.is_empty() && self.unconfirmed.is_empty()
    }

    pub(crate) fn work(&mut self, library: &mut Library) {
        let Library { storage, index } = library;
        index.effort = 0;
        while index.effort < SLICE
            && let Some(key) = self.uncached.pop().or_else(|| self.unconfirmed.pop())
        {
            index.entry(&key, Check::Text, storage);
        }
    }
}

impl AllGames {
    pub(crate) fn of(library: &mut Library) -> Self {
        let listing = library.listing();
        let entries = listing.iter().filter_map(|game| library.open_by(game, Check::Key)).collect();
        Self { listing, entries }
    }

    pub(crate) fn history(&self, category: Category) -> History {
        let category = category.of_history();
        let entries = self.entries.iter().filter(|it| it.name.category.of_history() == category);
        History::of(entries.cloned())
    }

    pub(crate) fn latest_category(&self) -> Option<Category> {
        Some(self.entries.last()?.name.category)
    }

    /// The starting level of the latest game of a category's mode and rules.
    pub(crate) fn latest_level(&self, like: Category) -> Option<u32> {
        let mut categories = self.entries.iter().rev().map(|entry| entry.name.category);
        categories
            .find(|category| Category { level: category.level, ..like } == *category)
            .map(|it| it.level)
    }

    /// These are played through, whatever the cache says.
    pub(crate) fn bests(&self, category: Category, library: &mut Library) -> Vec<Entry> {
        library.leaders_among(&self.listing, category, PLACES)
    }
}
