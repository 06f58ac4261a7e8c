//! Play: choose a game, see its few options, and start.

mod card;
mod custom;
mod options;

use tetris_core::Rules;

pub(super) use self::card::{Card, copy_daily_result};
use self::custom::CustomMenu;
use self::options::OptionsMenu;
use super::menu::{Menu, PlainMenu};
use super::screen::Transition;
use super::services::Services;
use crate::base::words;
use crate::library::ListedGame;
use crate::mode::{Choice, Mode, RuleSet, Source};
use crate::view::Preview;

#[derive(Default)]
pub(super) struct GamesMenu {
    cards: Vec<Card>,
}

/// The five tutorial rule sets.
#[derive(Default)]
struct TutorialsMenu {
    cards: Vec<Card>,
}

/// Under other rules than the modern ones, a game is an endless marathon until it is changed.
fn under(rules: &'static Rules, last: Choice) -> Choice {
    let keeps_its_mode = last.rules == rules && last.offers_rules();
    last.with_rules(rules).with_mode(if keeps_its_mode { last.mode } else { Mode::usual() })
}

fn card_of_rules(set: &'static RuleSet, listing: &[ListedGame], services: &mut Services) -> Card {
    let card = Card::among(listing, under(set.rules, services.choice), services);
    let name = words::capitalised(set.rules.name());
    Card { name, picture: set.picture, description: set.description, ..card }
}

fn add_cards<S: 'static>(menu: &mut Menu<S>, cards: &[Card], last: Choice) {
    for card in cards {
        let opened = card.clone();
        let row = menu.button(&card.name, |_, _| match opened.choice.mode.source {
            Source::Custom => Transition::push_menu(CustomMenu),
            Source::Chosen | Source::Daily => Transition::push_menu(OptionsMenu::new(opened)),
        });
        let is_the_last = card.choice.plan().rules == last.plan().rules
            && card.choice.mode.kind == last.mode.kind;
        card.show_on(row).default_if(is_the_last);
    }
}

impl PlainMenu for GamesMenu {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let mut menu = Menu::new("Play");
        add_cards(&mut menu, &self.cards, services.choice);
        let last_tutorial =
            RuleSet::of_tutorials().find(|set| set.rules == services.choice.plan().rules);
        menu.submenu("Five simple games", TutorialsMenu::default())
            .card(RuleSet::of(Rules::TEXTBOOK).picture, "From five Tetris tutorials")
            .default_if(last_tutorial.is_some());
        menu.gap();
        menu.back();
        menu.set_preview(Preview::of_words("Play", "Choose a game to see what it is."));
        menu
    }

    fn load(&mut self, services: &mut Services) {
        let modern = services.choice.with_rules(Rules::MODERN);
        let kinds = Mode::kinds().filter(|kind| !kind.is_versus());
        let listing = services.library.listing();
        let card = |kind| Card::among(&listing, modern.with_mode(modern.length_of(kind)), services);
        self.cards = kinds.map(card).collect();
        // Before the custom game, which is the last of the modes.
        let classic = card_of_rules(RuleSet::of(Rules::CLASSIC), &listing, services);
        self.cards.insert(self.cards.len() - 1, classic);
    }
}

impl PlainMenu for TutorialsMenu {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let mut menu = Menu::new("Five simple games");
        add_cards(&mut menu, &self.cards, services.choice);
        menu.gap();
        menu.back();
        let about = "Each plays by the rules of one programming tutorial.";
        menu.set_preview(Preview::of_words("Five simple games", about));
        menu
    }

    fn load(&mut self, services: &mut Services) {
        let listing = services.library.listing();
        self.cards =
            RuleSet::of_tutorials().map(|set| card_of_rules(set, &listing, services)).collect();
    }
}
