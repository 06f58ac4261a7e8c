//! Every game of a category, the latest first. Only a screenful is ever in the view.

use std::ops::Range;
use std::rc::Rc;

use super::watch::{self, watch};
use crate::base::Direction;
use crate::controls::{Intent, MenuMove};
use crate::library::History;
use crate::mode::Mode;
use crate::present::past_games;
use crate::screens::hints;
use crate::screens::menu::{Cursor, Menu, Response, Row};
use crate::screens::screen::{Screen, Transition};
use crate::screens::services::Services;
use crate::view::{Tone, View};

/// The games in the view. So many fit a window or a phone along with the columns' names.
const PAGE: usize = 10;

#[derive(Clone, Copy, PartialEq, Hash)]
enum Item {
    Abandoned,
    /// Its row in the whole list.
    Game(usize),
}

pub(super) struct HistoryScreen {
    title: String,
    mode: &'static Mode,
    history: Rc<History>,
    shows_abandoned: bool,
    /// The whole list, as indices into the history.
    rows: Vec<usize>,
    /// The first row in the view.
    top: usize,
    cursor: Cursor<Item>,
}

impl HistoryScreen {
    pub(super) fn new(name: &str, mode: &'static Mode, history: Rc<History>) -> Self {
        let mut screen = Self {
            title: format!("History: {name}"),
            mode,
            history,
            shows_abandoned: false,
            rows: Vec::new(),
            top: 0,
            cursor: Cursor::on(Item::Game(0)),
        };
        screen.list();
        screen
    }

    fn list(&mut self) {
        let games = &self.history.games;
        let is_shown = |&index: &usize| self.shows_abandoned || !games[index].is_abandoned;
        self.rows = (0..games.len()).rev().filter(is_shown).collect();
        self.top = 0;
    }

    fn in_view(&self) -> Range<usize> {
        self.top..self.rows.len().min(self.top + PAGE)
    }

    fn menu(&self, services: &Services) -> Menu<Item> {
        let mut menu = Menu::new(&self.title);
        let state = if self.shows_abandoned { "shown" } else { "hidden" };
        let state = format!("{} {state}", self.history.stats.abandoned);
        menu.add_rows(vec![Row::stepper(Item::Abandoned, "Abandoned", state)]);
        if self.rows.is_empty() {
            menu.add_text("No finished games yet.", Tone::Quiet);
            return menu;
        }
        let row = |row: usize| {
            let (index, games) = (self.rows[row], &self.history.games);
            let label = format!("{} {}", index + 1, past_games::remark(&games[index]));
            let label = label.trim_end().to_owned();
            (Item::Game(row), past_games::cells(label, &games[index].entry, services.date()))
        };
        let Range { start, end } = self.in_view();
        let header = past_games::header("Game", self.mode);
        menu.add_excerpt(&header, (start..end).map(row).collect(), [start, self.rows.len() - end]);
        menu.add_text(format!("{} to {end} of {}", start + 1, self.rows.len()), Tone::Quiet);
        menu
    }

    fn selected_row(&self) -> Option<usize> {
        match self.cursor.name() {
            Some(&Item::Game(row)) if row < self.rows.len() => Some(row),
            _ => None,
        }
    }

    /// Brings a row into view, and puts the cursor on it.
    fn go_to(&mut self, row: usize) {
        self.top = self.top.clamp((row + 1).saturating_sub(PAGE), row);
        self.cursor = Cursor::on(Item::Game(row));
    }

    /// The cursor goes round, through the row above the list.
    fn move_cursor(&mut self, direction: Direction) {
        let stop = self.selected_row().map_or(0, |row| row + 1);
        match direction.index_beside(stop, self.rows.len() + 1) {
            0 => (self.top, self.cursor) = (0, Cursor::on(Item::Abandoned)),
            stop => self.go_to(stop - 1),
        }
    }

    fn turn_page(&mut self, direction: Direction) {
        let Some(last) = self.rows.len().checked_sub(1) else { return };
        let row = moved(self.selected_row().unwrap_or(self.top), direction, PAGE).min(last);
        self.scroll(direction, PAGE);
        self.go_to(row);
    }

    /// The cursor stays on its game for as long as that is in view.
    fn scroll(&mut self, direction: Direction, rows: usize) {
        self.top = moved(self.top, direction, rows).min(self.rows.len().saturating_sub(PAGE));
        if let Some(row) = self.selected_row() {
            self.go_to(row.clamp(self.top, self.in_view().end - 1));
        }
    }

    fn respond(&mut self, intent: Intent, services: &mut Services) -> Transition {
        match self.menu(services).respond(&mut self.cursor, intent) {
            Response::Chosen(Item::Game(row)) => {
                return watch(&self.history.games[self.rows[row]].entry, services);
            }
            Response::Stepped(Item::Abandoned, _) => {
                self.shows_abandoned = !self.shows_abandoned;
                self.list();
            }
            Response::Scrolled(direction) => self.scroll(direction, 1),
            Response::Back => return Transition::Pop,
            _ => {}
        }
        Transition::Stay
    }
}

fn moved(row: usize, direction: Direction, rows: usize) -> usize {
    match direction {
        Direction::Back => row.saturating_sub(rows),
        Direction::Forward => row + rows,
    }
}

impl Screen for HistoryScreen {
    fn view(&self, services: &Services) -> View {
        let mut hints = vec![hints::choose()];
        match self.selected_row() {
            Some(_) => {
                hints.extend([hints::hint("Left/Right", "page", None), watch::hint(services)])
            }
            None => hints.push(hints::change()),
        }
        hints.push(hints::escape("back", services));
        View {
            panel: Some(self.menu(services).panel(&self.cursor, services)),
            hints,
            ..View::default()
        }
    }

    fn take(&mut self, intent: Intent, services: &mut Services) -> Transition {
        match intent {
            Intent::Menu(MenuMove::Cursor(direction)) => self.move_cursor(direction),
            Intent::Menu(MenuMove::Step(direction)) if self.selected_row().is_some() => {
                self.turn_page(direction);
            }
            Intent::Page(direction) => self.turn_page(direction),
            _ => return self.respond(intent, services),
        }
        Transition::Stay
    }
}
