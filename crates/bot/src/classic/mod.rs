//! The engine for `classic`, whose hands are no faster than a person's.
//!
//! [`routes`] finds where the piece in play can get to, with the keys for each frame, and [`reach`]
//! does the same for later pieces, faster and with no keys. A [`network`] judges a stack, and
//! [`thought`] looks ahead with it. A [`Pilot`] presses the keys.

mod advice;
mod features;
mod fingers;
mod hands;
mod lookahead;
mod network;
mod pilot;
mod reach;
mod routes;
mod shapes;
mod stack;
#[cfg(test)]
mod tests;
mod thought;
#[cfg(not(target_family = "wasm"))]
mod tuner;

use tetris_core::Rules;

pub(crate) use advice::Advice;
pub use hands::Hands;
pub(crate) use pilot::Pilot;
pub(crate) use thought::{DEEPEST, QUICK};
#[cfg(not(target_family = "wasm"))]
pub use tuner::ClassicTuner;

const RULES: &Rules = Rules::CLASSIC;
const WIDTH: usize = RULES.width() as usize;
/// Hidden rows included.
const ROWS: usize = (RULES.height() + RULES.hidden_rows()) as usize;
