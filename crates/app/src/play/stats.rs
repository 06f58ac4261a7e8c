//! Each player's stats, added up over rounds.

use tetris_core::{MatchScore, Micros, SeatId};

use super::per_seat::{ME, PerSeat};
use super::round::Round;
use crate::base::MILLISECOND;
use crate::mode::{GameResult, Outcome, Plan};

/// Of some rounds of one game. A game alone is a match of one round and one player.
#[derive(Clone, Default)]
pub(crate) struct MatchStats {
    /// Empty until a round is added.
    players: PerSeat<PlayerStats>,
    pub(crate) time: Micros,
    pub(super) last_outcome: Option<Outcome>,
    pub(super) score: MatchScore,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct PlayerStats {
    pub(crate) wins: u32,
    pub(crate) knock_outs: u32,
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

impl PlayerStats {
    /// With one more round added.
    #[must_use]
    pub(super) fn with(self, round: &Round, id: SeatId) -> Self {
        let seat = round.seat(id);
        let stats = &seat.log.stats;
        Self {
            wins: self.wins + u32::from(round.has_won(id)),
            knock_outs: self.knock_outs + round.knock_outs(id),
            score: self.score.saturating_add(seat.game().score()),
            lines: self.lines + seat.game().lines(),
            placed: self.placed + seat.game().placed(),
            sent: self.sent + stats.sent,
            attack: self.attack + stats.attack,
            garbage_cleared: self.garbage_cleared + stats.garbage_cleared,
            keys: self.keys + stats.keys,
            faults: self.faults + stats.faults,
            mistakes: self.mistakes + seat.log.mistakes.len(),
        }
    }
}

impl MatchStats {
    /// With one more round added.
    #[must_use]
    pub(crate) fn with(&self, round: &Round) -> Self {
        let mut score =
            if self.players.0.is_empty() { round.new_score() } else { self.score.clone() };
        if let Some(places) = round.final_places() {
            score.add_round(places);
        }
        Self {
            score,
            players: round.seats().map(|seat| self.of(seat.id).with(round, seat.id)).collect(),
            time: self.time + round.now(),
            last_outcome: round.outcome(),
        }
    }

    /// All 0 for a seat that the game lacks.
    pub(crate) fn of(&self, id: SeatId) -> PlayerStats {
        self.players.get(id).copied().unwrap_or_default()
    }

    /// Of all players together.
    pub(crate) fn pieces(&self) -> u32 {
        self.players.iter().map(|player| player.placed).sum()
    }

    /// Of all players together.
    pub(crate) fn lines(&self) -> u32 {
        self.players.iter().map(|player| player.lines).sum()
    }

    /// The most rounds that a rival has won.
    pub(crate) fn rivals_wins(&self, plan: &Plan) -> u32 {
        let teams = plan.teams();
        let rivals =
            self.players.iter().zip(&teams).filter(|&(_, team)| *team != teams[ME.number()]);
        rivals.map(|(player, _)| player.wins).max().unwrap_or(0)
    }

    pub(super) fn result(&self, outcome: Outcome) -> GameResult {
        let me = self.of(ME);
        GameResult { outcome, score: me.score, lines: me.lines, time_ms: self.time / MILLISECOND }
    }
}
