//! The first menu.

use super::help::HelpScreen;
use std::rc::Rc;

use super::menu::{Menu, PlainMenu};
use super::modes::ModesMenu;
use super::progress::ProgressMenu;
use super::screen::Transition;
use super::services::Services;
use super::settings::SettingsMenu;
use super::train::TrainMenu;
use super::versus::VersusMenu;
use super::{hints, start};
use crate::base::words;
use crate::controls::Players;
use crate::library::{Save, saves};
use crate::mode::Choice;
use crate::view::{ScreenKind, View};

#[derive(Default)]
pub(super) struct TitleMenu {
    latest_save: Option<Rc<Save>>,
}

/// The last choice, as far as it can be played now.
fn quick_choice(services: &Services) -> Choice {
    let can_seat_friends = services.abilities.can_seat_friends();
    let is_between_friends = services.choice.is_between_friends && can_seat_friends;
    Choice { is_between_friends, ..services.choice }
}

/// `Sprint, modern, level 3`, or `Versus Bot 2`.
fn name(choice: Choice) -> String {
    let plan = choice.plan();
    if plan.is_a_match() {
        let race = if plan.mode.is_versus() { "" } else { " race," };
        let rivals = if plan.has_a_crowd() { plan.rivals_in_words() } else { plan.opponent.name() };
        format!("{}{race} {rivals}", plan.mode.title())
    } else if plan.level > *plan.rules.start_levels().start() {
        format!("{}, level {}", plan.name(), plan.level)
    } else {
        plan.name()
    }
}

impl PlainMenu for TitleMenu {
    const CLOSES: bool = false;

    fn menu(&self, services: &Services) -> Menu<Self> {
        let choice = quick_choice(services);
        let rules = choice.plan().rules;
        let mut menu = Menu::new("Tetris");
        if let Some(save) = self.latest_save.clone() {
            let name = format!("{}, {}", save.game.plan.name(), words::time(save.game.length()));
            menu.button("Continue", move |_, services| start::resume(&save, services))
                .with_value(name);
        }
        menu.button("Start", move |_, services| start::chosen_game(choice, services))
            .with_value(name(choice));
        menu.gap();
        menu.submenu("Play", ModesMenu::default()).described("Choose a mode and rules");
        menu.submenu("Versus", VersusMenu).described("Trade garbage with a rival");
        menu.submenu("Train", TrainMenu::default()).described("Drills, review and zen");
        menu.submenu("Progress", ProgressMenu).described("Records and saved games");
        menu.submenu("Settings", SettingsMenu { rules }).described("Controls and looks");
        menu.button("Help", move |_, _| Transition::push(HelpScreen::new(rules, Players::One)))
            .described("How to play");
        if services.abilities.quits {
            menu.button("Quit", |_, _| Transition::Quit);
        }
        menu.set_hints(hints::of_menu_with(hints::help(services), services));
        menu
    }

    fn backdrop(&self, _: &Services) -> View {
        View { screen: ScreenKind::Title, ..View::default() }
    }

    fn load(&mut self, services: &mut Services) {
        self.latest_save = saves::list(&mut services.library).into_iter().next().map(Rc::new);
    }
}
