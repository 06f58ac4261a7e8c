//! Share: one game's board as a link, or its replay as a file.

use super::report::Report;
use crate::controls::Intent;
use crate::library::bundle::export_replay;
use crate::library::fumen;
use crate::play::RecordedGame;
use crate::screens::hints;
use crate::screens::menu::{Cursor, Menu, Response, Row};
use crate::screens::screen::{Screen, Transition};
use crate::screens::services::Services;
use crate::view::{Tone, View};

#[derive(Clone, Copy, PartialEq, Hash)]
enum Item {
    SaveReplay,
    CopyBoard,
    Back,
}

pub(in crate::screens) struct ShareScreen {
    game: RecordedGame,
    /// `None` if no fumen can hold the board.
    link: Option<String>,
    cursor: Cursor<Item>,
}

impl ShareScreen {
    /// With the board that the game ended on.
    pub(in crate::screens) fn new(game: RecordedGame) -> Self {
        let link = game.play().ok().and_then(|played| fumen::board_link(played.last.game()));
        Self::with_link(game, link)
    }

    pub(in crate::screens) fn with_link(game: RecordedGame, link: Option<String>) -> Self {
        Self { game, link, cursor: Cursor::default() }
    }

    fn menu(&self, services: &Services) -> Menu<Item> {
        let mut rows = Vec::new();
        if services.files.save.is_some() {
            let save = Row::button(Item::SaveReplay, "Save replay");
            rows.push(save.described("The whole game, as a file"));
        }
        if self.link.is_some() {
            let copy = Row::button(Item::CopyBoard, "Copy board");
            rows.push(copy.described("This position, as a fumen link"));
        }
        rows.push(Row::button(Item::Back, "Back"));
        let mut menu = Menu::new("Share");
        menu.add_rows(rows);
        if self.link.is_none() {
            menu.add_text("Only a board that is 10 wide can be a fumen link.", Tone::Quiet);
        }
        menu
    }

    fn save(&self, services: &mut Services) -> Transition {
        let today = services.date();
        let export = export_replay(&mut services.library, &self.game, today);
        let advice = "To watch it, drop it on the game, or open it under Progress.";
        Transition::push(Report::of_saving(&export, advice, services))
    }
}

/// Copies a link, and shows it too: a terminal may ignore the copy, and does not say so.
pub(in crate::screens) fn show_board_link(link: &str, services: &mut Services) -> Transition {
    let mut title = "Board link";
    if services.abilities.has_clipboard {
        services.connection.copied = Some(link.to_owned());
        title = "Board copied";
    }
    let advice = "It opens in a browser. To play from it, paste it on the main menu.";
    Transition::push(Report::new(title).saying(link, Tone::Plain).saying(advice, Tone::Quiet))
}

impl Screen for ShareScreen {
    fn view(&self, services: &Services) -> View {
        View {
            panel: Some(self.menu(services).panel(&self.cursor, services)),
            hints: hints::of_buttons(services),
            ..View::default()
        }
    }

    fn take(&mut self, intent: Intent, services: &mut Services) -> Transition {
        match (self.menu(services).respond(&mut self.cursor, intent), &self.link) {
            (Response::Chosen(Item::SaveReplay), _) => self.save(services),
            (Response::Chosen(Item::CopyBoard), Some(link)) => show_board_link(link, services),
            (Response::Chosen(Item::Back) | Response::Back, _) => Transition::Pop,
            _ => Transition::Stay,
        }
    }
}
