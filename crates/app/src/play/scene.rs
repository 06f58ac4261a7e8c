//! One instant of a game, whether it is live, finished or a replay.

use tetris_core::{Micros, SeatId, Vanishing};

use super::countdown::Countdown;
use super::round::Round;
use super::stats::{MatchStats, PlayerStats};
use crate::mode::Plan;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Phase {
    Countdown(Countdown),
    Playing,
    /// A server holds the round still, until it hears from a player again.
    Halted,
    /// The round has ended by its own rules, so long ago.
    RoundOver(Micros),
    /// The game was ended before that, so long ago.
    Stopped(Micros),
}

impl Phase {
    /// How long ago play ended, if it has.
    pub(crate) fn ended_for(self) -> Option<Micros> {
        match self {
            Self::RoundOver(time) | Self::Stopped(time) => Some(time),
            Self::Countdown(_) | Self::Playing | Self::Halted => None,
        }
    }

    /// A phase that has ended, so much later.
    #[must_use]
    pub(super) fn older_by(self, time: Micros) -> Self {
        match self {
            Self::RoundOver(since) => Self::RoundOver(since + time),
            Self::Stopped(since) => Self::Stopped(since + time),
            Self::Countdown(_) | Self::Playing | Self::Halted => self,
        }
    }
}

pub(crate) struct Scene<'a> {
    pub(crate) plan: &'a Plan,
    pub(crate) round: &'a Round,
    /// Of the rounds before this one.
    pub(crate) earlier: &'a MatchStats,
    pub(crate) phase: Phase,
    /// What the rival's program calls itself.
    pub(crate) program_name: Option<&'a str>,
}

impl Scene<'_> {
    /// The round's time, running on after its end so that effects can fade.
    pub(crate) fn clock(&self) -> Micros {
        self.round.now() + self.phase.ended_for().unwrap_or(0)
    }

    /// A player's full rows, while they are on their way out.
    pub(crate) fn vanishing(&self, seat: SeatId) -> Option<Vanishing> {
        let vanishing = self.round.seat(seat).driver().vanishing(self.round.now());
        vanishing.filter(|_| self.round.outcome().is_none() && self.round.seat(seat).out.is_none())
    }

    /// Of the whole game so far.
    pub(crate) fn stats(&self) -> MatchStats {
        self.earlier.with(self.round)
    }

    /// One player's part of [`stats`](Self::stats).
    pub(crate) fn stats_of(&self, seat: SeatId) -> PlayerStats {
        self.earlier.of(seat).with(self.round, seat)
    }
}
