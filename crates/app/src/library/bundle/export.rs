//! Makes the files that a player takes away.

use super::{Belongings, Header, LEAST_BYTES, SLICE_BYTES, check_count, check_size};
use crate::base::{Date, Error, Export};
use crate::library::date::day_text;
use crate::library::finished::Library;
use crate::library::format::Format;
use crate::library::game_file::write_game;
use crate::library::saves;
use crate::play::RecordedGame;

/// One game. It has the date of its record if it has one. `local` turns a date into what the
/// player's own clock showed.
pub(crate) fn export_replay(
    library: &mut Library,
    game: &RecordedGame,
    today: Date,
    local: impl Fn(Date) -> Date,
) -> Export {
    let listed = library.listing().into_iter().rfind(|it| it.name.id == game.id);
    let date = listed.map_or(today, |it| it.name.date);
    let name = format!("tetris-{}-{}.json", game.plan.mode, day_text(local(date)));
    Export { name, text: write_game(game, date) }
}

/// Gathers every finished game, and then every saved one.
pub(crate) struct Exporter {
    keys: Vec<String>,
    /// How many of `keys` have been read.
    done: usize,
    lines: String,
    pub(crate) games: usize,
    /// The files among the finished games that cannot be read.
    pub(crate) unreadable: usize,
    /// Once it is done: there was nothing to put in the file.
    pub(crate) is_empty: bool,
}

impl Exporter {
    pub(crate) fn new(library: &mut Library) -> Self {
        let keys = library.listing().into_iter().map(|game| game.key).collect();
        Self { keys, done: 0, lines: String::new(), games: 0, unreadable: 0, is_empty: false }
    }

    pub(crate) fn percent_done(&self) -> usize {
        100 * self.done / self.keys.len().max(1)
    }

    /// One slice. The last gives the file. `today` is by the player's own clock.
    pub(crate) fn work(
        &mut self,
        library: &mut Library,
        today: Date,
    ) -> Result<Option<Export>, Error> {
        let mut spent = 0;
        while let Some(key) = self.keys.get(self.done) {
            // Nothing is played through, which makes this the quicker direction.
            if spent >= 4 * SLICE_BYTES {
                return Ok(None);
            }
            let before = self.lines.len();
            match library.storage.game(key) {
                Some(file) => self.add(&file.game, file.date)?,
                None => self.unreadable += 1,
            }
            spent += LEAST_BYTES.max(self.lines.len() - before);
            self.done += 1;
        }
        for save in saves::list(library) {
            self.add(&save.game, save.date)?;
        }
        let belongings = Belongings::of(library);
        self.is_empty = self.games == 0 && belongings.is_empty();
        let mut text = std::mem::take(&mut self.lines);
        text.insert_str(0, &Format::Records.write(Header { games: self.games, belongings }));
        check_size(text.len())?;
        Ok(Some(Export { name: format!("tetris-records-{}.jsonl", day_text(today)), text }))
    }

    /// It fails rather than make a file that could not be imported.
    fn add(&mut self, game: &RecordedGame, date: Date) -> Result<(), Error> {
        self.lines += &write_game(game, date);
        self.games += 1;
        check_count(self.games)?;
        check_size(self.lines.len())
    }
}
