//! A game that has just ended, while its last moments fade.

use tetris_core::Micros;

use super::recorded::RecordedGame;
use super::round::Round;
use super::scene::{Phase, Scene};
use super::stats::MatchStats;
use crate::mode::GameResult;

pub(crate) struct FinishedGame {
    pub(crate) recorded: RecordedGame,
    pub(crate) result: GameResult,
    /// Why the opponent's program gave up.
    pub(crate) forfeit: Option<String>,
    pub(super) round: Round,
    pub(super) earlier: MatchStats,
    pub(super) phase: Phase,
    pub(super) program_name: Option<String>,
}

impl FinishedGame {
    pub(crate) fn pass_time(&mut self, time: Micros) {
        self.phase = self.phase.older_by(time);
    }

    pub(crate) fn scene(&self) -> Scene<'_> {
        Scene {
            plan: &self.recorded.plan,
            round: &self.round,
            earlier: &self.earlier,
            phase: self.phase,
            program_name: self.program_name.as_deref(),
        }
    }
}
