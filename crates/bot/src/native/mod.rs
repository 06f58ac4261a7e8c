//! What needs a clock, threads or processes, and so is missing in a browser.

mod child;
mod guest;
mod message;
mod player;
mod serve;
mod tuner;

pub(crate) use guest::Guest;
pub use player::{Budget, Player};
pub use serve::serve;
pub use tuner::Tuner;
