//! The first menu.

use std::rc::Rc;

use super::games::{Card, GamesMenu};
use super::help::HelpScreen;
use super::menu::{Menu, PlainMenu};
use super::progress::ProgressMenu;
use super::screen::Transition;
use super::services::Services;
use super::settings::SettingsMenu;
use super::train::TrainMenu;
use super::versus::VersusMenu;
use super::{hints, lessons, start};
use crate::base::words;
use crate::controls::Players;
use crate::drill::Lesson;
use crate::library::{DrillLog, Save, saves};
use crate::mode::{Choice, Mode};
use crate::view::{Picture, Preview, RowKind, ScreenKind, Tone, View};

#[rustfmt::skip]
const ALL_PIECES: &[&str] = &[
    "..TTT...",
    "...T..SS",
    ".....SS.",
    "l......j",
    "l.zz...j",
    "llozz.jj",
];

#[rustfmt::skip]
const SLIDERS: &[&str] = &[
    "##I#####",
    "........",
    "#####T##",
    "........",
    "#S######",
    "........",
];

#[rustfmt::skip]
const QUESTION_MARK: &[&str] = &[
    "..OOOO..",
    ".....O..",
    "...OOO..",
    "...O....",
    "........",
    "...O....",
];

#[derive(Default)]
pub(super) struct TitleMenu {
    latest_save: Option<Rc<Save>>,
    last_game: Option<Card>,
    /// Until somebody has finished a game or begun a lesson.
    offers_a_lesson: bool,
}

/// The last choice, as far as it can be played now.
fn quick_choice(services: &Services) -> Choice {
    let can_seat_friends = services.abilities.can_seat_friends();
    let is_between_friends = services.choice.is_between_friends && can_seat_friends;
    Choice { is_between_friends, ..services.choice }
}

impl TitleMenu {
    fn add_ways_to_start(&self, menu: &mut Menu<Self>, services: &Services) {
        if let Some(save) = self.latest_save.clone() {
            let (plan, time) = (save.game.plan.clone(), words::time(save.game.length()));
            menu.button("Continue", move |_, services| start::resume(&save, services))
                .of_kind(RowKind::Main)
                .with_value(format!("{}, {time}", plan.full_name()))
                .previewed(plan.mode.picture, "Go on from where you left off.");
        }
        let choice = quick_choice(services);
        let plan = choice.plan();
        let start = menu.button("Start", move |_, services| start::chosen_game(choice, services));
        start.main_if(self.latest_save.is_none()).with_value(plan.full_name());
        start.previewed(plan.mode.picture, plan.mode.description);
        start.with_notes(self.last_game.iter().flat_map(Card::notes));
        if self.offers_a_lesson {
            menu.button("Learn to play", |_, services| lessons::start(Lesson::first(), services))
                .previewed(lessons::PICTURE, "New to Tetris? The first lesson takes half a minute.")
                .with_notes([("All ten are under Train.".to_owned(), Tone::Quiet)]);
        }
    }
}

impl PlainMenu for TitleMenu {
    const CLOSES: bool = false;

    fn menu(&self, services: &Services) -> Menu<Self> {
        let rules = quick_choice(services).plan().rules;
        let mut menu = Menu::new("Tetris");
        self.add_ways_to_start(&mut menu, services);
        menu.gap();
        menu.submenu("Play", GamesMenu::default())
            .described("Choose a game")
            .previewed(ALL_PIECES, "Marathon, sprint, the daily game, the 1989 classic and more.");
        menu.submenu("Versus", VersusMenu::default())
            .described("Bots, friends and online")
            .previewed(
                Mode::versus().picture,
                "Against bots, a friend beside you, or up to 32 people online.",
            );
        menu.submenu("Train", TrainMenu::default()).described("Lessons and drills").previewed(
            lessons::PICTURE,
            "Ten short lessons, drills, and a review of your last game.",
        );
        menu.submenu("Progress", ProgressMenu)
            .described("Records and saved games")
            .previewed(super::progress::PODIUM, "Your bests, charts, replays and saved games.");
        menu.submenu("Settings", SettingsMenu { rules })
            .described("Controls and looks")
            .previewed(SLIDERS, "Your keys, handling such as DAS and ARR, looks and sound.");
        menu.button("Help", move |_, _| Transition::push(HelpScreen::new(rules, Players::One)))
            .of_kind(RowKind::Submenu)
            .described("How to play")
            .previewed(QUESTION_MARK, "How to play, your controls, and every term.");
        if services.abilities.quits {
            menu.button("Quit", |_, _| Transition::Quit);
        }
        let picture = Some(Picture::of(ALL_PIECES));
        menu.set_preview(Preview { picture, ..Preview::of_words("Quit", "Everything is saved.") });
        menu.set_hints(hints::of_menu_with(hints::help_button(services), services));
        menu
    }

    fn backdrop(&self, _: &Services) -> View {
        View { screen: ScreenKind::Title, ..View::default() }
    }

    fn load(&mut self, services: &mut Services) {
        self.latest_save = saves::list(&mut services.library).into_iter().next().map(Rc::new);
        self.last_game = Some(Card::new(quick_choice(services), services));
        self.offers_a_lesson =
            !services.library.has_games() && DrillLog::load(&mut services.library).is_empty();
    }
}
