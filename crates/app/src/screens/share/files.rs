//! Choosing a file: in the system's dialog if there is one, and else from the latest downloads.

use super::open_prompt::ask_for_a_path;
use super::opening::open_paste;
use crate::base::words;
use crate::screens::menu::{Menu, PlainMenu};
use crate::screens::screen::Transition;
use crate::screens::services::Services;

const MOST_LISTED: usize = 10;
const LONGEST_NAME: usize = 50;

struct FilesMenu {
    title: &'static str,
    paths: Vec<String>,
}

/// Only downloads whose names have this ending are listed.
pub(super) fn choose(title: &'static str, ending: &str, services: &mut Services) -> Transition {
    if let Some(pick) = &mut services.files.pick {
        pick();
        // So that the second of a double click opens no second dialog.
        return Transition::Changed;
    }
    let mut paths = services.files.disk.as_ref().map(|it| it.exported()).unwrap_or_default();
    paths.retain(|path| path.ends_with(ending));
    paths.truncate(MOST_LISTED);
    if paths.is_empty() {
        return ask_for_a_path(title);
    }
    Transition::push_menu(FilesMenu { title, paths })
}

impl PlainMenu for FilesMenu {
    fn menu(&self, _: &Services) -> Menu<Self> {
        let mut menu = Menu::<Self>::new(self.title);
        for path in self.paths.clone() {
            let name = path.rsplit(['/', '\\']).next().unwrap_or(&path);
            // Escapes make a name longer, so it is cut after them.
            let name = words::printable(&words::printable(name, LONGEST_NAME), LONGEST_NAME);
            menu.button(name, move |_, services| open_paste(&path, services));
        }
        menu.gap();
        menu.button("Another file", |files, _| ask_for_a_path(files.title));
        menu.back();
        menu
    }
}
