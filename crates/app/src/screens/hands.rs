//! The hands that advice under `classic` keeps within.

use tetris_core::Rules;

use super::menu::{Menu, PlainMenu};
use super::services::Services;
use crate::coach::Tapping;
use crate::play::Round;
use crate::settings::Setting;
use crate::view::Tone;

/// The latest so many games are measured.
const GAMES: usize = 5;

#[derive(Default)]
pub(super) struct HandsMenu {
    /// As `Tapping::rate` gives it.
    measured: Option<Option<u32>>,
}

impl PlainMenu for HandsMenu {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let mut menu = Menu::new("Classic hands");
        menu.text("Hints, reviews and the demo use hands no faster than these.", Tone::Quiet);
        menu.setting(Setting::ClassicTaps, services);
        menu.setting(Setting::ClassicReaction, services);
        if let Some(taps) = self.measured {
            menu.button("Use my own rate", move |_, services| {
                services.change_settings(|settings| settings.set_taps(taps));
            })
            .with_value(taps.map_or("DAS".to_owned(), |taps| format!("{taps} a second")))
            .with_help("As measured from your latest classic games.", Tone::Quiet);
        }
        menu.back();
        menu.help(match self.measured {
            Some(_) => "They change nothing in your own play.",
            None => "Play a classic game, and your own rate is offered here.",
        });
        menu
    }

    fn load(&mut self, services: &mut Services) {
        let mut tapping = Tapping::default();
        for (_, key) in services.library.games_under(Rules::CLASSIC).iter().rev().take(GAMES) {
            let Some(file) = services.library.storage.game(key) else { continue };
            let add = |round: &Round| tapping.add(&round.me().driver().recording().events);
            // A game that cannot be played through has been reported with the records.
            _ = file.game.play_and_visit(add);
        }
        self.measured = tapping.rate();
    }
}
