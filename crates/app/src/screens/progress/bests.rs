//! The table of the best games of one kind.

use super::watch;
use crate::base::Key;
use crate::library::Entry;
use crate::mode::Mode;
use crate::present::past_games;
use crate::screens::hints;
use crate::screens::menu::{Menu, PlainMenu};
use crate::screens::services::Services;
use crate::view::Tone;

pub(super) struct BestsMenu {
    pub(super) name: String,
    pub(super) mode: &'static Mode,
    /// The best first.
    pub(super) bests: Vec<Entry>,
}

impl PlainMenu for BestsMenu {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let mut menu = Menu::new(format!("Bests: {}", self.name));
        menu.table(&past_games::header("Place", self.mode));
        for (place, entry) in (1..).zip(self.bests.iter().cloned()) {
            let cells = past_games::cells(format!("{place}."), &entry, services.date());
            menu.table_button(cells, move |_, services| watch(&entry, services));
        }
        if self.bests.is_empty() {
            menu.text("No ranked games yet.", Tone::Quiet);
        }
        let watch = hints::of_menu_key(Key::Enter, "watch", services);
        menu.set_hints([hints::choose(), watch, hints::escape("back", services)]);
        menu
    }
}
