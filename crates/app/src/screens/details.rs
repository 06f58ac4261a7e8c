//! A finished game's figures in full.

use tetris_core::Micros;

use super::hints;
use super::menu::{Cursor, Menu, Response, Row};
use super::screen::{Screen, Transition};
use super::services::Services;
use crate::base::{Direction, Error};
use crate::controls::Intent;
use crate::mode::{Mode, Plan};
use crate::play::{MatchStats, RecordedGame, Round};
use crate::present::results::{TextTable, details, rates};
use crate::view::{Chart, Tone, View};

const ROUNDS_AT_ONCE: usize = 5;

#[derive(Clone, Copy, PartialEq, Hash)]
enum Item {
    Rounds,
    Back,
}

pub(super) struct DetailsScreen {
    plan: Plan,
    /// Each on its own.
    rounds: Vec<MatchStats>,
    whole: MatchStats,
    splits: Option<TextTable>,
    pace: Option<Chart>,
    /// From 0.
    first_round_shown: usize,
    cursor: Cursor<Item>,
}

/// What the screen is called for a mode.
pub(super) fn title(mode: &Mode) -> &'static str {
    if mode.is_a_match() {
        "Round by round"
    } else if mode.is_a_sprint() {
        "Splits and pace"
    } else {
        "Figures and pace"
    }
}

impl DetailsScreen {
    pub(super) fn new(game: &RecordedGame, best_splits: &[Micros]) -> Result<Self, Error> {
        let mut rounds = Vec::new();
        let played =
            game.play_and_visit(|round: &Round| rounds.push(MatchStats::default().with(round)))?;
        Ok(Self {
            plan: game.plan.clone(),
            rounds,
            whole: played.stats(),
            splits: details::splits(&played.last, best_splits),
            pace: details::pace(&played.last),
            first_round_shown: 0,
            cursor: Cursor::default(),
        })
    }

    fn menu(&self) -> Menu<Item> {
        let mut menu = Menu::new(title(self.plan.mode));
        let mut rows = Vec::new();
        if self.plan.mode.is_a_match() {
            let numbered = (1..).zip(&self.rounds);
            let shown = numbered.skip(self.first_round_shown).take(ROUNDS_AT_ONCE);
            add(&mut menu, details::rounds(&self.plan, shown, &self.whole));
            menu.add_text(rates::EXPLANATION, Tone::Quiet);
        } else {
            add(&mut menu, details::of_a_solo_game(&self.whole));
            if let Some(splits) = self.splits.clone() {
                add(&mut menu, splits);
            }
            if let Some(pace) = self.pace.clone() {
                menu.add_chart(pace);
            }
        }
        if self.rounds.len() > ROUNDS_AT_ONCE {
            let first = self.first_round_shown;
            let range =
                format!("{} to {} of {}", first + 1, first + ROUNDS_AT_ONCE, self.rounds.len());
            rows.push(Row::stepper(Item::Rounds, "Rounds", range));
        }
        rows.push(Row::button(Item::Back, "Back"));
        menu.add_rows(rows);
        menu
    }

    /// The table keeps its height, so that the rows under it keep their places.
    fn scroll(&mut self, direction: Direction) {
        let places = self.rounds.len() - ROUNDS_AT_ONCE + 1;
        self.first_round_shown = direction.index_beside(self.first_round_shown, places);
    }
}

fn add(menu: &mut Menu<Item>, figures: TextTable) {
    menu.add_figures(figures.header, figures.rows);
}

impl Screen for DetailsScreen {
    fn view(&self, services: &Services) -> View {
        View {
            panel: Some(self.menu().panel(&self.cursor, services)),
            hints: hints::of_buttons(services),
            ..View::default()
        }
    }

    fn take(&mut self, intent: Intent, _: &mut Services) -> Transition {
        match self.menu().respond(&mut self.cursor, intent) {
            Response::Stepped(Item::Rounds, direction) => {
                self.scroll(direction);
                Transition::Stay
            }
            Response::Chosen(Item::Back) | Response::Back => Transition::Pop,
            _ => Transition::Stay,
        }
    }
}
