//! Fumen, the text in which players share boards.

mod decode;
mod export;
mod field;
mod open;
mod pages;
mod quiz;

pub(crate) use export::{FumenWriter, board_link, export, position_link};
pub(crate) use open::OpenFumen;
pub(crate) use pages::{has_tag, page_plan};
