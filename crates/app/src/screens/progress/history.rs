//! Every game of a category, the latest first. Only a screenful is ever in the view.

use std::ops::Range;
use std::rc::Rc;

use super::watch;
use crate::base::{Direction, Key};
use crate::controls::{Intent, MenuMove};
use crate::library::History;
use crate::mode::Mode;
use crate::present::past_games;
use crate::screens::hints;
use crate::screens::menu::{Cursor, Menu, RowEvent};
use crate::screens::screen::{IntoTransition, Screen, Transition};
use crate::screens::services::Services;
use crate::view::{Tone, View};

/// The games in the view. So many fit a window or a phone along with the columns' names.
const PAGE: usize = 10;

pub(super) struct HistoryScreen {
    title: String,
    mode: &'static Mode,
    history: Rc<History>,
    shows_abandoned: bool,
    /// The whole list, as indices into the history.
    rows: Vec<usize>,
    /// The first row in the view.
    top: usize,
    /// The row that the cursor is on. With none, it is on Abandoned, above the list.
    selected: Option<usize>,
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
            selected: None,
        };
        screen.list();
        screen.selected = (!screen.rows.is_empty()).then_some(0);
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

    fn menu(&self, services: &Services) -> Menu<Self> {
        let mut menu = Menu::new(&self.title);
        let state = if self.shows_abandoned { "shown" } else { "hidden" };
        let state = format!("{} {state}", self.history.stats.abandoned);
        menu.row("Abandoned", Self::take_on_abandoned).with_value(state).with_arrows(true);
        let mut hints = vec![hints::choose()];
        if self.selected.is_some() {
            hints.push(hints::left_right("page"));
            hints.push(hints::of_menu_key(Key::Enter, "watch", services));
        } else {
            hints.push(hints::left_right("change"));
        }
        hints.push(hints::escape("back", services));
        menu.set_hints(hints);
        if self.rows.is_empty() {
            menu.text("No finished games yet.", Tone::Quiet);
            return menu;
        }
        let Range { start, end } = self.in_view();
        menu.table(&past_games::header("Game", self.mode));
        menu.scroll_with([start, self.rows.len() - end], |list, way| list.scroll(way, 1));
        for row in start..end {
            let (index, games) = (self.rows[row], &self.history.games);
            let label = format!("{} {}", index + 1, past_games::remark(&games[index]));
            let label = label.trim_end().to_owned();
            let cells = past_games::cells(label, &games[index].entry, services.date());
            menu.table_row(cells, move |list, event, services| {
                list.take_on_game(row, event, services)
            })
            .for_item(index as u64)
            .default_if(self.selected == Some(row));
        }
        menu.text(format!("{} to {end} of {}", start + 1, self.rows.len()), Tone::Quiet);
        menu
    }

    fn take_on_abandoned(&mut self, event: RowEvent, _: &mut Services) {
        self.selected = None;
        if event.step().is_some() {
            self.shows_abandoned = !self.shows_abandoned;
            self.list();
        }
    }

    fn take_on_game(&mut self, row: usize, event: RowEvent, services: &mut Services) -> Transition {
        self.selected = Some(row);
        if event.chooses() {
            let game = &self.history.games[self.rows[row]];
            return watch(&game.entry, services).into_transition(services);
        }
        Transition::Stay
    }

    /// Brings a row into view, and puts the cursor on it.
    fn go_to(&mut self, row: usize) {
        self.top = self.top.clamp((row + 1).saturating_sub(PAGE), row);
        self.selected = Some(row);
    }

    /// The cursor goes round, through the row above the list.
    fn move_cursor(&mut self, direction: Direction) {
        let stop = self.selected.map_or(0, |row| row + 1);
        match direction.index_beside(stop, self.rows.len() + 1) {
            0 => (self.top, self.selected) = (0, None),
            stop => self.go_to(stop - 1),
        }
    }

    fn turn_page(&mut self, direction: Direction) {
        let Some(last) = self.rows.len().checked_sub(1) else { return };
        let row = moved(self.selected.unwrap_or(self.top), direction, PAGE).min(last);
        self.scroll(direction, PAGE);
        self.go_to(row);
    }

    /// The cursor stays on its game for as long as that is in view.
    fn scroll(&mut self, direction: Direction, rows: usize) {
        self.top = moved(self.top, direction, rows).min(self.rows.len().saturating_sub(PAGE));
        if let Some(row) = self.selected {
            self.go_to(row.clamp(self.top, self.in_view().end - 1));
        }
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
        self.menu(services).view(Cursor::default(), services)
    }

    fn handle_intent(&mut self, intent: Intent, services: &mut Services) -> Transition {
        match intent {
            Intent::Menu(MenuMove::Cursor(direction)) => self.move_cursor(direction),
            Intent::Menu(MenuMove::Step(direction)) if self.selected.is_some() => {
                self.turn_page(direction);
            }
            Intent::Page(direction) => self.turn_page(direction),
            _ => {
                return self
                    .menu(services)
                    .respond(&mut Cursor::default(), intent)
                    .run(self, services);
            }
        }
        Transition::Stay
    }
}
