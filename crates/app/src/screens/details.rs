//! A finished game's stats in full.

use tetris_core::Micros;

use super::hints;
use super::menu::{Menu, PlainMenu};
use super::services::Services;
use crate::base::Error;
use crate::mode::{Mode, Plan};
use crate::play::{MatchStats, RecordedGame, Round};
use crate::present::results::{TextTable, details, rates};
use crate::view::{Chart, Part, Tone};

const ROUNDS_AT_ONCE: usize = 5;

pub(super) struct DetailsMenu {
    plan: Plan,
    /// Each on its own.
    rounds: Vec<MatchStats>,
    whole: MatchStats,
    splits: Option<TextTable>,
    pace: Option<Chart>,
    /// From 0.
    first_round_shown: usize,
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

impl DetailsMenu {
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
        })
    }
}

impl PlainMenu for DetailsMenu {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let mut menu = Menu::<Self>::new(title(self.plan.mode));
        let first = self.first_round_shown;
        if self.plan.mode.is_a_match() {
            let shown = (1..).zip(&self.rounds).skip(first).take(ROUNDS_AT_ONCE);
            let table = details::rounds(&self.plan, shown, &self.whole);
            menu.text_table(table.header, table.rows);
            menu.text(rates::EXPLANATION, Tone::Quiet);
        } else {
            let whole = details::of_a_solo_game(&self.whole);
            for table in [whole].into_iter().chain(self.splits.clone()) {
                menu.text_table(table.header, table.rows);
            }
            if let Some(pace) = self.pace.clone() {
                menu.part(Part::Chart(pace));
            }
        }
        let count = self.rounds.len();
        if count > ROUNDS_AT_ONCE {
            // The table keeps its height, so that the rows under it keep their places.
            let range = format!("{} to {} of {count}", first + 1, first + ROUNDS_AT_ONCE);
            menu.stepper("Rounds", range, move |details, direction, _| {
                let places = count - ROUNDS_AT_ONCE + 1;
                details.first_round_shown = direction.index_beside(first, places);
            });
        }
        menu.back();
        menu.set_hints(hints::of_menu(false, services));
        menu
    }
}
