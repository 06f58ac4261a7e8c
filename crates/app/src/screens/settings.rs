//! The settings that need no screen of their own.

use tetris_core::Rules;

use super::gameplay::GameplayMenu;
use super::handling::HandlingScreen;
use super::keys::KeysScreen;
use super::menu::{Menu, PlainMenu};
use super::question::Question;
use super::screen::Transition;
use super::services::Services;
use crate::base::words;
use crate::settings::Setting;
use crate::view::RowKind;

pub(super) struct SettingsMenu {
    /// Those in use, which may have their own key repeat.
    pub(super) rules: &'static Rules,
}

impl PlainMenu for SettingsMenu {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let abilities = services.abilities;
        let mut menu = Menu::<Self>::new("Settings");
        menu.button("Handling", |settings, services| {
            HandlingScreen::new(settings.rules, services).map(Transition::push)
        })
        .of_kind(RowKind::Submenu)
        .described("DAS, ARR and soft drop");
        if abilities.has_keyboard || abilities.gamepads.count > 0 {
            let label = if abilities.gamepads.count > 0 { "Keys and buttons" } else { "Keys" };
            menu.button(label, |_, services| Transition::push(KeysScreen::new(services)))
                .of_kind(RowKind::Submenu);
        }
        menu.submenu("Gameplay", GameplayMenu).described("Countdown, restarts, hands");
        for setting in [Setting::Ghost, Setting::Previews, Setting::ExpertFigures, Setting::Theme] {
            menu.setting(setting, services);
        }
        if abilities.shows_effects {
            menu.setting(Setting::ReducedMotion, services);
        }
        if abilities.sounds {
            menu.setting(Setting::Volume, services);
            if abilities.plays_music {
                menu.setting(Setting::MusicVolume, services);
            }
            menu.setting(Setting::Mute, services);
        }
        if services.preferences.is_damaged() {
            menu.button("Reset damaged settings", |_, _| ask_to_reset());
        }
        menu.back();
        if abilities.has_files {
            let place = words::printable(services.preferences.place(), 180);
            menu.help(format!("Changes are kept in {place}"));
        } else {
            menu.help("Changes are kept on this device.");
        }
        menu
    }

    /// Shows what the file now holds, and writes one for people to edit if there is none.
    fn load(&mut self, services: &mut Services) {
        services.preferences.sync(&mut services.library);
    }
}

fn ask_to_reset() -> Transition {
    let consequence = "The settings that you see are kept. What cannot be read is set aside.";
    Question::new("Reset the settings?", consequence, "Reset").ask(|services| {
        services.preferences.reset_file(&mut services.library);
        Transition::Pop
    })
}
