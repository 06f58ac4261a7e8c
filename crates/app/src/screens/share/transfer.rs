//! Open and export: the menu for what comes from elsewhere, and for moving all the records.

use super::files;
use super::job::JobScreen;
use super::open_prompt::ask_for_a_fumen;
use crate::library::bundle::Exporter;
use crate::screens::menu::{Menu, PlainMenu};
use crate::screens::screen::Transition;
use crate::screens::services::Services;
use crate::view::Tone;

const OPEN_A_REPLAY: &str = "Open a replay";
const IMPORT: &str = "Import records";

pub(in crate::screens) struct TransferMenu;

impl PlainMenu for TransferMenu {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let opens_files = services.files.pick.is_some() || services.files.disk.is_some();
        let mut menu = Menu::new("Open and export");
        menu.button("Open a fumen", |_, _| ask_for_a_fumen())
            .described("Play on the board of a link");
        if opens_files {
            menu.button(OPEN_A_REPLAY, |_, services| {
                files::choose(OPEN_A_REPLAY, ".json", services)
            })
            .described("Watch a game from a file");
        }
        if services.files.save.is_some() {
            menu.button("Export records", |_, services| {
                Transition::push(JobScreen(Exporter::new(&mut services.library)))
            })
            .described("Games, settings and drills, as one file");
        }
        if opens_files {
            menu.button(IMPORT, |_, services| files::choose(IMPORT, ".jsonl", services))
                .described("Add the games of such a file");
        }
        menu.back();
        if opens_files && services.abilities.has_keyboard {
            menu.text("You can also paste a fumen or drop a file on any menu.", Tone::Quiet);
        }
        menu
    }
}
