//! Fumen, the text in which players share boards.

mod open;
mod decode;
mod export;
mod field;
mod pages;
mod quiz;

pub(crate) use open::OpenFumen;
pub(crate) use export::{board_link, export};
pub(crate) use pages::has_tag;
