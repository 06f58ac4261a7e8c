//! The custom game's form.

use tetris_core::CustomRules;

use crate::base::{Direction, words};
use crate::mode::{Choice, Custom, CustomGoal, Mode};
use crate::screens::menu::{Menu, PlainMenu};
use crate::screens::services::Services;
use crate::screens::start;
use crate::view::{RowKind, Tone};

pub(super) struct CustomMenu;

/// A row: its label, its value, its help, and what a step does.
type Field = (&'static str, Value, &'static str, fn(&mut Custom, Direction));

enum Value {
    Words(String),
    Switch(bool),
}

fn fields(custom: Custom) -> [Field; 9] {
    use Value::{Switch, Words};
    let gravity = match custom.gravity {
        0 => "none".to_owned(),
        level => format!("level {level}"),
    };
    let lock_delay = format!("{} s", words::to_a_tenth(custom.lock_delay_tenths.into(), 10));
    let garbage = words::counted(custom.garbage.into(), "row");
    [
        ("Goal", Words(custom.goal.words()), "What ends the game.", |it, way| {
            it.goal = way.value_beside(it.goal, CustomGoal::ALL);
        }),
        ("Width", Words(custom.width.to_string()), "The board's columns.", |it, way| {
            it.width = way.value_beside(it.width, CustomRules::WIDTHS);
        }),
        ("Height", Words(custom.height.to_string()), "The board's rows.", |it, way| {
            it.height = way.value_beside(it.height, CustomRules::HEIGHTS);
        }),
        ("Gravity", Words(gravity), "How fast a piece falls by itself.", |it, way| {
            it.gravity = way.value_beside(it.gravity, Custom::GRAVITIES);
        }),
        ("Speeds up", Switch(custom.speeds_up), "The level rises every ten lines.", |it, _| {
            it.speeds_up = !it.speeds_up;
        }),
        (
            "Lock delay",
            Words(lock_delay),
            "How long a piece can rest before it locks.",
            |it, way| {
                it.lock_delay_tenths =
                    way.value_beside(it.lock_delay_tenths, CustomRules::LOCK_DELAYS);
            },
        ),
        (
            "Previews",
            Words(custom.previews.to_string()),
            "How many coming pieces show.",
            |it, way| {
                it.previews = way.value_beside(it.previews, CustomRules::PREVIEWS);
            },
        ),
        ("Hold", Switch(custom.hold), "Whether a piece can be kept for later.", |it, _| {
            it.hold = !it.hold;
        }),
        (
            "Garbage",
            Words(garbage),
            "Grey rows with one hole each, there from the start.",
            |it, way| {
                it.garbage = way.value_beside(it.garbage, it.garbage_range());
            },
        ),
    ]
}

fn set(custom: Custom, services: &mut Services) {
    services.set_choice(Choice { custom: custom.with_fitting_garbage(), ..services.choice });
}

impl PlainMenu for CustomMenu {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let choice = Choice { mode: Mode::custom(), ..services.choice };
        let mut menu = Menu::new("Custom game");
        menu.button("Start", move |_, services| start::chosen_game(choice, services))
            .of_kind(RowKind::Main);
        for (label, value, help, step) in fields(choice.custom) {
            let change = move |_: &mut Self, direction: Direction, services: &mut Services| {
                let mut custom = choice.custom;
                step(&mut custom, direction);
                set(custom, services);
            };
            let row = match value {
                Value::Words(words) => menu.stepper(label, words, change),
                Value::Switch(is_on) => menu.switch(label, is_on, change),
            };
            row.with_help(help, Tone::Quiet);
        }
        menu.button("Reset to the usual", |_, services| set(Custom::default(), services));
        menu.back();
        menu.help("It is saved and replayed like any other game, but not ranked.");
        menu
    }
}
