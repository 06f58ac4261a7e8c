//! One stored game, for programs that want it without an [`App`](crate::App).

use tetris_core::Recording;

use super::review::Review;
use crate::base::Error;
use crate::coach::GameReview;
use crate::library::{fumen, read_game};
use crate::play::{RecordedGame, Round};

/// A finished or saved game that has been read and checked.
pub struct Replay {
    game: RecordedGame,
    recordings: Vec<Recording>,
    warning: Option<Error>,
}

impl Replay {
    /// Reads the text of a game's file. `name` is what messages call the file.
    pub fn read(name: &str, text: &str) -> Result<Self, Error> {
        let file = read_game(text).map_err(|error| error.within(name))?;
        Self::of(name, &file.game)
    }

    /// Its error and its warning name the file.
    pub(crate) fn of(name: &str, game: &RecordedGame) -> Result<Self, Error> {
        let replay = Self::of_game(game).map_err(|error| error.within(name))?;
        Ok(Self { warning: replay.warning.map(|warning| warning.within(name)), ..replay })
    }

    pub(super) fn of_game(game: &RecordedGame) -> Result<Self, Error> {
        let mut recordings = Vec::new();
        let keep_mine = |round: &Round| recordings.push(round.me().driver().recording().clone());
        let played = game.play_and_visit(keep_mine)?;
        Ok(Self { game: game.clone(), recordings, warning: game.doubt(&played.stats()) })
    }

    /// The first player's calls, one recording a round. Only a match has more than one.
    pub fn recordings(&self) -> &[Recording] {
        &self.recordings
    }

    /// A line to show if the file's result is not the one that its moves give.
    pub fn warning(&self) -> Option<&Error> {
        self.warning.as_ref()
    }

    /// Grades the first player's pieces, which takes some milliseconds for each. The game must be
    /// under the modern rules.
    pub fn review(&self) -> Result<Review, Error> {
        let rules = self.game.plan.rules;
        if !tetris_bot::knows(rules) {
            let name = rules.name();
            return Err(Error::new(format!("the coach knows only the modern rules, not {name}")));
        }
        Ok(Review::of(GameReview::new(&self.game)?))
    }

    /// The first player's game as a fumen string, one page a piece.
    pub fn fumen(&self) -> Result<String, Error> {
        fumen::export(&self.recordings)
    }
}
