//! A game's finesse faults, summed up by habit.

use crate::base::words;
use crate::coach::Habit;
use crate::screens::hints;
use crate::screens::menu::{Menu, PlainMenu};
use crate::screens::services::Services;
use crate::view::Tone;

const MOST_SHOWN: usize = 10;

pub(super) struct HabitsMenu(pub(super) Vec<Habit>);

impl PlainMenu for HabitsMenu {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let mut menu = Menu::new("Finesse habits");
        for habit in self.0.iter().take(MOST_SHOWN) {
            let label = match habit.times {
                1 => format!("{}, once", habit.name),
                times => format!("{}, {times} times", habit.name),
            };
            let shortest = format!("Shortest: {}.", words::presses(&habit.shortest));
            menu.button(label, |_, _| ()).with_help(shortest, Tone::Good);
        }
        menu.gap();
        menu.back();
        menu.help("Train has a drill for these.");
        menu.set_hints([hints::choose(), hints::escape("back", services)]);
        menu
    }
}
