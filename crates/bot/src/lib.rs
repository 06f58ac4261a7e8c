//! An opponent for the `modern` rules.
//!
//! A [`Search`] finds a good [`Placement`] for one piece, on a budget of nodes. A [`Pilot`] plays
//! a whole game with legal keys, at one of five [`Strength`]s or on behalf of another program.
//! A [`Coach`] rates a placement, and a [`Solver`] finds a perfect clear. None needs a clock or a
//! thread, so all run in a browser.
//!
//! What these pages leave out, such as the puzzles of the drills, is only for this workspace's own
//! crates. It may change in any release.
#![deny(missing_docs)]

mod aim;
mod coach;
mod drill;
mod flood;
mod forfeit;
mod human_keys;
mod judge;
mod moves;
#[cfg(not(target_family = "wasm"))]
mod native;
mod path;
mod perft;
mod pilot;
mod placement;
mod plane;
mod position;
mod search;
mod shape;
mod solve;
mod strength;
mod waits;
mod weights;
mod well;

pub use aim::Aim;
pub use coach::{Coach, Grade, Rating, Reason, accuracy_in_tenths};
#[doc(hidden)]
pub use drill::{Check, Opener, Puzzle, Setter, Theme, Verdict};
pub use forfeit::Forfeit;
#[cfg(not(target_family = "wasm"))]
pub use native::{Budget, Player, Tuner, serve};
pub use perft::perft;
pub use pilot::Pilot;
pub use placement::Placement;
pub use search::{Search, knows};
pub use solve::Solver;
pub use strength::Strength;
