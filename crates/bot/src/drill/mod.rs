//! Positions to practise on, each with a goal that can be met.

mod check;
mod goals;
mod maker;
mod outline;
mod puzzle;
mod random;
mod triple;

pub use check::{PuzzleCheck, PuzzleStatus};
pub use maker::{PuzzleKind, PuzzleMaker};
pub use puzzle::Puzzle;
