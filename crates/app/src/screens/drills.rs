//! A card for each drill, and for a drill of several kinds, a row for each kind.

use super::drill::DrillScreen;
use super::menu::{Menu, PlainMenu};
use super::screen::Transition;
use super::services::Services;
use crate::base::words;
use crate::drill::{Drill, Variant};
use crate::library::DrillLog;
use crate::view::{Preview, RowKind};

#[derive(Default)]
pub(super) struct DrillsMenu {
    /// The drill whose kinds are listed. With none, the drills are.
    drill: Option<&'static Drill>,
    shows_mirrored: bool,
    log: DrillLog,
}

impl DrillsMenu {
    /// `70% of 20`, or nothing before the first try.
    fn rate(&self, variants: &[Variant]) -> String {
        let (mut solved, mut tried) = (0_u32, 0_u32);
        for rate in variants.iter().map(|variant| self.log.rate(&variant.id)) {
            solved = solved.saturating_add(rate.solved);
            tried = tried.saturating_add(rate.tried);
        }
        if tried == 0 {
            String::new()
        } else {
            format!("{} of {tried}", words::percentage(solved, tried))
        }
    }
}

impl PlainMenu for DrillsMenu {
    fn menu(&self, _: &Services) -> Menu<Self> {
        let mut menu = Menu::new(self.drill.map_or("Drills", |drill| drill.name));
        if let Some(drill) = self.drill {
            let variants = (drill.variants)();
            if variants.iter().any(Variant::is_mirrored) {
                let turn = |drills: &mut Self, _, _: &mut Services| drills.shows_mirrored ^= true;
                menu.switch("Mirrored", self.shows_mirrored, turn);
                menu.gap();
            }
            for variant in variants.into_iter().filter(|it| it.is_mirrored() == self.shows_mirrored)
            {
                let (rate, description) =
                    (self.rate(std::slice::from_ref(&variant)), variant.description);
                menu.button(variant.label.clone(), move |_, services| {
                    start(drill, &variant, services)
                })
                .described(description)
                .with_value(rate)
                .default_if(true);
            }
        } else {
            for drill in Drill::all() {
                let variants = (drill.variants)();
                let row =
                    menu.button(drill.name, move |_, services| match &(drill.variants)()[..] {
                        [only] => start(drill, only, services),
                        _ => Transition::push_menu(Self { drill: Some(drill), ..Self::default() }),
                    });
                row.card(drill.picture, drill.description).with_value(self.rate(&variants));
                if variants.len() > 1 {
                    row.of_kind(RowKind::Submenu);
                }
            }
            menu.set_preview(Preview::of_words(
                "Drills",
                "Each sets you one position after another.",
            ));
        }
        menu.gap();
        menu.back();
        menu
    }

    fn load(&mut self, services: &mut Services) {
        self.log = DrillLog::load(&mut services.library);
    }
}

fn start(drill: &Drill, variant: &Variant, services: &mut Services) -> Transition {
    Transition::push(DrillScreen::new(drill.name, variant, services))
}
