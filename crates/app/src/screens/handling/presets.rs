//! The presets side by side. Nothing changes until one is chosen.

use crate::screens::menu::{Menu, PlainMenu};
use crate::screens::screen::Transition;
use crate::screens::services::Services;
use crate::settings::{Setting, Speeds};
use crate::view::Tone;

pub(super) struct PresetsMenu;

impl PlainMenu for PresetsMenu {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let own = Speeds::custom(services.settings());
        let mut menu = Menu::new("Presets");
        menu.table(&[&["Preset"][..], &Speeds::SETTINGS.map(Setting::label)].concat());
        for speeds in Speeds::presets().chain(own) {
            let cells = [speeds.name().to_owned()].into_iter().chain(speeds.words());
            let row = menu.table_button(cells.collect(), move |_, services| {
                services.change_settings(|settings| speeds.apply(settings));
                Transition::Pop
            });
            // So that a second Enter changes nothing.
            row.default_if(speeds == Speeds::of(services.settings()));
        }
        menu.back();
        let help = match own {
            Some(_) => "If you choose a preset, your own values stay here, as custom.",
            None => "A preset sets these four values. You can change each afterwards.",
        };
        menu.text(help, Tone::Quiet);
        menu
    }
}
