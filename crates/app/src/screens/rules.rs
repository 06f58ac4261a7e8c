//! A card for each rule set.

use super::cards;
use super::menu::{Menu, PlainMenu};
use super::screen::Transition;
use super::services::Services;
use crate::base::words;
use crate::mode::RuleSet;
use crate::view::Tone;

#[derive(Default)]
pub(super) struct RulesMenu {
    /// One for each card, in the chosen mode.
    bests: Vec<String>,
}

impl PlainMenu for RulesMenu {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let choice = services.choice.alone();
        let mut menu = Menu::new("Rules");
        for (set, best) in RuleSet::all().zip(&self.bests) {
            let row = menu.button(words::capitalised(set.rules.name()), move |_, services| {
                services.set_choice(choice.with_rules(set.rules));
                Transition::Pop
            });
            row.card(set.picture, set.description).with_value(best);
            row.default_if(set.rules.name() == choice.rules.name());
        }
        menu.gap();
        menu.back();
        if self.bests.iter().any(|best| !best.is_empty()) {
            let mode = choice.mode.title().to_lowercase();
            menu.text(format!("These are your bests in {mode}."), Tone::Quiet);
        }
        menu
    }

    fn load(&mut self, services: &mut Services) {
        let choice = services.choice.alone();
        self.bests = cards::bests(RuleSet::all().map(|set| choice.with_rules(set.rules)), services);
    }
}
