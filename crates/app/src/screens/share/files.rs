//! Choosing a file: in the system's dialog if there is one, and else from the latest downloads.

use super::open_prompt::OpenPrompt;
use super::opening::open_paste;
use crate::base::words;
use crate::controls::Intent;
use crate::screens::hints;
use crate::screens::menu::{Cursor, Menu, Response, Row};
use crate::screens::screen::{Screen, Transition};
use crate::screens::services::Services;
use crate::view::View;

const MOST_LISTED: usize = 10;
const LONGEST_NAME: usize = 50;

/// The sort of file that is wanted.
#[derive(Clone, Copy)]
pub(super) struct Kind {
    title: &'static str,
    ending: &'static str,
}

pub(super) const REPLAYS: Kind = Kind { title: "Open a replay", ending: ".json" };
pub(super) const RECORDS: Kind = Kind { title: "Import records", ending: ".jsonl" };

#[derive(Clone, Copy, PartialEq, Hash)]
enum Item {
    File(usize),
    Other,
    Back,
}

struct FilesScreen {
    kind: Kind,
    paths: Vec<String>,
    cursor: Cursor<Item>,
}

pub(super) fn choose(kind: Kind, services: &mut Services) -> Transition {
    if let Some(pick) = &mut services.files.pick {
        pick();
        // So that the second of a double click opens no second dialog.
        return Transition::Changed;
    }
    let mut paths = services.files.disk.as_ref().map(|it| it.exported()).unwrap_or_default();
    paths.retain(|path| path.ends_with(kind.ending));
    paths.truncate(MOST_LISTED);
    if paths.is_empty() {
        return Transition::push(OpenPrompt::for_a_path(kind.title));
    }
    Transition::push(FilesScreen { kind, paths, cursor: Cursor::default() })
}

impl FilesScreen {
    fn menu(&self) -> Menu<Item> {
        let row = |(index, path): (usize, &String)| {
            let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
            // Escapes make a name longer, so it is cut after them.
            let name = words::printable(&words::printable(name, LONGEST_NAME), LONGEST_NAME);
            Row::button(Item::File(index), name)
        };
        let mut menu = Menu::new(self.kind.title);
        menu.add_rows(self.paths.iter().enumerate().map(row).collect());
        menu.add_rows(vec![
            Row::button(Item::Other, "Another file"),
            Row::button(Item::Back, "Back"),
        ]);
        menu
    }
}

impl Screen for FilesScreen {
    fn view(&self, services: &Services) -> View {
        View {
            panel: Some(self.menu().panel(&self.cursor, services)),
            hints: hints::of_buttons(services),
            ..View::default()
        }
    }

    fn take(&mut self, intent: Intent, services: &mut Services) -> Transition {
        match self.menu().respond(&mut self.cursor, intent) {
            Response::Chosen(Item::File(index)) => {
                Transition::or_explain(open_paste(&self.paths[index], services), services)
            }
            Response::Chosen(Item::Other) => {
                Transition::push(OpenPrompt::for_a_path(self.kind.title))
            }
            Response::Chosen(Item::Back) | Response::Back => Transition::Pop,
            _ => Transition::Stay,
        }
    }
}
