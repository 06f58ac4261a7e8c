//! The stats that players of `classic` watch.

use serde::{Deserialize, Serialize};
use tetris_core::{Game, Landing, Piece};

/// Where level 29 begins in a game from level 18, and so where most games end.
const FULL_GAME: u32 = 230;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct ClassicStats {
    /// The rows cleared since the last tetris.
    pub(crate) burn: u32,
    pub(crate) longest_burn: u32,
    /// The pieces that have landed since the last I did.
    pub(crate) drought: u32,
    pub(crate) longest_drought: u32,
    /// The pieces that have landed, in the order of `Piece::ALL`.
    pub(crate) counts: [u32; 7],
    /// The score when the level first rose.
    pub(crate) transition: Option<u64>,
    /// The score at 230 lines, if the rest of them earn as well as those so far.
    pub(crate) pace: Option<u64>,
    /// The rows cleared, each times one more than its level.
    weighted_rows: u64,
}

impl ClassicStats {
    /// `game` is as the landing has left it.
    pub(super) fn land(&mut self, landing: &Landing, game: &Game) {
        let (piece, rows) = (landing.piece.piece(), landing.clear.rows);
        self.counts[piece as usize] += 1;
        self.drought = if piece == Piece::I { 0 } else { self.drought + 1 };
        self.longest_drought = self.longest_drought.max(self.drought);
        self.burn = if rows == 4 { 0 } else { self.burn + rows };
        self.longest_burn = self.longest_burn.max(self.burn);
        if game.level() > game.start_level() {
            self.transition.get_or_insert(game.score());
        }
        if rows > 0 && game.lines() < FULL_GAME + rows {
            self.weighted_rows += u64::from(rows * (game.level() + 1));
            let to_come = 1..=FULL_GAME.saturating_sub(game.lines());
            let to_come: u64 = to_come.map(|more| u64::from(game.level_after(more) + 1)).sum();
            self.pace = Some(game.score() + game.score() * to_come / self.weighted_rows);
        }
    }
}
