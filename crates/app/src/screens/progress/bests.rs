//! The table of a category's best games.

use super::watch::{self, watch};
use crate::controls::Intent;
use crate::library::Entry;
use crate::mode::Mode;
use crate::present::past_games;
use crate::screens::hints;
use crate::screens::menu::{Cursor, Menu, Response};
use crate::screens::screen::{Screen, Transition};
use crate::screens::services::Services;
use crate::view::{Tone, View};

pub(super) struct BestsScreen {
    title: String,
    mode: &'static Mode,
    /// The best first.
    bests: Vec<Entry>,
    /// On an index into them.
    cursor: Cursor<usize>,
}

impl BestsScreen {
    pub(super) fn new(name: &str, mode: &'static Mode, bests: Vec<Entry>) -> Self {
        Self { title: format!("Bests: {name}"), mode, bests, cursor: Cursor::default() }
    }

    fn menu(&self, services: &Services) -> Menu<usize> {
        let row = |(index, entry): (usize, &Entry)| {
            (index, past_games::cells(format!("{}.", index + 1), entry, services.date()))
        };
        let mut menu = Menu::new(&self.title);
        let header = past_games::header("Place", self.mode);
        menu.add_table(&header, self.bests.iter().enumerate().map(row).collect());
        if self.bests.is_empty() {
            menu.add_text("No ranked games yet.", Tone::Quiet);
        }
        menu
    }
}

impl Screen for BestsScreen {
    fn view(&self, services: &Services) -> View {
        View {
            panel: Some(self.menu(services).panel(&self.cursor, services)),
            hints: vec![hints::choose(), watch::hint(services), hints::escape("back", services)],
            ..View::default()
        }
    }

    fn take(&mut self, intent: Intent, services: &mut Services) -> Transition {
        match self.menu(services).respond(&mut self.cursor, intent) {
            Response::Chosen(index) => watch(&self.bests[index], services),
            Response::Back => Transition::Pop,
            _ => Transition::Stay,
        }
    }
}
