//! Progress: the way to the games that are kept.

mod bests;
mod history;
mod records;

use self::records::RecordsScreen;
use crate::base::Error;
use crate::library::Entry;
use crate::screens::menu::{Menu, PlainMenu};
use crate::screens::replay::ReplayScreen;
use crate::screens::saves::SavesMenu;
use crate::screens::screen::Transition;
use crate::screens::services::Services;
use crate::screens::share::TransferMenu;
use crate::view::{Preview, RowKind};

#[rustfmt::skip]
pub(super) const PODIUM: &[&str] = &[
    "........",
    "...OO...",
    "...OO...",
    ".jjoo...",
    ".jjooll.",
    ".jjooll.",
];

#[rustfmt::skip]
const PAUSE_SIGN: &[&str] = &[
    "........",
    "..I..I..",
    "..I..I..",
    "..I..I..",
    "..I..I..",
    "........",
];

#[rustfmt::skip]
const IN_AND_OUT: &[&str] = &[
    "........",
    ".s....t.",
    ".s...ttt",
    "sss...t.",
    ".s....t.",
    "........",
];

pub(super) struct ProgressMenu;

impl PlainMenu for ProgressMenu {
    fn menu(&self, _: &Services) -> Menu<Self> {
        let mut menu = Menu::new("Progress");
        menu.button("Records", |_, services| Transition::push(RecordsScreen::new(services.choice)))
            .of_kind(RowKind::Submenu)
            .card(PODIUM, "Your chart, averages, bests and every game");
        menu.submenu("Saved games", SavesMenu::default())
            .card(PAUSE_SIGN, "Games that wait for you to go on");
        menu.submenu("Open and export", TransferMenu)
            .card(IN_AND_OUT, "Fumens, replays and all your records");
        menu.gap();
        menu.back();
        menu.set_preview(Preview::of_words("Progress", "Every game that you play is kept."));
        menu
    }
}

/// Opens the replay of a game in a table.
fn watch(entry: &Entry, services: &mut Services) -> Result<Transition, Error> {
    let game = services.library.game(entry)?;
    ReplayScreen::new(game, services).map(Transition::push)
}
