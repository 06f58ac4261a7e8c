//! One game's few options, under its Start.

use tetris_bot::Engine;
use tetris_core::Rules;

use super::card::{Card, copy_daily_result};
use crate::base::words;
use crate::mode::{Choice, RuleSet};
use crate::screens::hands::HandsMenu;
use crate::screens::menu::{Menu, PlainMenu};
use crate::screens::services::Services;
use crate::screens::start;
use crate::screens::steppers::Stepper;
use crate::view::{RowKind, Tone};

pub(super) struct OptionsMenu {
    card: Card,
}

impl OptionsMenu {
    pub(super) fn new(card: Card) -> Self {
        Self { card }
    }

    /// Its levels and lengths are remembered at once. It becomes the last game only when it starts.
    fn set_choice(&mut self, choice: Choice, services: &mut Services) {
        let mut remembered = Choice { levels: choice.levels, ..services.choice };
        if choice.rules == Rules::MODERN {
            remembered = remembered.with_length(choice.mode);
        }
        services.set_choice(remembered);
        let Card { name, picture, description, .. } = self.card.clone();
        let card = Card::new(choice, services);
        let is_a_mode = choice.rules == Rules::MODERN;
        self.card = if is_a_mode { card } else { Card { name, picture, description, ..card } };
    }

    fn add_level_grid(&self, menu: &mut Menu<Self>) {
        let choice = self.card.choice;
        menu.text("Or start at once on a level:", Tone::Quiet);
        menu.grid();
        for level in choice.rules.start_levels() {
            menu.table_button(vec![level.to_string()], move |_, services| {
                start::chosen_game(choice.with_level(level), services)
            });
        }
    }

    /// The player's best, and what to aim for next.
    fn standing(&self) -> String {
        let best = Some(self.card.best_in_words()).filter(|best| !best.is_empty());
        let best = best.map(|best| format!("{}.", words::capitalised(&best)));
        let notes = self.card.notes().into_iter().map(|(note, _)| note);
        best.into_iter().chain(notes).collect::<Vec<_>>().join(" ")
    }
}

impl PlainMenu for OptionsMenu {
    fn menu(&self, _: &Services) -> Menu<Self> {
        let choice = self.card.choice;
        let has_a_grid = choice.offers_levels() && RuleSet::of(choice.rules).has_a_level_grid;
        let mut menu = Menu::<Self>::new(&self.card.name);
        let start = menu.button("Start", move |_, services| start::chosen_game(choice, services));
        start.of_kind(RowKind::Main);
        if has_a_grid {
            start.with_value(format!("level {}", choice.level()));
        }
        let picks_its_mode = choice.offers_rules() && choice.rules != Rules::MODERN;
        for (stepper, is_offered) in [
            (Stepper::SoloMode, picks_its_mode),
            (Stepper::Length, !picks_its_mode && choice.mode.lengths().len() > 1),
            (Stepper::Level, choice.offers_levels() && !has_a_grid),
        ] {
            if is_offered {
                stepper.add_to(&mut menu, choice, Self::set_choice);
            }
        }
        if Engine::of(choice.rules).has_hands() {
            menu.submenu("Your hands", HandsMenu::default());
        }
        if self.card.daily.as_ref().is_some_and(|daily| daily.first_try.is_some()) {
            menu.button("Copy result", |_, services| copy_daily_result(services));
        }
        if has_a_grid {
            self.add_level_grid(&mut menu);
        }
        menu.back();
        if let Some(daily) = &self.card.daily {
            let rule = match daily.first_try {
                None => "Your first try today is ranked. A new deal comes at midnight UTC.",
                Some(_) => "You have played today. Further tries are practice.",
            };
            menu.text(rule, Tone::Plain);
        }
        menu.text(self.standing(), Tone::Quiet);
        menu.set_preview(self.card.preview());
        menu
    }
}
