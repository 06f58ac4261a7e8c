//! Every game in progress, a page at a time, to continue or to delete.

use std::rc::Rc;

use super::menu::{BACK, Menu, PlainMenu, RowEvent};
use super::question::Question;
use super::screen::{IntoTransition, Transition};
use super::services::Services;
use super::{hints, start};
use crate::base::{Key, words};
use crate::library::{Save, saves};
use crate::play::ME;
use crate::view::Tone;

const GAMES_A_PAGE: usize = 9;

#[derive(Default)]
pub(super) struct SavesMenu {
    saves: Vec<Rc<Save>>,
    /// From 0.
    page: usize,
    /// The games on that page, with their scores. Each score means playing the game through.
    shown: Vec<(Rc<Save>, String)>,
    /// The next game chosen is to be deleted. It is the way for those with no Delete key.
    is_deleting: bool,
}

impl SavesMenu {
    fn pages(&self) -> usize {
        self.saves.len().div_ceil(GAMES_A_PAGE).max(1)
    }

    fn turn_to(&mut self, page: usize) {
        self.page = page;
        let saves = self.saves.iter().skip(page * GAMES_A_PAGE).take(GAMES_A_PAGE);
        self.shown = saves.map(|save| (Rc::clone(save), score(save))).collect();
    }

    fn set_deleting(&mut self, is_deleting: bool, services: &mut Services) -> Transition {
        self.load(services);
        self.is_deleting = is_deleting;
        Transition::Changed
    }

    fn act_on(&self, save: Rc<Save>, event: RowEvent, services: &mut Services) -> Transition {
        if event == RowEvent::Delete || (event.chooses() && self.is_deleting) {
            ask_to_delete(save)
        } else if event.chooses() {
            start::resume(&save, services).into_transition(services)
        } else {
            Transition::Stay
        }
    }
}

impl PlainMenu for SavesMenu {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let title = if self.is_deleting { "Delete which game?" } else { "Saved games" };
        let mut menu = Menu::<Self>::new(title);
        if self.pages() > 1 {
            let page = format!("{} of {}", self.page + 1, self.pages());
            menu.stepper("Page", page, |list, direction, _| {
                list.turn_to(direction.index_beside(list.page, list.pages()));
            });
        }
        menu.table(&["Game", "Score", "Time", "When"]);
        for (save, score) in self.shown.iter().cloned() {
            let time = words::time(save.game.length());
            let when = words::ago(services.age(save.date));
            let (cells, id) = (vec![save.game.plan.full_name(), score, time, when], save.game.id);
            menu.table_row(cells, |list, event, services| list.act_on(save, event, services))
                .for_item(id)
                .default_if(true);
        }
        if self.saves.is_empty() {
            menu.text("No game is in progress.", Tone::Quiet);
        } else if !self.is_deleting {
            menu.button("Delete a game", |list, services| list.set_deleting(true, services));
        }
        if self.is_deleting {
            menu.button("Cancel", |list, services| list.set_deleting(false, services))
                .with_shortcuts(BACK);
        } else {
            menu.back();
        }
        let delete = hints::of_menu_key(Key::Delete, "delete", services);
        menu.set_hints(hints::of_menu_with([delete, hints::escape("back", services)], services));
        menu
    }

    fn load(&mut self, services: &mut Services) {
        self.saves = saves::list(&mut services.library).into_iter().map(Rc::new).collect();
        self.is_deleting = false;
        self.turn_to(self.page.min(self.pages() - 1));
    }
}

fn ask_to_delete(save: Rc<Save>) -> Transition {
    let name = save.game.plan.full_name();
    let consequence = format!("{name}, score {}. It will be gone for good.", score(&save));
    Question::new("Delete this game?", consequence, "Delete").ask(move |services| {
        if !saves::delete(&mut services.library, &save) {
            services.notices.show_now("That game has been played on elsewhere, so it is kept.");
        }
        Transition::Pop
    })
}

/// The points, or in a match the rounds.
fn score(save: &Save) -> String {
    let Ok(played) = save.game.play() else { return "?".to_owned() };
    let stats = played.stats();
    if save.game.plan.is_a_match() {
        format!("{} - {}", stats.of(ME).wins, stats.rivals_wins(&save.game.plan))
    } else {
        stats.of(ME).score.to_string()
    }
}
