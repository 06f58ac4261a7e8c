//! Rounds, added up.

use tetris_core::Micros;

use super::player::Player;
use super::round::Round;
use crate::base::MILLISECOND;
use crate::mode::{GameResult, Outcome, Plan};

#[derive(Clone, Copy, Default)]
pub(crate) struct Totals {
    pub(crate) me: PlayerTotals,
    /// All 0 when there is none.
    pub(crate) rival: PlayerTotals,
    pub(crate) time: Micros,
    last_outcome: Option<Outcome>,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct PlayerTotals {
    pub(crate) wins: u32,
    pub(crate) score: u64,
    pub(crate) lines: u32,
    pub(crate) placed: u32,
    /// Garbage rows.
    pub(crate) sent: u32,
    /// Garbage rows, before any cancelled others.
    pub(crate) attack: u32,
    pub(crate) garbage_cleared: u32,
    pub(crate) keys: u64,
    pub(crate) faults: u32,
    pub(crate) mistakes: usize,
}

impl Totals {
    #[must_use]
    pub(crate) fn with(mut self, round: &Round) -> Self {
        for &player in round.seats().players() {
            let seat = &round.seats()[player];
            let totals = match player {
                Player::Me => &mut self.me,
                Player::Rival => &mut self.rival,
            };
            totals.wins += u32::from(round.winner() == Some(player));
            totals.score = totals.score.saturating_add(seat.game().score());
            totals.lines += seat.game().lines();
            totals.placed += seat.game().placed();
            let counts = &seat.tally.counts;
            totals.sent += counts.sent;
            totals.attack += counts.attack;
            totals.garbage_cleared += counts.garbage_cleared;
            totals.keys += counts.keys;
            totals.faults += counts.faults;
            totals.mistakes += seat.tally.mistakes.len();
        }
        self.time += round.now();
        self.last_outcome = round.outcome();
        self
    }

    pub(crate) fn of(&self, player: Player) -> PlayerTotals {
        match player {
            Player::Me => self.me,
            Player::Rival => self.rival,
        }
    }

    /// Of both players together.
    pub(crate) fn pieces(&self) -> u32 {
        self.me.placed + self.rival.placed
    }

    /// Of both players together.
    pub(crate) fn lines(&self) -> u32 {
        self.me.lines + self.rival.lines
    }

    /// How the whole game came out, unless there is more to play.
    pub(super) fn outcome(&self, plan: &Plan) -> Option<Outcome> {
        let is_decided = self.me.wins == plan.first_to || self.rival.wins == plan.first_to;
        if plan.mode.is_a_match() && !is_decided { None } else { self.last_outcome }
    }

    pub(super) fn summary(&self, outcome: Outcome) -> GameResult {
        GameResult {
            outcome,
            score: self.me.score,
            lines: self.me.lines,
            time_ms: self.time / MILLISECOND,
        }
    }
}
