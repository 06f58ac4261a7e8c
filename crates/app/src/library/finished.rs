//! The finished games, and how they rank.

use std::collections::HashMap;

use tetris_core::Rules;
use tiny_sort::stable::{sort_by, sort_by_key};

use super::category::Category;
use super::entry::{Best, Entry};
use super::file_name::{FOLDER, FileName};
use super::game_file::read_game;
use super::index::{Check, Index};
use super::storage::Storage;
use crate::base::{Error, Store};
use crate::play::RecordedGame;

/// How many games a category's table of bests has.
pub(crate) const PLACES: usize = 5;

/// A finished game, as far as its file's name describes it.
pub(crate) struct ListedGame {
    pub(super) key: String,
    pub(super) name: FileName,
    /// The same saved game was played to another end, and that is the one to rank.
    is_superseded: bool,
}

pub(crate) struct Library {
    pub(crate) storage: Storage,
    pub(super) index: Index,
}

impl Library {
    pub(crate) fn new(store: Box<dyn Store>) -> Self {
        Self { storage: Storage::new(store), index: Index::default() }
    }

    /// Every finished game, oldest first.
    pub(crate) fn all(&mut self) -> Vec<Entry> {
        self.listing().iter().filter_map(|game| self.open_by(game, Check::Text)).collect()
    }

    /// The best games of a category, the best first. Of equals, the earlier is better.
    pub(crate) fn leaders(&mut self, category: Category, count: usize) -> Vec<Entry> {
        let listing = self.listing();
        self.leaders_among(&listing, category, count)
    }

    pub(super) fn leaders_among(
        &mut self,
        listing: &[ListedGame],
        category: Category,
        count: usize,
    ) -> Vec<Entry> {
        let mut games: Vec<&ListedGame> =
            listing.iter().filter(|game| game.name.order_in(category).is_some()).collect();
        sort_by_key(&mut games, |game| game.name.order_in(category));
        // A file's name may be wrong, so each is checked, and those that pass are sorted again.
        let entries = games.into_iter().filter_map(|game| self.open(game));
        let ranked = entries.filter(|entry| entry.name.order_in(category).is_some());
        let mut leaders: Vec<Entry> = ranked.take(count).collect();
        sort_by_key(&mut leaders, |entry| entry.name.order_in(category));
        leaders
    }

    pub(crate) fn best(&mut self, category: Category) -> Option<Best> {
        self.leaders(category, 1).first()?.as_best()
    }

    /// The merit of a category's best game, if it has one.
    pub(crate) fn best_merit(&mut self, listing: &[ListedGame], category: Category) -> Option<u64> {
        self.leaders_among(listing, category, 1).first()?.name.merit
    }

    /// The game that was finished last.
    pub(crate) fn latest(&mut self) -> Option<Entry> {
        self.listing().iter().rev().find_map(|game| self.open(game))
    }

    /// Whether any game has ever been finished.
    pub(crate) fn has_games(&mut self) -> bool {
        !self.storage.list(FOLDER).is_empty()
    }

    /// Its moves, or why they can no longer be had.
    pub(crate) fn game(&mut self, entry: &Entry) -> Result<RecordedGame, Error> {
        let file = self
            .storage
            .get(&entry.key)
            .and_then(|text| read_game(&text.ok_or_else(|| Error::new("it is no longer there"))?));
        Ok(file.map_err(|fault| fault.within(&self.storage.locate(&entry.key)))?.game)
    }

    /// Keeps what has been played through for the next launch, if it can.
    pub(crate) fn store_cache(&mut self) {
        self.index.store(&mut self.storage);
    }

    /// Every finished game once, oldest first. It opens only files whose names are foreign or
    /// share an id.
    pub(crate) fn listing(&mut self) -> Vec<ListedGame> {
        let mut files = Vec::new();
        for key in self.storage.list(FOLDER) {
            if let Some(name) = FileName::from_key(&key).or_else(|| Some(self.entry(&key)?.name)) {
                files.push(ListedGame { key, name, is_superseded: false });
            }
        }
        // A copy's name is longer than its original's.
        sort_by(&mut files, |one, other| {
            let order = |game: &ListedGame| (game.name.date, game.key.len());
            order(one).cmp(&order(other)).then_with(|| one.key.cmp(&other.key))
        });

        let mut games: Vec<ListedGame> = Vec::with_capacity(files.len());
        let mut indices_by_id: HashMap<u64, Vec<usize>> = HashMap::with_capacity(files.len());
        for mut file in files {
            let same_id = indices_by_id.entry(file.name.id).or_default();
            if !same_id.is_empty() {
                let Some(entry) = self.entry(&file.key) else { continue };
                let earlier = same_id.iter().filter_map(|&index| self.entry(&games[index].key));
                let earlier: Vec<Entry> = earlier.collect();
                if earlier.iter().any(|other| other.fingerprint == entry.fingerprint) {
                    continue;
                }
                let mut indices = same_id.iter().copied();
                if let Some(ranked) = indices.find(|&index| self.is_ranked(&games[index])) {
                    let takes_its_place =
                        entry.name.merit.is_some() && self.goes_on_from(&file, &games[ranked]);
                    games[ranked].is_superseded = takes_its_place;
                    file.is_superseded = !takes_its_place;
                }
            }
            same_id.push(games.len());
            games.push(file);
        }
        games
    }

    /// The id and the key of each finished game under some rules, the latest last.
    pub(crate) fn games_under(&mut self, rules: &Rules) -> Vec<(u64, String)> {
        let games = self.listing().into_iter().filter(|it| it.name.category.rules == rules.name());
        games.map(|game| (game.name.id, game.key)).collect()
    }

    /// `None` for one that was taken over, since its first pieces may be a stranger's.
    pub(crate) fn own_game(&mut self, key: &str) -> Option<RecordedGame> {
        let game = self.storage.game(key)?.game;
        game.taken_over.is_none().then_some(game)
    }

    pub(super) fn is_ranked(&mut self, game: &ListedGame) -> bool {
        self.open(game).is_some_and(|entry| entry.name.merit.is_some())
    }

    fn goes_on_from(&mut self, game: &ListedGame, ended: &ListedGame) -> bool {
        let files = self.storage.game(&game.key).zip(self.storage.game(&ended.key));
        files.is_some_and(|(game, ended)| game.game.goes_on_from(&ended.game))
    }

    /// Plays it through, unless this launch has.
    pub(super) fn open(&mut self, game: &ListedGame) -> Option<Entry> {
        self.open_by(game, Check::Moves)
    }

    pub(super) fn open_by(&mut self, game: &ListedGame, check: Check) -> Option<Entry> {
        let mut entry = self.index.entry(&game.key, check, &mut self.storage)?;
        if game.is_superseded {
            entry.name.merit = None;
            entry.is_practice = true;
        }
        Some(entry)
    }

    fn entry(&mut self, key: &str) -> Option<Entry> {
        self.index.entry(key, Check::Text, &mut self.storage)
    }
}
