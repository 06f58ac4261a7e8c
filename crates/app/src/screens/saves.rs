//! Every game in progress, a page at a time, to continue or to delete.

use std::ops::Range;

use super::hints;
use super::menu::{Cursor, Menu, Response, Row};
use super::question::{Question, Reply};
use super::screen::{Answer, Screen, Transition};
use super::services::Services;
use super::start;
use crate::base::{Key, words};
use crate::controls::Intent;
use crate::library::{Save, saves};
use crate::play::{ME, RIVAL};
use crate::view::{Tone, View};

const GAMES_A_PAGE: usize = 9;

#[derive(Clone, PartialEq, Hash)]
enum Item {
    Page,
    /// By its key.
    Game(String),
    DeleteOne,
    Back,
}

#[derive(Default)]
enum Purpose {
    #[default]
    Continue,
    /// The next game chosen is to be deleted. It is the way for those with no Delete key.
    Delete,
    /// Asking about the game with this key.
    Confirm(String, Question),
}

#[derive(Default)]
pub(super) struct SavesScreen {
    saves: Vec<Save>,
    /// From 0.
    page: usize,
    /// Of the games on this page only, since each has to be played through.
    scores: Vec<String>,
    purpose: Purpose,
    cursor: Cursor<Item>,
}

impl SavesScreen {
    fn load(&mut self, services: &mut Services) {
        self.saves = saves::list(&mut services.library);
        self.turn_to(self.page.min(self.pages() - 1));
        if let Some(first) = self.saves.get(self.shown().start) {
            self.cursor = Cursor::on(Item::Game(first.key.clone()));
        }
    }

    fn pages(&self) -> usize {
        self.saves.len().div_ceil(GAMES_A_PAGE).max(1)
    }

    fn shown(&self) -> Range<usize> {
        let start = self.page * GAMES_A_PAGE;
        start..(start + GAMES_A_PAGE).min(self.saves.len())
    }

    fn turn_to(&mut self, page: usize) {
        self.page = page;
        self.scores = self.saves[self.shown()].iter().map(score).collect();
    }

    fn find(&self, key: &str) -> Option<&Save> {
        self.saves.iter().find(|save| save.key == key)
    }

    fn menu(&self, services: &Services) -> Menu<Item> {
        let is_deleting = matches!(self.purpose, Purpose::Delete);
        let mut menu = Menu::new(if is_deleting { "Delete which game?" } else { "Saved games" });
        if self.pages() > 1 {
            let page = format!("{} of {}", self.page + 1, self.pages());
            menu.add_rows(vec![Row::stepper(Item::Page, "Page", page)]);
        }
        let mut games = Vec::new();
        for (save, score) in self.saves[self.shown()].iter().zip(&self.scores) {
            let time = words::time(save.game.length());
            let when = words::ago(services.age(save.date));
            let cells = vec![save.game.plan.name(), score.clone(), time, when];
            games.push((Item::Game(save.key.clone()), cells));
        }
        menu.add_table(&["Game", "Score", "Time", "When"], games);

        let mut rows = Vec::new();
        if self.saves.is_empty() {
            menu.add_text("No game is in progress.", Tone::Quiet);
        } else if !is_deleting {
            rows.push(Row::button(Item::DeleteOne, "Delete a game"));
        }
        rows.push(Row::button(Item::Back, if is_deleting { "Cancel" } else { "Back" }));
        menu.add_rows(rows);
        menu
    }

    fn ask_about(&mut self, key: String) -> Transition {
        let Some(save) = self.find(&key) else { return Transition::Stay };
        let name = save.game.plan.name();
        let consequence = format!("{name}, score {}. It will be gone for good.", score(save));
        self.become_for(Purpose::Confirm(
            key,
            Question::new("Delete this game?", consequence, "Delete"),
        ))
    }

    fn delete(&mut self, key: &str, services: &mut Services) {
        if let Some(save) = self.find(key)
            && !saves::delete(&mut services.library, save)
        {
            services.notices.show_now("That game has been played on elsewhere, so it is kept.");
        }
        self.load(services);
    }

    fn become_for(&mut self, purpose: Purpose) -> Transition {
        self.purpose = purpose;
        Transition::Changed
    }
}

/// The points, or in a match the rounds.
fn score(save: &Save) -> String {
    let Ok(played) = save.game.play() else { return "?".to_owned() };
    let stats = played.stats();
    if save.game.plan.mode.is_a_match() {
        format!("{} - {}", stats.of(ME).wins, stats.of(RIVAL).wins)
    } else {
        stats.of(ME).score.to_string()
    }
}

impl Screen for SavesScreen {
    fn view(&self, services: &Services) -> View {
        if let Purpose::Confirm(_, question) = &self.purpose {
            return question.view(services);
        }
        let delete = hints::of_menu_key(Key::Delete, "delete", services);
        View {
            panel: Some(self.menu(services).panel(&self.cursor, services)),
            hints: vec![
                hints::choose(),
                hints::select(services),
                delete,
                hints::escape("back", services),
            ],
            ..View::default()
        }
    }

    fn take(&mut self, intent: Intent, services: &mut Services) -> Transition {
        if let Purpose::Confirm(key, question) = &mut self.purpose {
            let Some(reply) = question.take(intent) else { return Transition::Stay };
            if reply == Reply::Yes {
                let key = key.clone();
                self.delete(&key, services);
            }
            return self.become_for(Purpose::Continue);
        }
        let is_deleting = matches!(self.purpose, Purpose::Delete);
        match self.menu(services).respond(&mut self.cursor, intent) {
            Response::Delete(Item::Game(key)) => self.ask_about(key),
            Response::Chosen(Item::Game(key)) if is_deleting => self.ask_about(key),
            Response::Chosen(Item::Game(key)) => match self.find(&key) {
                Some(save) => Transition::or_explain(start::resume(save, services), services),
                None => Transition::Stay,
            },
            Response::Chosen(Item::DeleteOne) => {
                self.load(services);
                self.become_for(Purpose::Delete)
            }
            Response::Stepped(Item::Page, direction) => {
                self.turn_to(direction.index_beside(self.page, self.pages()));
                Transition::Stay
            }
            Response::Chosen(Item::Back) | Response::Back if is_deleting => {
                self.become_for(Purpose::Continue)
            }
            Response::Chosen(Item::Back) | Response::Back => Transition::Pop,
            _ => Transition::Stay,
        }
    }

    fn enter(&mut self, _: Option<Answer>, services: &mut Services) -> Transition {
        self.load(services);
        Transition::Stay
    }
}
