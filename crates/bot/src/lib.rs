//! An opponent and a coach. [`Engine`] says what it can do under each rule set.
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
mod classic;
mod coach;
mod drill;
mod engine;
mod evaluate;
mod flood;
mod forfeit;
mod human_keys;
mod input;
mod moves;
#[cfg(not(target_family = "wasm"))]
mod native;
mod network;
mod path;
mod perft;
mod placement;
mod plain_player;
mod position;
mod search;
mod shape;
mod simd;
mod solve;
mod strength;
mod weights;

pub use aim::Aim;
pub use analysis::{Analysis, Sequence};
pub use book::{Opener, Opening};
pub use bot::Bot;
#[cfg(not(target_family = "wasm"))]
pub use classic::ClassicTuner;
pub use classic::Hands;
pub use coach::{Coach, Grade, Rating, Reason, accuracy_in_tenths};
pub use drill::{Puzzle, PuzzleCheck, PuzzleKind, PuzzleMaker, PuzzleStatus};
pub use engine::{Adviser, Conditions, Engine};
pub use forfeit::Forfeit;
pub use input::BotInput;
#[cfg(not(target_family = "wasm"))]
pub use native::{Budget, Trainer, Tuner, UntimedBot, serve};
pub use perft::perft;
pub use placement::Placement;
pub use search::Search;
pub use solve::Solver;
pub use strength::Strength;
