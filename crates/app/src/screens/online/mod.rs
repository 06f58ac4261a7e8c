//! Playing online: the way into a room, and the room.

mod access;
mod game_menu;
mod joining;
mod lobby;
mod players;
mod playing;
mod prompts;
mod room;

pub(crate) use access::OnlineAccess;
pub(super) use joining::OnlineMenu;
pub(crate) use joining::{IfEmpty, join, rejoin};
