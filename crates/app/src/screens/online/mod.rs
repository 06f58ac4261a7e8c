//! Playing online: the way into a room, and the room.

mod access;
mod game_menu;
mod lobby;
mod players;
mod playing;
mod room;
mod wanted;
mod way_in;

pub(crate) use access::OnlineAccess;
pub(super) use way_in::OnlineMenu;
pub(crate) use way_in::{IfEmpty, join, rejoin};
