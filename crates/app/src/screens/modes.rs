//! Play: a card for each mode that one plays alone, and its rules, level and length.

use super::cards;
use super::menu::{Menu, PlainMenu};
use super::rules::RulesMenu;
use super::services::Services;
use super::steppers::Stepper;
use crate::mode::Mode;

#[derive(Default)]
pub(super) struct ModesMenu {
    /// One for each card.
    bests: Vec<String>,
}

fn kinds() -> impl Iterator<Item = &'static Mode> {
    Mode::kinds().filter(|mode| !mode.is_versus())
}

impl PlainMenu for ModesMenu {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let choice = services.choice.alone();
        let last = kinds().find(|kind| kind.name == services.choice.mode.kind);
        let mut menu = Menu::<Self>::new("Play");
        for (kind, best) in kinds().zip(&self.bests) {
            cards::add_mode(&mut menu, choice.length_of(kind))
                .with_value(best)
                .default_if(kind == last.unwrap_or(Mode::usual()));
        }
        menu.gap();
        menu.submenu("Rules", RulesMenu::default()).with_value(choice.rules.name());
        let lengths = kinds().filter(|kind| kind.goal.length().is_some()).map(Stepper::LengthOf);
        for stepper in [Stepper::Level].into_iter().chain(lengths) {
            stepper.add_to(&mut menu, choice, |modes, choice, services| {
                services.set_choice(choice);
                modes.load(services);
            });
        }
        menu.back();
        menu
    }

    fn load(&mut self, services: &mut Services) {
        let choice = services.choice;
        let choices = kinds().map(|kind| choice.with_mode(choice.length_of(kind)));
        self.bests = cards::bests(choices, services);
    }
}
