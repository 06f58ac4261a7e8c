//! Versus: whom to play, and to how many wins.

use super::games::Card;
use super::menu::{Menu, PlainMenu};
use super::online::OnlineMenu;
use super::services::Services;
use super::start;
use super::steppers::Stepper;
use crate::mode::{Choice, Mode};
use crate::view::{RowKind, Tone};

#[rustfmt::skip]
const TWO_WELLS: &[&str] = &[
    "TTT..OO.",
    ".T...OO.",
    "........",
    "s.......",
    "ss..jjj.",
    "lsoo.zjl",
];

#[rustfmt::skip]
const FAR_APART: &[&str] = &[
    ".T....OO",
    "TTT...OO",
    "........",
    "...??...",
    "j.....##",
    "jjj..###",
];

#[derive(Default)]
pub(super) struct VersusMenu {
    /// Of a battle against a bot.
    card: Option<Card>,
}

impl PlainMenu for VersusMenu {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let mode = Mode::versus();
        let with_a_bot = Choice { mode, is_between_friends: false, ..services.choice };
        let with_a_friend = Choice { is_between_friends: true, ..with_a_bot };
        let mut menu = Menu::new("Versus");
        let bot = menu.button("Bot", move |_, services| start::chosen_game(with_a_bot, services));
        bot.card(mode.picture, "From gentle at 1 to merciless at 5").of_kind(RowKind::Main);
        let notes = self.card.iter().flat_map(Card::notes).collect::<Vec<_>>();
        bot.with_notes(notes.clone());
        if services.abilities.can_seat_friends() {
            menu.button("Friend", move |_, services| start::chosen_game(with_a_friend, services))
                .card(TWO_WELLS, seating(services))
                .default_if(services.choice.is_between_friends);
        }
        if services.online.network.is_some() {
            menu.submenu("Online", OnlineMenu).card(FAR_APART, "Send a link to anyone");
        }
        menu.gap();
        Stepper::Game.add_stored(&mut menu, services);
        if services.choice.race.is_some() {
            Stepper::Rules.add_to(&mut menu, with_a_bot, |_, it, services| {
                services.set_choice(services.choice.with_rules(it.rules));
            });
        }
        Stepper::Bots.add_stored(&mut menu, services);
        Stepper::Strength.add_stored(&mut menu, services);
        if with_a_bot.races_hands() {
            Stepper::Level.add_to(&mut menu, with_a_bot, |_, it, services| {
                services.set_choice(Choice { levels: it.levels, ..services.choice });
            });
        } else {
            Stepper::Pace.add_stored(&mut menu, services);
        }
        Stepper::FirstTo.add_stored(&mut menu, services);
        menu.back();
        menu.text(notes.last().map_or("", |(next_medal, _)| next_medal), Tone::Quiet);
        if let Some(card) = &self.card {
            menu.set_preview(card.preview());
        }
        menu
    }

    fn load(&mut self, services: &mut Services) {
        let battle = Choice { mode: Mode::versus(), race: None, ..services.choice };
        self.card = Some(Card::new(battle, services));
    }
}

fn seating(services: &Services) -> &'static str {
    match services.abilities.gamepads.count {
        0 => "Side by side on this machine",
        1 => "Keyboard left, gamepad right",
        _ => "Side by side, a gamepad each",
    }
}
