//! A finished game's stats in full.

use tetris_core::Micros;

use super::hints;
use super::menu::{Menu, PlainMenu};
use super::replay::ReplayScreen;
use super::screen::Transition;
use super::services::Services;
use crate::base::Error;
use crate::mode::Plan;
use crate::play::{ME, MatchStats, RecordedGame, Round};
use crate::present::results::{Places, TextTable, details, rates};
use crate::view::{Chart, Part, Tone};

const ROUNDS_AT_ONCE: usize = 5;
const PLACES_AT_ONCE: usize = 8;
const TERMS: &str =
    "PPS is pieces a second, KPP keys a piece, and a fault a piece that took extra keys.";

pub(super) struct DetailsMenu {
    plan: Plan,
    /// Each on its own.
    rounds: Vec<MatchStats>,
    whole: MatchStats,
    splits: Option<TextTable>,
    pace: Option<Chart>,
    classic: Option<(TextTable, String)>,
    /// With the seed.
    feats: String,
    places: Option<Places>,
    /// In a room, this is also the way to the match's replay.
    replay: Option<RecordedGame>,
    /// For somebody who only watched, the first seat is not "You".
    my_name: String,
    /// Of the rounds or the places, from 0.
    first_shown: usize,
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
            classic: details::of_a_classic_game(&game.plan, &played.last),
            feats: details::feats(&game.plan, &played.last),
            places: Places::suit(&game.plan)
                .then(|| Places::of(game, &played.last, &played.stats())),
            replay: None,
            my_name: "You".to_owned(),
            first_shown: 0,
        })
    }

    pub(super) fn of_a_room(game: RecordedGame, has_played: bool) -> Result<Self, Error> {
        let mut details = Self::new(&game, &[])?;
        if !has_played {
            details.my_name = game.plan.name_of(ME);
            details.places = Some(game.play().map(|it| Places::of(&game, &it.last, &it.stats()))?);
        }
        Ok(Self { replay: Some(game), ..details })
    }
}

impl PlainMenu for DetailsMenu {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let mut menu = Menu::<Self>::new("Stats");
        let first = self.first_shown;
        if let Some(places) = &self.places {
            let table =
                places.full_table(&self.plan, &self.whole, first, PLACES_AT_ONCE, &self.my_name);
            menu.text_table(table.header, table.rows);
            menu.text(rates::OF_PLACES, Tone::Quiet);
        } else if self.plan.is_a_match() {
            let shown = (1..).zip(&self.rounds).skip(first).take(ROUNDS_AT_ONCE);
            let table = details::rounds(&self.plan, shown, &self.whole);
            menu.text_table(table.header, table.rows);
            menu.text(format!("{} {}", rates::EXPLANATION, self.feats), Tone::Quiet);
        } else {
            let whole = details::of_a_solo_game(&self.whole);
            menu.text_table(whole.header, whole.rows);
            menu.text(format!("{} {TERMS}", self.feats).trim_start(), Tone::Quiet);
            if let Some(splits) = self.splits.clone() {
                menu.text_table(splits.header, splits.rows);
            }
            // Gravity sets the pace of such a game, so these take the place of its chart.
            if let Some((table, counts)) = self.classic.clone() {
                menu.text_table(table.header, table.rows);
                menu.text(counts, Tone::Quiet);
            } else if let Some(pace) = self.pace.clone() {
                menu.part(Part::Chart(pace));
            }
        }
        let (label, count, at_once) = match &self.places {
            Some(places) => ("Places", places.count(), PLACES_AT_ONCE),
            None => ("Rounds", self.rounds.len(), ROUNDS_AT_ONCE),
        };
        if count > at_once {
            // The table keeps its height, so that the rows under it keep their places.
            let range = format!("{} to {} of {count}", first + 1, first + at_once);
            menu.stepper(label, range, move |details, direction, _| {
                details.first_shown = direction.index_beside(first, count - at_once + 1);
            });
        }
        if self.replay.is_some() {
            menu.button("Watch replay", |details, services| match details.replay.clone() {
                Some(game) => ReplayScreen::new(game, services).map(Transition::push),
                None => Ok(Transition::Stay),
            });
        }
        menu.back();
        menu.set_hints(hints::of_menu(false, services));
        menu
    }
}
