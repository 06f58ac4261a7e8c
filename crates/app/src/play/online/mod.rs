//! Matches on a server. `tetris-net` speaks the protocol; this gives it a socket and a live game.

mod recording;
mod room;

pub(crate) use recording::side_of;
pub(crate) use room::OnlineRoom;
