//! A scripted player for online matches, with no screen and no socket.

mod keys;
mod player;

pub use keys::{MS, SECOND, Style};
pub use player::{Player, SeatGame, joining};
