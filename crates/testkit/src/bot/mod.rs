//! For the bot's tests and benchmarks.

pub mod classic;
pub mod games;
pub mod slow_moves;
pub mod turns;
