//! How one kind of game has gone: its chart, its averages, its bests and its totals.

use std::rc::Rc;

use tetris_core::Micros;

use super::bests::BestsScreen;
use super::history::HistoryScreen;
use crate::base::MILLISECOND;
use crate::controls::Intent;
use crate::library::{AllGames, Category, Entry, History, Measure, Scan};
use crate::mode::Choice;
use crate::present::trends;
use crate::screens::hints;
use crate::screens::menu::{Cursor, Menu, Response, Row};
use crate::screens::screen::{Answer, Screen, Transition};
use crate::screens::services::Services;
use crate::screens::steppers::Stepper;
use crate::view::{Chart, View};

const STEPPERS: [Stepper; 4] = [Stepper::Mode, Stepper::Length, Stepper::Rules, Stepper::Level];
/// What a panel has room for beside "History". Five times of over an hour take more.
const LONGEST_DESCRIPTION: usize = 61;

#[derive(Clone, Copy, PartialEq, Hash)]
enum Item {
    Stepper(Stepper),
    /// The chart shows it while the cursor is on it. An index into the trends.
    Trend(usize),
    /// In a match, which has none, the wins.
    Bests,
    History,
}

/// One measure, ready to show.
struct Trend {
    chart: Chart,
    cells: Vec<String>,
}

pub(super) struct RecordsScreen {
    /// The kind of game that it shows.
    choice: Choice,
    scan: Scan,
    games: AllGames,
    history: Rc<History>,
    bests: Vec<Entry>,
    trends: Vec<Trend>,
    cursor: Cursor<Item>,
}

impl RecordsScreen {
    pub(super) fn new(choice: Choice) -> Self {
        Self {
            choice,
            scan: Scan::default(),
            games: AllGames::default(),
            history: Rc::default(),
            bests: Vec::new(),
            trends: Vec::new(),
            cursor: Cursor::default(),
        }
    }

    /// One slice. The games are shown once all are known, and again once all are confirmed.
    fn scan(&mut self, is_new: bool, services: &mut Services) {
        let was_reading = is_new || self.is_reading();
        self.scan.work(&mut services.library);
        if !self.is_reading() && (was_reading || self.scan.is_done()) {
            self.games = AllGames::of(&mut services.library);
            self.show_choice(services);
        }
        if self.scan.is_done() {
            services.library.store_cache();
        }
    }

    fn is_reading(&self) -> bool {
        self.scan.percent_read().is_some()
    }

    fn show_choice(&mut self, services: &mut Services) {
        let category = Category::of(&self.choice.plan());
        self.bests = self.games.bests(category, &mut services.library);
        self.history = Rc::new(self.games.history(category));
        let elsewhere =
            self.history.games.is_empty().then(|| self.where_to_look(category)).flatten();
        let trend = |measure: Measure| Trend {
            chart: match &elsewhere {
                Some(advice) => Chart::empty(advice),
                None => trends::chart(&self.history, measure, services.date()),
            },
            cells: trends::cells(&self.history, measure),
        };
        self.trends = Measure::of(category.mode).map(trend).into();
    }

    /// For a category with no games, if another has some.
    fn where_to_look(&self, category: Category) -> Option<String> {
        if let Some(level) = self.games.latest_level(category) {
            return Some(format!("No games from this level. Try level {level}."));
        }
        let Category { mode, rules, .. } = self.games.latest_category()?;
        Some(format!("No games of this kind. Try {}, {rules}.", mode.title().to_lowercase()))
    }

    fn menu(&self) -> Menu<Item> {
        let mut menu = Menu::new("Records");
        menu.add_rows(STEPPERS.map(|it| it.row(Item::Stepper(it), self.choice)).into());
        if let Some(percent) = self.scan.percent_read() {
            menu.add_chart(Chart::empty(format!("Reading your games: {percent}%")));
            return menu;
        }
        let charted = if let Some(&Item::Trend(index)) = self.cursor.name() { index } else { 0 };
        menu.add_chart(self.trends[charted].chart.clone());
        let row = |(index, trend): (usize, &Trend)| (Item::Trend(index), trend.cells.clone());
        menu.add_table(&trends::HEADER, self.trends.iter().enumerate().map(row).collect());
        let totals = trends::totals(self.history.stats);
        menu.add_rows(vec![
            self.bests_row(),
            Row::button(Item::History, "History").described(totals),
        ]);
        menu
    }

    fn bests_row(&self) -> Row<Item> {
        let mode = self.choice.mode;
        if mode.is_a_match() {
            return Row::button(Item::Bests, "Wins").described(trends::wins(self.history.stats));
        }
        let merits = self.bests.iter().filter_map(|entry| entry.name.merit);
        let mut merits: Vec<String> = merits.map(|merit| mode.ranking.words(merit)).collect();
        while merits.join(", ").len() > LONGEST_DESCRIPTION {
            merits.pop();
        }
        let merits = if merits.is_empty() { "None yet".to_owned() } else { merits.join(", ") };
        Row::button(Item::Bests, "Bests").described(merits)
    }

    fn open(&self, item: Item) -> Transition {
        let plan = self.choice.plan();
        let name = if plan.mode.is_a_match() { plan.mode.title() } else { plan.name() };
        match item {
            Item::Bests if !plan.mode.is_a_match() => {
                Transition::push(BestsScreen::new(&name, plan.mode, self.bests.clone()))
            }
            Item::Bests | Item::History => {
                Transition::push(HistoryScreen::new(&name, plan.mode, Rc::clone(&self.history)))
            }
            Item::Stepper(_) | Item::Trend(_) => Transition::Stay,
        }
    }
}

impl Screen for RecordsScreen {
    fn view(&self, services: &Services) -> View {
        View {
            panel: Some(self.menu().panel(&self.cursor, services)),
            hints: hints::of_submenu(services),
            is_live: !self.scan.is_done(),
            ..View::default()
        }
    }

    fn take(&mut self, intent: Intent, services: &mut Services) -> Transition {
        match self.menu().respond(&mut self.cursor, intent) {
            Response::Chosen(item) => self.open(item),
            Response::Stepped(Item::Stepper(stepper), direction) => {
                self.choice = stepper.step(self.choice, direction);
                if !self.is_reading() {
                    self.show_choice(services);
                }
                Transition::Stay
            }
            Response::Back => Transition::Pop,
            _ => Transition::Stay,
        }
    }

    /// Also on the way back, since another launch may have been playing.
    fn enter(&mut self, _: Option<Answer>, services: &mut Services) -> Transition {
        self.scan = Scan::new(&mut services.library);
        self.scan(true, services);
        Transition::Stay
    }

    fn close(&mut self, services: &mut Services) {
        if !self.scan.is_done() {
            services.library.store_cache();
        }
    }

    /// The scan needs the library, so it is done here, but never for an input that took no time.
    fn pass(&mut self, time: Micros, services: &mut Services) -> Transition {
        if time > 0 && !self.scan.is_done() {
            self.scan(false, services);
        }
        Transition::Stay
    }

    fn wait(&self, _: &Services) -> Option<Micros> {
        (!self.scan.is_done()).then_some(MILLISECOND)
    }
}
