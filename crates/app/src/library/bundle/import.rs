//! Adds a file's games to the library. It never replaces or drops anything.

use std::collections::{HashMap, HashSet};

use super::{Belongings, Header, LEAST_BYTES, MOST_GAMES, SLICE_BYTES, check_count, end_of_entry};
use crate::base::Error;
use crate::library::entry::hash;
use crate::library::file_name::{self, FileName};
use crate::library::finished::Library;
use crate::library::format::Format;
use crate::library::game_file::{DatedGame, read_game, write_game};
use crate::library::saves;
use crate::library::storage::WriteState;
use crate::play::RecordedGame;

/// Two launches can play one saved game to different ends. Ranking compares each such game with
/// all the others, so thousands would hold up every start for good.
const MOST_WITH_ONE_ID: usize = 10;

/// What has become of a file's games.
#[derive(Default)]
pub(crate) struct ImportReport {
    pub(crate) added: usize,
    pub(crate) already_here: usize,
    pub(crate) refused: usize,
    pub(crate) first_refusal: Option<Error>,
    /// The header promises so many more than there are.
    pub(crate) missing: usize,
    /// Why the store took no more.
    pub(crate) failure: Option<Error>,
}

pub(crate) struct Importer {
    text: String,
    /// Where the next game begins.
    position: usize,
    pub(crate) games: usize,
    pub(crate) report: ImportReport,
    pub(crate) belongings: Belongings,
    /// The keys of the finished games and of all that it adds, by their ids.
    keys_by_id: HashMap<u64, Vec<String>>,
    /// Saved games as their tails leave them.
    saved: Vec<RecordedGame>,
    /// Every key that is in use, whether or not its file can be read.
    taken_keys: HashSet<String>,
    /// Games count as added only once they are written.
    unconfirmed: Vec<String>,
}

impl Importer {
    /// Reads the header and counts the games, but adds none.
    pub(crate) fn new(text: String) -> Result<Self, Error> {
        let position = end_of_entry(&text, 0);
        let header: Header = Format::Records.read(&text[..position])?;
        let mut games = 0;
        let mut end = position;
        while end < text.len() && games <= MOST_GAMES {
            end = end_of_entry(&text, end);
            games += 1;
        }
        check_count(games)?;
        Ok(Self {
            text,
            position,
            games,
            report: ImportReport {
                missing: header.games.saturating_sub(games),
                ..ImportReport::default()
            },
            belongings: header.belongings,
            keys_by_id: HashMap::new(),
            saved: Vec::new(),
            taken_keys: HashSet::new(),
            unconfirmed: Vec::new(),
        })
    }

    /// Looks at what the library holds, just before the first slice.
    pub(crate) fn begin(&mut self, library: &mut Library) {
        for game in library.listing() {
            self.keys_by_id.entry(game.name.id).or_default().push(game.key);
        }
        self.saved = saves::list(library).into_iter().map(|save| save.game).collect();
        self.taken_keys.extend(library.storage.list(file_name::FOLDER));
        self.taken_keys.extend(saves::keys(&mut library.storage));
    }

    /// How many games are not counted yet.
    pub(crate) fn games_left(&self) -> usize {
        self.games - self.report.added - self.report.already_here - self.report.refused
    }

    pub(crate) fn percent_done(&self) -> usize {
        100 * (self.games - self.games_left()) / self.games.max(1)
    }

    /// Leaves out the games that it has not come to.
    pub(crate) fn stop(&mut self) {
        self.position = self.text.len();
    }

    pub(crate) fn is_done(&self) -> bool {
        self.position == self.text.len() && self.unconfirmed.is_empty()
    }

    /// One slice, unless the store is still writing the last.
    pub(crate) fn work(&mut self, library: &mut Library) {
        self.confirm(library);
        if !self.unconfirmed.is_empty() {
            return;
        }
        let mut spent = 0;
        while self.position < self.text.len() && spent < SLICE_BYTES {
            let end = end_of_entry(&self.text, self.position);
            let checked = check(&self.text[self.position..end]);
            spent += LEAST_BYTES.max(end - self.position);
            self.position = end;
            match checked {
                Ok(file) if self.is_here(&file.game, library) => self.report.already_here += 1,
                Ok(file) if self.keys_with_id(file.game.id).len() >= MOST_WITH_ONE_ID => {
                    self.refuse(Error::new(format!("{MOST_WITH_ONE_ID} other games have its id")));
                }
                Ok(file) => self.add(file, library),
                Err(why) => self.refuse(why),
            }
        }
    }

    fn refuse(&mut self, why: Error) {
        let number = self.games - self.games_left() + self.unconfirmed.len() + 1;
        self.report.first_refusal.get_or_insert(why.within(&format!("Game {number}")));
        self.report.refused += 1;
    }

    fn keys_with_id(&self, id: u64) -> &[String] {
        self.keys_by_id.get(&id).map_or(&[], Vec::as_slice)
    }

    fn confirm(&mut self, library: &Library) {
        for key in std::mem::take(&mut self.unconfirmed) {
            match library.storage.write_state(&key) {
                WriteState::Written => self.report.added += 1,
                WriteState::Pending => self.unconfirmed.push(key),
                WriteState::Failed => {
                    let place = library.storage.locate(&key);
                    self.fail(Error::new(format!("{place} cannot be written")));
                }
            }
        }
    }

    fn fail(&mut self, failure: Error) {
        self.report.failure.get_or_insert(failure);
        self.stop();
    }

    /// A saved game is here too if it has since been played on, or finished.
    fn is_here(&self, game: &RecordedGame, library: &mut Library) -> bool {
        let holds_it = |other: &RecordedGame| match game.result {
            Some(_) => {
                game.result == other.result && game.is_part_of(other) && other.is_part_of(game)
            }
            None => game.is_part_of(other),
        };
        let mut keys = self.keys_with_id(game.id).iter();
        self.saved.iter().any(holds_it)
            || keys.any(|key| library.storage.game(key).is_some_and(|it| holds_it(&it.game)))
    }

    fn add(&mut self, file: DatedGame, library: &mut Library) {
        let text = write_game(&file.game, file.date);
        let key = self.free_key(&file, &text);
        // A game that is refused is not kept for another try: the report names it as left out.
        match library.storage.put(&key, &text) {
            Ok(()) => {
                self.keys_by_id.entry(file.game.id).or_default().push(key.clone());
                self.unconfirmed.push(key);
            }
            Err(error) => self.fail(Error::new(error)),
        }
    }

    /// The key depends only on the game, so two launches that import at once write one file.
    fn free_key(&mut self, file: &DatedGame, text: &str) -> String {
        let mut nonce = hash(text) as u32;
        loop {
            let key = match file.game.result {
                Some(_) => FileName::of(&file.game, file.date).key(nonce),
                None => saves::key_after(&[], file.date, nonce),
            };
            if self.taken_keys.insert(key.clone()) {
                return key;
            }
            nonce = nonce.wrapping_add(1);
        }
    }
}

/// Reads a game and plays it through.
fn check(text: &str) -> Result<DatedGame, Error> {
    let file = read_game(text)?;
    let totals = file.game.play()?.stats();
    match file.game.doubt(&totals) {
        Some(_) => Err(Error::new("its result differs from what its moves give")),
        None => Ok(file),
    }
}
