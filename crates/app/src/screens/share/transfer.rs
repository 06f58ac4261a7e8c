//! Open and export: the menu for what comes from elsewhere, and for moving all the records.

use super::exporting::ExportScreen;
use super::files;
use super::open_prompt::OpenPrompt;
use crate::controls::Intent;
use crate::screens::hints;
use crate::screens::menu::{Cursor, Menu, Response, Row};
use crate::screens::screen::{Screen, Transition};
use crate::screens::services::Services;
use crate::view::{Tone, View};

#[derive(Clone, Copy, PartialEq, Hash)]
enum Item {
    Fumen,
    Replay,
    Export,
    Import,
    Back,
}

#[derive(Default)]
pub(in crate::screens) struct TransferScreen {
    cursor: Cursor<Item>,
}

fn menu(services: &Services) -> Menu<Item> {
    let files = &services.files;
    let opens_files = files.pick.is_some() || files.disk.is_some();
    let mut rows = Vec::new();
    for (is_offered, item, label, description) in [
        (true, Item::Fumen, "Open a fumen", "Play on the board of a link"),
        (opens_files, Item::Replay, "Open a replay", "Watch a game from a file"),
        (files.save.is_some(), Item::Export, "Export records", "All your games, as one file"),
        (opens_files, Item::Import, "Import records", "Add the games of such a file"),
        (true, Item::Back, "Back", ""),
    ] {
        if is_offered {
            rows.push(Row::button(item, label).described(description));
        }
    }
    let mut menu = Menu::new("Open and export");
    menu.add_rows(rows);
    if opens_files && services.abilities.has_keyboard {
        menu.add_text("You can also paste a fumen or drop a file on any menu.", Tone::Quiet);
    }
    menu
}

impl Screen for TransferScreen {
    fn view(&self, services: &Services) -> View {
        View {
            panel: Some(menu(services).panel(&self.cursor, services)),
            hints: hints::of_buttons(services),
            ..View::default()
        }
    }

    fn take(&mut self, intent: Intent, services: &mut Services) -> Transition {
        match menu(services).respond(&mut self.cursor, intent) {
            Response::Chosen(Item::Fumen) => Transition::push(OpenPrompt::for_a_fumen()),
            Response::Chosen(Item::Replay) => files::choose(files::REPLAYS, services),
            Response::Chosen(Item::Export) => Transition::push(ExportScreen::new(services)),
            Response::Chosen(Item::Import) => files::choose(files::RECORDS, services),
            Response::Chosen(Item::Back) | Response::Back => Transition::Pop,
            _ => Transition::Stay,
        }
    }
}
