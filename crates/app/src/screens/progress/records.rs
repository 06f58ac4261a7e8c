//! How one kind of game has gone: its chart, its averages, its bests and its totals.

use std::rc::Rc;

use tetris_core::Micros;

use super::bests::BestsMenu;
use super::history::HistoryScreen;
use crate::base::MILLISECOND;
use crate::controls::Intent;
use crate::library::{AllGames, Category, Entry, History, Measure, Scan};
use crate::mode::{Choice, Ranking};
use crate::present::trends;
use crate::screens::menu::{Cursor, Menu};
use crate::screens::screen::{Answer, Screen, Transition};
use crate::screens::services::Services;
use crate::screens::steppers::Stepper;
use crate::view::{Chart, Part, View};

const STEPPERS: [Stepper; 4] = [Stepper::Mode, Stepper::Length, Stepper::Rules, Stepper::Level];
/// What a panel has room for beside "History". Five times of over an hour take more.
const LONGEST_DESCRIPTION: usize = 61;

/// So many fit. With more, the row that turns their pages takes the place of one.
const MOST_TRENDS: usize = 3;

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
    /// Which few of them show, from 0.
    page: usize,
    /// Which of those the chart shows: the one that the cursor is on, or else the first.
    charted: usize,
    cursor: Cursor,
}

impl RecordsScreen {
    pub(super) fn new(choice: Choice) -> Self {
        Self {
            choice: Choice { race: None, ..choice },
            scan: Scan::default(),
            games: AllGames::default(),
            history: Rc::default(),
            bests: Vec::new(),
            trends: Vec::new(),
            page: 0,
            charted: 0,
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
        self.trends = Measure::of(category).into_iter().map(trend).collect();
        self.page = self.page.min(self.pages().len() - 1);
    }

    fn pages(&self) -> Vec<&[Trend]> {
        self.trends.chunks(MOST_TRENDS - usize::from(self.trends.len() > MOST_TRENDS)).collect()
    }

    /// For a category with no games, if another has some.
    fn where_to_look(&self, category: Category) -> Option<String> {
        if let Some(level) = self.games.latest_level(category) {
            return Some(format!("No games from this level. Try level {level}."));
        }
        let Category { mode, rules, .. } = self.games.latest_category()?;
        Some(format!("No games of this kind. Try {}, {rules}.", mode.title().to_lowercase()))
    }

    fn menu(&self) -> Menu<Self> {
        let mut menu = Menu::<Self>::new("Records");
        for stepper in STEPPERS {
            stepper.add_to(&mut menu, self.choice, Self::set_choice);
        }
        if let Some(percent) = self.scan.percent_read() {
            menu.part(Part::Chart(Chart::empty(format!("Reading your games: {percent}%"))));
            return menu;
        }
        let pages = self.pages();
        let (shown, count) = (pages[self.page], pages.len());
        menu.part(Part::Chart(shown[self.charted].chart.clone()));
        menu.table(&trends::HEADER);
        for (index, trend) in shown.iter().enumerate() {
            menu.table_row(trend.cells.clone(), move |records, _, _| records.charted = index);
        }
        if count > 1 {
            menu.stepper(
                "Trends",
                format!("{} of {count}", self.page + 1),
                move |records, way, _| {
                    records.page = way.index_beside(records.page, count);
                },
            );
        }
        if self.choice.mode.is_versus() {
            let wins = trends::wins(self.history.stats);
            menu.button("Wins", |records, _| records.open_history()).described(wins);
        } else {
            menu.button("Bests", |records, _| records.open_bests()).described(self.best_results());
        }
        let totals = trends::totals(self.history.stats);
        menu.button("History", |records, _| records.open_history()).described(totals);
        menu
    }

    fn set_choice(&mut self, choice: Choice, services: &mut Services) {
        self.choice = choice;
        if !self.is_reading() {
            self.show_choice(services);
        }
    }

    /// As many as fit in a row, the best first.
    fn best_results(&self) -> String {
        let mode = self.choice.mode;
        let merits = self.bests.iter().filter_map(|entry| entry.name.merit);
        let mut merits: Vec<String> = merits.map(|merit| mode.ranking.words(merit)).collect();
        while merits.join(", ").len() > LONGEST_DESCRIPTION {
            merits.pop();
        }
        if merits.is_empty() { "None yet".to_owned() } else { merits.join(", ") }
    }

    fn open_bests(&self) -> Transition {
        let plan = self.choice.plan();
        let bests = self.bests.clone();
        Transition::push_menu(BestsMenu { name: plan.name_with_level(), mode: plan.mode, bests })
    }

    fn open_history(&self) -> Transition {
        let plan = self.choice.plan();
        let name = if plan.mode.ranking == Ranking::Unranked {
            plan.mode.title()
        } else {
            plan.name_with_level()
        };
        Transition::push(HistoryScreen::new(&name, plan.mode, Rc::clone(&self.history)))
    }
}

impl Screen for RecordsScreen {
    fn view(&self, services: &Services) -> View {
        View { is_live: !self.scan.is_done(), ..self.menu().view(self.cursor, services) }
    }

    fn handle_intent(&mut self, intent: Intent, services: &mut Services) -> Transition {
        let before = self.cursor;
        let response = self.menu().respond(&mut self.cursor, intent);
        if self.cursor != before {
            self.charted = 0;
        }
        response.run(self, services)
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
    fn pass_time(&mut self, time: Micros, services: &mut Services) -> Transition {
        if time > 0 && !self.scan.is_done() {
            self.scan(false, services);
        }
        Transition::Stay
    }

    fn wake_in(&self, _: &Services) -> Option<Micros> {
        (!self.scan.is_done()).then_some(MILLISECOND)
    }
}
