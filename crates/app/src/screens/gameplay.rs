//! The settings for trying one game again and again.

use super::hands::HandsMenu;
use super::menu::{Menu, PlainMenu};
use super::services::Services;
use crate::settings::Setting;

pub(super) struct GameplayMenu;

impl PlainMenu for GameplayMenu {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let mut menu = Menu::new("Gameplay");
        menu.setting(Setting::Countdown, services);
        menu.setting(Setting::RaceBest, services);
        menu.setting(Setting::FinesseRestart, services);
        menu.setting(Setting::FinesseRetry, services);
        menu.submenu("Classic hands", HandsMenu::default());
        menu.back();
        menu.help("For playing one kind of game again and again.");
        menu
    }
}
