//! Boards, replays and records on their way out of the game, and into it.

mod exporting;
mod files;
mod game;
mod importing;
mod job;
mod open_prompt;
mod opening;
mod report;
mod transfer;

pub(super) use game::{ShareMenu, show_board_link, show_copied, show_review_link};
pub(super) use open_prompt::ask_for_a_fumen;
pub(crate) use opening::{open_file, open_paste};
pub(super) use transfer::TransferMenu;
