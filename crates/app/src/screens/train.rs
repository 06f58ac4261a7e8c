//! Train: the ways to get better.

use super::drills::DrillsMenu;
use super::menu::{Menu, PlainMenu};
use super::screen::Transition;
use super::services::Services;
use super::start::{self, StartFlags};
use super::{cards, review, share};
use crate::base::Error;
use crate::mode::{Mode, Opponent, Plan};
use crate::settings::Setting;
use crate::view::Tone;

#[rustfmt::skip]
const A_BETTER_PLACE: &[&str] = &[
    "...JJJ..",
    ".....J..",
    "........",
    "!!!.....",
    "o.!.???l",
    "ooszzl?l",
];

#[rustfmt::skip]
const A_SPIN: &[&str] = &[
    "........",
    "ll......",
    "zlss..oo",
    "zzjTTToo",
    "szjjTlll",
    "ssiiii.l",
];

#[rustfmt::skip]
const AN_OUTLINE: &[&str] = &[
    "..TTT...",
    "...T....",
    "........",
    "l..zz...",
    "l+++zzoo",
    "ll+iiioo",
];

#[derive(Default)]
pub(super) struct TrainMenu {
    /// The key of the game that was finished last.
    last_game: Option<String>,
}

impl PlainMenu for TrainMenu {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let mut menu = Menu::new("Train");
        for mode in Mode::all().filter(|mode| mode.has_aids) {
            cards::add_mode(&mut menu, mode);
        }
        menu.submenu("Drills", DrillsMenu::default())
            .card(AN_OUTLINE, "Finesse, spins, openers and more");
        if let Some(key) = self.last_game.clone() {
            menu.button("Review", move |_, services| review_game(&key, services))
                .card(A_BETTER_PLACE, "What mattered in your last game");
        }
        menu.button("Watch the bot", |_, services| watch_the_bot(services))
            .card(A_SPIN, "See how a strong player stacks");
        menu.gap();
        menu.button("Open a fumen", |_, _| share::ask_for_a_fumen());
        menu.setting(Setting::FinesseRetry, services);
        menu.back();
        menu.text(Setting::FinesseRetry.help(), Tone::Quiet);
        menu
    }

    fn load(&mut self, services: &mut Services) {
        self.last_game = services.library.latest().map(|entry| entry.key);
    }
}

fn review_game(key: &str, services: &mut Services) -> Result<Transition, Error> {
    match services.library.storage.game(key) {
        Some(file) => review::open(file.game, services),
        None => Ok(Transition::Stay),
    }
}

fn watch_the_bot(services: &mut Services) -> Result<Transition, Error> {
    let flags = StartFlags { demo: Some(Opponent::STRONGEST), ..StartFlags::default() };
    start::new_game(Plan::default(), flags, services)
}
