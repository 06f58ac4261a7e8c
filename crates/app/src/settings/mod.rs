//! The player's settings: one table says how each is named, changed and written.

mod bindings;
mod file;

use tetris_core::Handling;

pub(crate) use bindings::{Bindings, FRIENDS};
pub(crate) use file::KEY;

use crate::{Theme, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Das,
    Arr,
    SoftDrop,
    MisdropGuard,
    Ghost,
    Previews,
    FinesseRetry,
    Theme,
    ReducedMotion,
    Volume,
    Mute,
    Layout,
}

/// Every value is a `u32`; its kind says what that means.
#[derive(Clone, Copy)]
enum Kind {
    /// Microseconds, shown and written as milliseconds up to `most`.
    Time {
        most: u32,
        step: u32,
    },
    Count {
        most: u32,
        step: u32,
    },
    /// Times gravity, from 1 to `FASTEST_FACTOR`; `INSTANT` is instant.
    Factor,
    Switch,
    /// The index of a name.
    Choice(&'static [&'static str]),
}

const FASTEST_FACTOR: u32 = 1000;
const INSTANT: u32 = u32::MAX;

struct Spec {
    setting: Setting,
    key: &'static str,
    label: &'static str,
    help: &'static str,
    kind: Kind,
}

#[rustfmt::skip]
const SPECS: [Spec; 12] = [
    Spec { setting: Setting::Das, key: "das", label: "DAS", kind: Kind::Time { most: 1000, step: 5 },
        help: "How long left or right is held before it repeats." },
    Spec { setting: Setting::Arr, key: "arr", label: "ARR", kind: Kind::Time { most: 500, step: 1 },
        help: "The time between repeats. 0 goes straight to the wall." },
    Spec { setting: Setting::SoftDrop, key: "soft_drop", label: "Soft drop", kind: Kind::Factor,
        help: "Times gravity, but never under 20 rows a second." },
    Spec { setting: Setting::MisdropGuard, key: "misdrop_guard", label: "Drop guard", kind: Kind::Time { most: 1000, step: 10 },
        help: "A hard drop this soon after a lock or a drop is ignored." },
    Spec { setting: Setting::Ghost, key: "ghost", label: "Ghost", kind: Kind::Switch,
        help: "Show where the piece will land, under rules that do." },
    Spec { setting: Setting::Previews, key: "previews", label: "Previews", kind: Kind::Count { most: 5, step: 1 },
        help: "The most coming pieces to show." },
    Spec { setting: Setting::FinesseRetry, key: "finesse_retry", label: "Finesse retry", kind: Kind::Switch,
        help: "In zen, take a piece back after a finesse fault." },
    Spec { setting: Setting::Theme, key: "theme", label: "Theme", kind: Kind::Choice(&["classic", "colour-blind"]),
        help: "Colour-blind also gives each piece its own mark." },
    Spec { setting: Setting::ReducedMotion, key: "reduced_motion", label: "Reduced motion", kind: Kind::Switch,
        help: "No trails, flashes or drifting pieces." },
    Spec { setting: Setting::Volume, key: "volume", label: "Volume", kind: Kind::Count { most: 100, step: 10 },
        help: "How loud the sounds are." },
    Spec { setting: Setting::Mute, key: "mute", label: "Mute", kind: Kind::Switch,
        help: "No sound at all." },
    Spec { setting: Setting::Layout, key: "layout", label: "Layout", kind: Kind::Choice(&["arrows", "wasd", "vim"]),
        help: "The keys of every action that has none of your own." },
];

impl Setting {
    fn spec(self) -> &'static Spec {
        &SPECS[self as usize]
    }

    pub(crate) fn label(self) -> &'static str {
        self.spec().label
    }

    pub(crate) fn help(self) -> &'static str {
        self.spec().help
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    values: [u32; SPECS.len()],
    own_keys: bindings::OwnKeys,
}

impl Default for Settings {
    fn default() -> Self {
        let handling = Handling::default();
        let default = |spec: &Spec| match spec.setting {
            Setting::Das => handling.das as u32,
            Setting::Arr => handling.arr as u32,
            Setting::SoftDrop => handling.soft_drop.unwrap_or(INSTANT),
            Setting::MisdropGuard => handling.misdrop_guard as u32,
            Setting::Ghost => 1,
            Setting::Previews => 5,
            Setting::Volume => 70,
            _ => 0,
        };
        Self { values: SPECS.each_ref().map(default), own_keys: Default::default() }
    }
}

impl Settings {
    pub(crate) fn get(&self, setting: Setting) -> u32 {
        self.values[setting as usize]
    }

    pub(crate) fn is_on(&self, setting: Setting) -> bool {
        self.get(setting) != 0
    }

    pub(crate) fn handling(&self) -> Handling {
        let mut handling = Handling::default();
        handling.das = self.get(Setting::Das).into();
        handling.arr = self.get(Setting::Arr).into();
        handling.soft_drop = Some(self.get(Setting::SoftDrop)).filter(|&factor| factor != INSTANT);
        handling.misdrop_guard = self.get(Setting::MisdropGuard).into();
        handling
    }

    pub(crate) fn theme(&self) -> Theme {
        if self.is_on(Setting::Theme) { Theme::ColourBlind } else { Theme::Classic }
    }

    /// One step up or down. Numbers stop at their ends; names go round.
    pub(crate) fn turn(&mut self, setting: Setting, up: bool) {
        const FACTORS: [u32; 9] = [1, 2, 5, 10, 20, 40, 80, 200, INSTANT];
        let value = self.get(setting);
        let stepped = |step: u32, most: u32| match up {
            true => ((value / step + 1) * step).min(most),
            false => value.div_ceil(step).saturating_sub(1) * step,
        };
        self.values[setting as usize] = match setting.spec().kind {
            Kind::Time { most, step } => stepped(step * 1000, most * 1000),
            Kind::Count { most, step } => stepped(step, most),
            Kind::Factor if up => FACTORS.into_iter().find(|&it| it > value).unwrap_or(value),
            Kind::Factor => FACTORS.into_iter().rfind(|&it| it < value).unwrap_or(value),
            Kind::Switch => 1 - value,
            Kind::Choice(names) => {
                (value + if up { 1 } else { names.len() as u32 - 1 }) % names.len() as u32
            }
        };
    }

    /// The value as the settings screen shows it.
    pub(crate) fn words(&self, setting: Setting) -> String {
        let value = self.get(setting);
        match setting.spec().kind {
            Kind::Time { .. } => format!("{} ms", words::milliseconds(value.into())),
            Kind::Count { .. } => value.to_string(),
            Kind::Factor if value == INSTANT => "instant".to_owned(),
            Kind::Factor => format!("x{value}"),
            Kind::Switch => ["off", "on"][value as usize].to_owned(),
            Kind::Choice(names) => names[value as usize].to_owned(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_is_in_the_order_of_the_enum() {
        assert!(SPECS.iter().enumerate().all(|(index, spec)| spec.setting as usize == index));
    }

    #[test]
    fn a_number_steps_onto_its_grid_and_stops_at_its_ends() {
        let mut settings = Settings::default();
        settings.turn(Setting::Das, false);
        assert_eq!(settings.words(Setting::Das), "165 ms");
        for (up, arr, soft_drop) in [(false, "0 ms", "x1"), (true, "500 ms", "instant")] {
            for _ in 0..600 {
                settings.turn(Setting::Arr, up);
                settings.turn(Setting::SoftDrop, up);
            }
            assert_eq!(
                [settings.words(Setting::Arr), settings.words(Setting::SoftDrop)],
                [arr, soft_drop]
            );
        }
    }
}
