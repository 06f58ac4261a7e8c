//! Games: being played, being watched, and as they look.
//!
//! A [`Seat`] is one player's driver, a [`Round`] is the seats under a mode's rules, and a
//! [`Session`] or a [`Playback`] moves rounds on through time.

mod advice;
mod mode;
mod moments;
mod plan;
mod playback;
mod round;
mod seat;
mod session;
mod stats;
mod tally;
mod well;

pub(crate) use advice::Advice;
pub(crate) use mode::{Mode, Outcome};
pub(crate) use plan::{MOST_WINS, Plan, Rival};
pub(crate) use playback::{Playback, Transport};
pub(crate) use round::{Round, Totals};
pub(crate) use seat::Seat;
pub(crate) use session::{Session, Stroke};
pub(crate) use stats::pieces_a_second;
pub(crate) use tally::Cut;
pub(crate) use well::{Look, mark};
