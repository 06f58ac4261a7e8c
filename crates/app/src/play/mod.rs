//! Games being played or watched.
//!
//! A [`Seat`] is one player's well and who steers it. A [`Round`] is 1 to 32 seats under a mode's
//! goal. A [`LiveGame`] plays rounds and a [`Playback`] watches them; both start from a
//! [`RecordedGame`], and both show themselves as a [`Scene`]. An [`OnlineRoom`] makes a live game of
//! each round that its server starts.

mod classic_stats;
mod controller;
mod countdown;
mod finished;
mod highlights;
mod hint;
mod keys;
mod limits;
mod live;
mod moves;
mod online;
mod per_seat;
mod playback;
mod recorded;
mod round;
mod scene;
mod seat;
mod seat_log;
mod stats;

pub(crate) use classic_stats::ClassicStats;
pub(crate) use controller::Controller;
pub(crate) use countdown::Countdown;
pub(crate) use finished::FinishedGame;
pub(crate) use hint::Hint;
pub(crate) use keys::{HeldSteer, Stroke};
pub(crate) use limits::{MOST_CALLS, MOST_TIME, too_many_calls};
pub(crate) use live::{LastMove, LiveGame, Revision};
pub(crate) use moves::Moves;
pub(crate) use online::{OnlineRoom, plan_of, race_of};
pub(crate) use per_seat::{ME, RIVAL};
pub(crate) use playback::{Playback, ReplayCommand};
pub(crate) use recorded::{RecordedGame, RecordedOut, RecordedRound, RoundPlaces, TakenOver};
pub(crate) use round::Round;
pub(crate) use scene::{Phase, Scene};
pub(crate) use seat::{Seat, SeatOut};
pub(crate) use seat_log::{LINES_A_SPLIT, PieceNumber};
pub(crate) use stats::MatchStats;
