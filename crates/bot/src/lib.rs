//! An opponent for the `modern` rules.
//!
//! A [`Search`] finds a good [`Placement`] for one piece, on a budget of nodes. A [`Bot`] plays
//! a whole game with legal keys, at one of five [`Strength`]s or on behalf of another program.
//! A [`Coach`] rates a placement, and a [`Solver`] finds a perfect clear. None needs a clock or a
//! thread, so all run in a browser.
//!
//! It is only for this workspace's own crates, and may change in any release.

mod aim;
mod analysis;
mod bitboard;
mod book;
mod bot;
mod cell_set;
mod coach;
mod drill;
mod evaluate;
mod flood;
mod forfeit;
mod human_keys;
mod moves;
#[cfg(not(target_family = "wasm"))]
mod native;
mod path;
mod perft;
mod placement;
mod plain_player;
mod position;
mod search;
mod shape;
mod solve;
mod strength;
mod t_waits;
mod weights;

pub use aim::Aim;
pub use analysis::{Analysis, Sequence};
pub use book::{Opener, Opening};
pub use bot::Bot;
pub use coach::{Coach, Grade, Rating, Reason, accuracy_in_tenths};
pub use drill::{Puzzle, PuzzleCheck, PuzzleKind, PuzzleMaker, PuzzleStatus};
pub use forfeit::Forfeit;
#[cfg(not(target_family = "wasm"))]
pub use native::{Budget, Tuner, UntimedBot, serve};
pub use perft::perft;
pub use placement::Placement;
pub use search::{Search, knows};
pub use solve::Solver;
pub use strength::Strength;
