//! One stored game, for programs that want it without an [`App`](crate::App).

use std::time::Duration;

use tetris_bot::Hands;
use tetris_core::{Deal, Driver, Recording};

use super::review::Review;
use crate::base::{Date, Error, available_threads};
use crate::coach::GameReview;
use crate::library::{fumen, read_game, write_game};
use crate::mode::{Mode, Plan};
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

    /// Grades the first player's pieces, which takes some milliseconds for each, on every core.
    /// The game must be under the modern or the classic rules.
    pub fn review(&self) -> Result<Review, Error> {
        self.review_for_hands(None, Hands::USUAL.reaction_ms())
    }

    /// The same for other hands than the usual, which matters under `classic`. With no rate of
    /// taps, they hold the key.
    pub fn review_for_hands(
        &self,
        taps_a_second: Option<u32>,
        reaction_ms: u32,
    ) -> Result<Review, Error> {
        let hands: Hands = Hands::new(taps_a_second, reaction_ms);
        let review = GameReview::new(&self.game, hands, available_threads())?;
        if !review.is_rated() {
            let name = self.game.plan.rules.name();
            return Err(Error::new(format!(
                "the coach knows only the modern and classic rules, not {name}"
            )));
        }
        Ok(Review::of(review))
    }

    /// The text of a game's file, for a marathon that a program has played on a seeded deal from an
    /// empty well. It counts as practice. `since_1970` is its date.
    pub fn text_of_marathon(driver: &Driver, since_1970: Duration) -> Result<String, Error> {
        let Recording { setup, events, .. } = driver.recording();
        let Deal::Seeded(seed) = setup.deal else {
            return Err(Error::new("only a game on a seeded deal can be stored this way"));
        };
        let (rules, level, mode) = (setup.rules, setup.level, Mode::named("marathon")?);
        let plan = Plan { mode, rules, level, seed, ..Plan::default() };
        let id = since_1970.as_nanos() as u64 ^ seed.rotate_right(16);
        let game = RecordedGame::played_alone(id, plan, events, driver.now())?;
        Ok(write_game(&game, since_1970.as_millis() as Date))
    }

    /// The first player's game as a fumen string, one page a piece.
    pub fn fumen(&self) -> Result<String, Error> {
        fumen::export(&self.recordings)
    }
}
