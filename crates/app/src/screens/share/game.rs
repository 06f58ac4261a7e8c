//! Share: one game's board as a link, or its replay as a file.

use tetris_core::Game;

use super::report::Report;
use crate::library::bundle::export_replay;
use crate::library::fumen;
use crate::play::RecordedGame;
use crate::screens::menu::{Menu, PlainMenu};
use crate::screens::screen::Transition;
use crate::screens::services::Services;
use crate::view::Tone;

pub(in crate::screens) struct ShareMenu {
    game: RecordedGame,
    /// `None` if no fumen can hold the board.
    link: Option<String>,
}

impl ShareMenu {
    /// `board` is the one on screen.
    pub(in crate::screens) fn new(game: RecordedGame, board: &Game) -> Self {
        Self { game, link: fumen::board_link(board) }
    }

    fn save(&mut self, services: &mut Services) -> Transition {
        let today = services.date();
        let local = services.local_date();
        let export = export_replay(&mut services.library, &self.game, today, local);
        let advice = "To watch it, drop it on the game, or open it under Progress.";
        Transition::push_menu(Report::of_saving(&export, advice, services))
    }
}

impl PlainMenu for ShareMenu {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let mut menu = Menu::new("Share");
        if services.files.save.is_some() {
            menu.button("Save replay", Self::save).described("The whole game, as a file");
        }
        if let Some(link) = self.link.clone() {
            menu.button("Copy board", move |_, services| show_board_link(&link, services))
                .described("This position, as a fumen link");
        }
        menu.back();
        if self.link.is_none() {
            menu.text("Only a board that is 10 wide can be a fumen link.", Tone::Quiet);
        }
        menu
    }
}

pub(in crate::screens) fn show_board_link(link: &str, services: &mut Services) -> Transition {
    let advice = "It opens in a browser. To play from it, paste it on the main menu.";
    show_copied("Board link", link, advice, services)
}

/// Copies a text, and shows it too: a terminal may ignore the copy, and does not say so.
pub(in crate::screens) fn show_copied(
    title: &'static str,
    text: &str,
    advice: &str,
    services: &mut Services,
) -> Transition {
    services.copy(text.to_owned());
    Transition::push_menu(Report::new(title).saying(text, Tone::Plain).saying(advice, Tone::Quiet))
}
