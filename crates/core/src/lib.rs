//! The rules of Tetris, with no I/O, no clock and no floats.
//!
//! A [`Game`] changes through two calls. [`Game::fall`] is one tick of gravity and
//! [`Game::steer`] is one key:
//!
//! ```
//! use tetris_core::{Board, Deal, Game, Piece, Rules, Setup, Steer};
//!
//! let mut setup = Setup::new(Rules::TEXTBOOK, Deal::Fixed(vec![Piece::I]));
//! setup.board = Board::from_picture(Rules::TEXTBOOK, &["#.........", "###....###"])?;
//! let mut game = Game::new(&setup)?;
//!
//! game.steer(Steer::HardDrop);
//! game.fall();
//!
//! assert_eq!(game.board().picture(), ["#........."]);
//! assert_eq!(game.score(), 100);
//! # Ok::<(), tetris_core::SetupError>(())
//! ```
//!
//! A [`Driver`] decides *when* those calls happen, from timestamped keys, and records them.
#![deny(missing_docs)]

mod board;
mod clear;
mod clock;
mod custom;
mod deal;
mod driver;
mod exchange;
mod falling;
mod finesse;
mod frames;
mod game;
mod garbage;
mod goal;
mod incoming;
mod kicks;
mod landing;
mod levels;
mod match_score;
mod piece;
mod places;
mod press;
mod random;
mod recording;
mod rule_sets;
mod rules;
mod score;
mod seat;
mod setup;
mod spelling;
mod steer;
mod vanishing;

pub use board::{Block, Board};
pub use clear::{Chain, Clear, Spin};
pub use clock::Handling;
pub use custom::CustomRules;
pub use deal::Deal;
pub use driver::{Checkpoint, Driver};
pub use exchange::{GarbageExchange, Targeting};
pub use falling::{Cell, Falling, Orientation, Turn};
pub use finesse::{Fault, Finesse};
pub use game::Game;
pub use garbage::Holes;
pub use goal::{Goal, GoalProgress, garbage_rows};
pub use incoming::{Attack, Incoming};
pub use landing::Landing;
pub use match_score::MatchScore;
pub use piece::Piece;
pub use places::{Exit, SeatResult, WinBy};
pub use press::Press;
pub use recording::{Call, Event, Origin, Recording};
pub use rules::Rules;
pub use seat::{SeatId, Team};
pub use setup::{Setup, SetupError};
pub use steer::Steer;
pub use vanishing::Vanishing;

/// A time or a duration in whole microseconds. A game starts at 0.
pub type Micros = u64;
