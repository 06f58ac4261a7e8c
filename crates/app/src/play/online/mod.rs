//! Matches on a server. `tetris-net` speaks the protocol; this gives it a socket and a live game.

mod format;
mod recording;
mod room;
mod wells;

pub(crate) use format::{plan_of, race_of};
pub(crate) use room::OnlineRoom;
