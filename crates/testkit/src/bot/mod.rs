//! For the bot's tests and benchmarks.

pub mod games;
pub mod slow_moves;
pub mod turns;
