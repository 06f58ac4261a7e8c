//! The editor's menu: the pieces, and what can be done with the position.

use tetris_core::{Game, Piece};

use super::board::BoardScreen;
use super::draft::{Draft, RULES, WIDTH};
use super::thinking::ThinkingScreen;
use crate::base::{Direction, Error, words};
use crate::library::fumen;
use crate::mode::{Mode, Plan};
use crate::screens::menu::{Menu, PlainMenu};
use crate::screens::prompt::Prompt;
use crate::screens::screen::Transition;
use crate::screens::services::Services;
use crate::screens::share::show_board_link;
use crate::screens::start::{self, StartFlags};
use crate::view::{ScreenKind, View};

const LONGEST_QUEUE: usize = 40;
/// So many letters of the queue fit its row.
const SHOWN: usize = 14;

struct EditorMenu;

/// On whatever was there last.
pub(in crate::screens) fn open() -> Transition {
    Transition::push_menu(EditorMenu)
}

/// On a game's board, with the pieces in sight.
pub(in crate::screens) fn edit(game: &Game, services: &mut Services) -> Result<Transition, Error> {
    if game.board().width() as usize != WIDTH {
        return Err(Error::new("The editor takes only a board that is 10 wide."));
    }
    if game.rules() != RULES {
        services.notices.show_now("The editor plays and advises under the modern rules.");
    }
    let in_play = game.falling().map(|falling| falling.piece());
    let queue = in_play.into_iter().chain(game.previews()).collect();
    services.draft.load(&game.board().lettered_picture(), game.hold(), queue);
    Ok(open())
}

fn ask_for_the_queue(draft: &Draft) -> Transition {
    let help = "The pieces in order, as letters: I, O, T, S, Z, J and L.";
    let queue = words::letters(&draft.queue[..draft.queue.len().min(LONGEST_QUEUE)]);
    Prompt::new("Queue", "Set", help, LONGEST_QUEUE).with_text(&queue).ask(|prompt, services| {
        let typed = prompt.text().replace([' ', ','], "").to_ascii_uppercase();
        services.draft.queue =
            if typed.is_empty() { Vec::new() } else { Piece::from_letters(&typed)? };
        Ok(Transition::Pop)
    })
}

fn step_the_hold(draft: &mut Draft, direction: Direction) {
    let choices = [None].into_iter().chain(Piece::ALL.map(Some));
    draft.hold = direction.value_beside(draft.hold, choices);
}

/// Random pieces follow the queue.
fn play(services: &mut Services) -> Result<Transition, Error> {
    let draft = &services.draft;
    let plan = Plan {
        mode: Mode::named("zen")?,
        board: draft.playable_board()?.lettered_picture(),
        queue: draft.queue.clone(),
        hold: draft.hold,
        ..Plan::default()
    };
    start::new_game(plan, StartFlags::default(), services)
}

impl PlainMenu for EditorMenu {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let draft = &services.draft;
        let mut menu = Menu::new("Editor");
        menu.button("Edit the board", |_, _| Transition::push(BoardScreen::default()))
            .main_if(true);
        let queue = match words::letters(&draft.queue) {
            queue if queue.is_empty() => "none".to_owned(),
            queue => words::printable(&queue, SHOWN),
        };
        menu.button("Queue", |_, services| ask_for_the_queue(&services.draft)).with_value(queue);
        let hold = draft.hold.map_or("none".to_owned(), |piece| piece.to_string());
        menu.stepper("Hold", hold, |_, way, services| step_the_hold(&mut services.draft, way));
        menu.button("Empty the board", |_, services| services.draft.clear());
        menu.gap();
        menu.button("Play from here", |_, services| play(services));
        menu.button("Best lines", |_, services| {
            ThinkingScreen::for_the_best_lines(&services.draft).map(Transition::push)
        });
        menu.button("Perfect clear", |_, services| {
            ThinkingScreen::for_a_perfect_clear(&services.draft).map(Transition::push)
        });
        menu.button("Copy the link", |_, services| {
            let draft = &services.draft;
            let link = fumen::position_link(&draft.board(), draft.hold, &draft.queue);
            show_board_link(&link, services)
        });
        menu.back();
        menu
    }

    fn backdrop(&self, services: &Services) -> View {
        View { screen: ScreenKind::Results, wells: vec![services.draft.well()], ..View::default() }
    }
}
