//! Train: the ways to get better.

use tetris_bot::Engine;
use tetris_core::Rules;

use super::drills::DrillsMenu;
use super::lessons::{self, LessonsMenu};
use super::menu::{Menu, PlainMenu};
use super::screen::Transition;
use super::services::Services;
use super::start::{self, StartFlags};
use super::{review, share, study};
use crate::base::Error;
use crate::mode::{Mode, Opponent, Plan};
use crate::view::Preview;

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

#[rustfmt::skip]
const A_DRAFT: &[&str] = &[
    "........",
    "........",
    "##...?..",
    "###..###",
    "###.####",
    "###.####",
];

#[derive(Default)]
pub(super) struct TrainMenu {
    /// The key of the game that was finished last.
    last_game: Option<String>,
}

impl PlainMenu for TrainMenu {
    fn menu(&self, _: &Services) -> Menu<Self> {
        let mut menu = Menu::new("Train");
        menu.submenu("Lessons", LessonsMenu::default())
            .card(lessons::PICTURE, "From moving a piece to T-spins");
        for mode in Mode::all().filter(|mode| mode.has_aids) {
            menu.button(mode.title(), move |_, services| {
                let choice = services.choice.with_rules(Rules::MODERN).with_mode(mode);
                start::chosen_game(choice, services)
            })
            .card(mode.picture, mode.description);
        }
        menu.submenu("Drills", DrillsMenu::default())
            .card(AN_OUTLINE, "Finesse, spins, openers and more");
        if let Some(key) = self.last_game.clone() {
            menu.button("Review", move |_, services| review_game(&key, services))
                .card(A_BETTER_PLACE, "What mattered in your last game");
        }
        menu.button("Editor", |_, _| study::open())
            .card(A_DRAFT, "Set up any board, and ask the bot");
        menu.button("Watch the bot", |_, services| watch_the_bot(services))
            .card(A_SPIN, "See how a strong player stacks");
        menu.gap();
        menu.button("Open a fumen", |_, _| share::ask_for_a_fumen()).previewed(
            A_BETTER_PLACE,
            "A fumen is a board as a link, which many Tetris sites make.",
        );
        menu.back();
        menu.set_preview(Preview::of_words("Train", "Nothing here is against the clock."));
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

/// Somebody who last played with an engine that has hands would rather watch that one.
fn watch_the_bot(services: &mut Services) -> Result<Transition, Error> {
    let flags = StartFlags { demo: Some(Opponent::STRONGEST), ..StartFlags::default() };
    let last = services.choice.plan();
    let has_hands = Engine::of(last.rules).has_hands() && !last.is_a_match();
    let under_the_same_rules = Plan { rules: last.rules, level: last.level, ..Plan::default() };
    let plan = if has_hands { under_the_same_rules } else { Plan::default() };
    start::new_game(plan, flags, services)
}
