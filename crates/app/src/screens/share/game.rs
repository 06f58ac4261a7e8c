//! Share: one game's board as a link, or its replay as a file.

use tetris_core::Game;

use super::report::Report;
use crate::base::Export;
use crate::library::bundle::export_replay;
use crate::library::fumen;
use crate::mode::Source;
use crate::play::RecordedGame;
use crate::screens::menu::{Menu, PlainMenu};
use crate::screens::screen::Transition;
use crate::screens::services::Services;
use crate::screens::{games, study};
use crate::view::Tone;

/// In characters.
const LONGEST_SHOWN: usize = 500;

pub(in crate::screens) struct ShareMenu {
    game: RecordedGame,
    /// `None` if no fumen can hold the board.
    link: Option<String>,
    board: Game,
}

impl ShareMenu {
    /// `board` is the one on screen.
    pub(in crate::screens) fn new(game: RecordedGame, board: &Game) -> Self {
        Self { game, link: fumen::board_link(board), board: board.clone() }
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
        if self.game.plan.mode.source == Source::Daily && !self.game.is_practice {
            menu.button("Copy result", |_, services| games::copy_daily_result(services))
                .described("Today's daily, for a chat");
        }
        if services.files.save.is_some() {
            menu.button("Save replay", Self::save).described("The whole game, as a file");
        }
        if let Some(link) = self.link.clone() {
            menu.button("Copy board", move |_, services| show_board_link(&link, services))
                .described("This position, as a fumen link");
            menu.button("Edit board", |share: &mut Self, services| {
                study::edit(&share.board, services)
            })
            .described("This position, in the editor");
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

/// A long one would fill many screens, so it is offered as a file in place of being shown.
pub(in crate::screens) fn show_review_link(link: String, services: &mut Services) -> Transition {
    services.copy(link.clone());
    Transition::push_menu(ReviewLink(link))
}

struct ReviewLink(String);

impl PlainMenu for ReviewLink {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let mut menu = Menu::<Self>::new("Review link");
        if self.0.len() <= LONGEST_SHOWN {
            menu.text(&self.0, Tone::Plain);
        }
        let advice = "It opens in a browser, with one page a piece and the coach's comments.";
        menu.text(advice, Tone::Quiet);
        if services.files.save.is_some() {
            menu.button("Save as a file", |link, services| {
                let export = Export { name: "tetris-review.txt".to_owned(), text: link.0.clone() };
                Transition::push_menu(Report::of_saving(&export, "It holds the link.", services))
            });
        }
        menu.back();
        menu
    }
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
