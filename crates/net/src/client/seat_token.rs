//! What a new client needs to take an old one's seat, as after a page is reloaded.

use serde::{Deserialize, Serialize};
use tetris_core::Micros;

use super::versus::Match;
use crate::calls::Calls;
use crate::limits::{ALLOWANCE, SILENCE};
use crate::message::Hello;

/// The server halts a round long before it lacks more of it than this.
const KEPT: Micros = ALLOWANCE + 2 * SILENCE;

#[derive(Serialize, Deserialize)]
pub(super) struct SeatToken {
    pub(super) hello: Hello,
    pub(super) playing: Option<Playing>,
}

/// A match that I was playing.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Playing {
    pub(super) seed: u64,
    pub(super) latest: Option<LatestCalls>,
}

/// My latest calls, which the server may not have had.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct LatestCalls {
    pub(super) round: u32,
    /// How many came before them.
    pub(super) first: usize,
    pub(super) calls: Calls,
    pub(super) until: Micros,
}

impl Playing {
    pub(super) fn of(versus: &Match) -> Option<Self> {
        let is_playing = versus.me().is_some() && versus.ending().is_none();
        is_playing.then(|| Self { seed: versus.seed(), latest: LatestCalls::of(versus) })
    }
}

impl LatestCalls {
    fn of(versus: &Match) -> Option<Self> {
        let round = versus.round()?;
        let game = &round.mine()?.game;
        let until = game.until();
        let first = game.events().partition_point(|event| event.at < until.saturating_sub(KEPT));
        Some(Self {
            round: round.id(),
            first,
            calls: Calls(game.events()[first..].to_vec()),
            until,
        })
    }
}
