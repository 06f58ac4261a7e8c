//! One player's place in a round: their well, who steers it, and what has happened in it.

use tetris_bot::{BotInput, Forfeit};
use tetris_core::{Checkpoint, Driver, Event, Game, Landing, Micros, SeatId, Team};
use tetris_core::{Exit, GoalProgress};

use super::controller::Controller;
use super::highlights::{Before, Highlights};
use super::seat_log::{Cut, RoundStats, SeatLog};

/// An undo plays again from the last bookmark, so it costs about this many calls in any game.
const CALLS_A_BOOKMARK: usize = 512;

/// The same for a live game and a replay: both only ever add calls to the driver.
pub(crate) struct Seat {
    pub(crate) id: SeatId,
    pub(crate) team: Team,
    /// A replay never asks it.
    pub(super) controller: Controller,
    driver: Driver,
    pub(crate) progress: GoalProgress,
    /// `None` while it is in play.
    pub(crate) out: Option<SeatOut>,
    /// Whom it attacks next. A replay does not know.
    pub(crate) target: Option<SeatId>,
    /// A server is waiting to hear from it.
    pub(crate) is_away: bool,
    pub(crate) log: SeatLog,
    pub(crate) highlights: Highlights,
    /// The first is the start of the game.
    bookmarks: Vec<Bookmark>,
}

/// How a seat's round has ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct SeatOut {
    pub(crate) exit: Exit,
    pub(crate) at: Micros,
    /// Who knocked it out.
    pub(crate) by: Option<SeatId>,
}

#[derive(Clone)]
struct Bookmark {
    calls: usize,
    driver: Checkpoint,
    progress: GoalProgress,
    stats: RoundStats,
}

impl Seat {
    pub(super) fn new(id: SeatId, team: Team, driver: Driver, progress: GoalProgress) -> Self {
        let mut seat = Self {
            id,
            team,
            controller: Controller::Keys,
            driver,
            progress,
            out: None,
            target: None,
            is_away: false,
            log: SeatLog::default(),
            highlights: Highlights::default(),
            bookmarks: Vec::new(),
        };
        seat.add_bookmark();
        seat
    }

    pub(super) fn snapshot(&self) -> Self {
        Self {
            controller: Controller::Keys,
            driver: self.driver.clone(),
            progress: self.progress.clone(),
            log: self.log.clone(),
            highlights: self.highlights.clone(),
            bookmarks: self.bookmarks.clone(),
            ..*self
        }
    }

    pub(crate) fn game(&self) -> &Game {
        self.driver.game()
    }

    pub(crate) fn driver(&self) -> &Driver {
        &self.driver
    }

    /// Whether a person here can steer it now.
    pub(super) fn takes_keys(&self) -> bool {
        self.controller.takes_keys() && self.out.is_none()
    }

    /// Every call so far.
    pub(super) fn events(&self) -> &[Event] {
        &self.driver.recording().events
    }

    pub(super) fn calls(&self) -> usize {
        self.events().len()
    }

    /// Lets its bot think for a moment, or takes the bot's next input.
    pub(super) fn ask_bot(&mut self, now: Micros) -> Result<Option<BotInput>, Forfeit> {
        self.controller.as_bot_mut().map_or(Ok(None), |bot| bot.act(&self.driver, now))
    }

    /// Does something to the driver that makes at most one call. Gives the landing, if any.
    pub(super) fn act(&mut self, act: impl FnOnce(&mut Driver)) -> Option<Landing> {
        let before = Before::of(self.game());
        let placed = self.game().placed();
        let calls = self.calls();
        act(&mut self.driver);
        debug_assert!(self.calls() <= calls + 1, "a call went by unseen");

        let event = *self.events().get(calls)?;
        self.progress.watch(event.call);
        let game = self.driver.game();
        let landing = game.last_landing().copied().filter(|_| game.placed() > placed);
        self.log.watch(event, calls + 1, game, landing.as_ref());
        self.highlights.watch(event, &before, game, landing.as_ref());
        let marked = self.bookmarks.last().map_or(0, |bookmark| bookmark.calls);
        if landing.is_some() && calls >= marked + CALLS_A_BOOKMARK {
            self.add_bookmark();
        }
        landing
    }

    fn add_bookmark(&mut self) {
        self.bookmarks.push(Bookmark {
            calls: self.calls(),
            driver: self.driver.checkpoint(),
            progress: self.progress.clone(),
            stats: self.log.stats.clone(),
        });
    }

    /// Takes back every call after a cut.
    pub(super) fn rewind(&mut self, cut: Cut) {
        let kept = self.bookmarks.partition_point(|bookmark| bookmark.calls <= cut.calls);
        self.bookmarks.truncate(kept);
        let bookmark = &self.bookmarks[kept - 1];
        let again = self.events()[bookmark.calls..cut.calls].to_vec();
        self.driver.rewind(&bookmark.driver);
        self.progress = bookmark.progress.clone();
        self.log.rewind(bookmark.stats.clone(), self.driver.game());
        for event in again {
            self.act(|driver| driver.apply(event));
        }
        self.highlights = Highlights::default();
    }
}
