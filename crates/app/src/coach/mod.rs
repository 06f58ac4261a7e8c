//! Going through a recorded game piece by piece: grades, turning points and habits.

mod habits;
mod ratings;
mod review;
mod shared;
mod step;
mod tapping;
#[cfg(not(target_arch = "wasm32"))]
mod threads;
mod turns;

pub(crate) use habits::{Habit, habits};
pub(crate) use review::{GameReview, Reviewed, judgement, opening_in_words};
pub(crate) use shared::SharedReview;
pub(crate) use step::Step;
pub(crate) use tapping::Tapping;
pub(crate) use turns::{Position, Turns};
