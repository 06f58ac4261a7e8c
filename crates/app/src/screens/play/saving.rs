//! What becomes of a game in play: it is kept saved, and then recorded or let go.

use tetris_core::Micros;

use crate::base::{MILLISECOND, SECOND};
use crate::library::{Autosave, Standing, StoredResult, keep_finished};
use crate::play::{FinishedGame, LiveGame, ME};
use crate::screens::services::Services;

/// A restart records a game with so many pieces or a cleared row, and any that it has asked about.
const PIECES_WORTH_KEEPING: u32 = 20;
/// In a long mode, Restart and End game ask first once a game has run for longer than this.
const WORTH_ASKING: Micros = 60 * SECOND;

pub(super) struct GameSaver {
    /// `None` in a demo, and once the game has ended.
    autosave: Option<Autosave>,
}

impl GameSaver {
    pub(super) fn new(autosave: Option<Autosave>) -> Self {
        Self { autosave }
    }

    /// Saves the game if that is due.
    pub(super) fn watch(&mut self, game: &LiveGame, services: &mut Services) {
        if self.autosave.as_mut().is_some_and(|autosave| autosave.watch(game, services.now)) {
            self.save(game, services);
        }
    }

    /// When it next wants to [`watch`](Self::watch).
    pub(super) fn due(&self) -> Option<Micros> {
        self.autosave.as_ref()?.due()
    }

    pub(super) fn save(&mut self, game: &LiveGame, services: &mut Services) {
        let date = services.date();
        if let Some(autosave) = &mut self.autosave {
            autosave.save(game, &mut services.library, date);
        }
    }

    /// Leaves the game saved.
    pub(super) fn close(&mut self, game: &LiveGame, services: &mut Services) {
        let date = services.date();
        if let Some(autosave) = self.autosave.take() {
            autosave.close(game, &mut services.library, date);
        }
    }

    pub(super) fn asks_before_ending(&self, game: &LiveGame) -> bool {
        let began_at = game.recorded().taken_over.unwrap_or_default().time_ms * MILLISECOND;
        let played_for = game.recorded().length().saturating_sub(began_at);
        game.plan().mode.is_long && played_for > WORTH_ASKING && self.autosave.is_some()
    }

    /// Stores the finished game. Its save goes only if the store took that.
    pub(super) fn record(
        &mut self,
        finished: &FinishedGame,
        services: &mut Services,
    ) -> StoredResult {
        let date = services.date();
        let nonce = services.random() as u32;
        let stored = keep_finished(&mut services.library, finished, date, nonce);
        if let Some(autosave) = self.autosave.take().filter(|_| stored.is_accepted) {
            autosave.discard(&mut services.library);
        }
        stored
    }

    /// Ends the game, and records it if it is worth keeping.
    pub(super) fn give_up(&mut self, game: &mut LiveGame, services: &mut Services) {
        game.stop();
        if let Some(finished) = game.finished().filter(|_| self.is_worth_keeping(game)) {
            let stored = self.record(&finished, services);
            if stored.standing == Standing::NewBest {
                let announcement = format!("New best! That game scored {}.", finished.result.score);
                services.announce_once_stored(stored.key, announcement);
            }
        } else if let Some(autosave) = self.autosave.take() {
            autosave.discard(&mut services.library);
        }
    }

    fn is_worth_keeping(&self, game: &LiveGame) -> bool {
        let stats = game.scene().stats();
        let has_got_far = stats.lines() > 0 || stats.pieces() >= PIECES_WORTH_KEEPING;
        let is_a_mere_copy =
            game.recorded().taken_over.is_some_and(|it| it.pieces == stats.of(ME).placed);
        let would_be_missed = (has_got_far && !is_a_mere_copy) || self.asks_before_ending(game);
        would_be_missed && self.autosave.is_some()
    }
}
