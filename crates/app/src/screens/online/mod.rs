//! Playing online: the way into a room, and the room.

mod access;
mod playing;
mod room;
mod wanted;
mod way_in;

pub(crate) use access::OnlineAccess;
pub(crate) use room::{join, rejoin};
pub(super) use way_in::OnlineMenu;
