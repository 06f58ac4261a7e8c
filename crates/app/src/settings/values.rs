//! What each setting is set to.

use strum::{EnumCount, IntoEnumIterator, VariantArray};
use tetris_bot::Hands;
use tetris_core::Handling;

use super::bindings::{Binding, Bindings, OwnKeys};
use super::choices::{CountdownLength, Layout, RaceBest};
use super::keymap::Keymap;
use super::table::{DAS, INSTANT, Kind, Setting};
use super::texts::TextSetting;
use crate::base::{Direction, Theme};

/// What the arrows on screen go through. Any other factor can be typed.
const FACTORS: [u32; 9] = [1, 2, 5, 10, 20, 40, 80, 200, INSTANT];
/// Taps are whole frames apart, so a rate between two of these plays as the lower.
const TAPS: [u32; 10] = [DAS, 6, 7, 8, 9, 10, 12, 15, 20, 30];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    values: [u32; Setting::COUNT],
    texts: [String; TextSetting::COUNT],
    pub(super) own_keys: OwnKeys,
}

impl Default for Settings {
    fn default() -> Self {
        let mut values = [0; Setting::COUNT];
        for setting in Setting::iter() {
            values[setting as usize] = setting.default_value();
        }
        Self { values, texts: Default::default(), own_keys: OwnKeys::default() }
    }
}

impl Settings {
    pub(crate) fn get(&self, setting: Setting) -> u32 {
        self.values[setting as usize]
    }

    pub(crate) fn set(&mut self, setting: Setting, value: u32) {
        self.values[setting as usize] = value;
    }

    pub(crate) fn text(&self, setting: TextSetting) -> &str {
        &self.texts[setting as usize]
    }

    pub(crate) fn set_text(&mut self, setting: TextSetting, text: &str) {
        self.texts[setting as usize] = text.to_owned();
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
        handling.das_cut = self.get(Setting::DasCut).into();
        handling.initial_turn = self.is_on(Setting::InitialTurn);
        handling.initial_hold = self.is_on(Setting::InitialHold);
        handling
    }

    pub(crate) fn hands(&self) -> Hands {
        let taps = Some(self.get(Setting::ClassicTaps)).filter(|&taps| taps != DAS);
        Hands::new(taps, self.get(Setting::ClassicReaction).div_ceil(1000))
    }

    /// `None` is DAS.
    pub(crate) fn set_taps(&mut self, taps_a_second: Option<u32>) {
        self.set(Setting::ClassicTaps, taps_a_second.unwrap_or(DAS));
    }

    /// `T` is the enum that the setting's kind names.
    fn chosen<T: VariantArray + Copy>(&self, setting: Setting) -> T {
        T::VARIANTS[self.get(setting) as usize]
    }

    pub(crate) fn theme(&self) -> Theme {
        self.chosen(Setting::Theme)
    }

    pub(crate) fn countdown(&self) -> CountdownLength {
        self.chosen(Setting::Countdown)
    }

    pub(crate) fn race_best(&self) -> RaceBest {
        self.chosen(Setting::RaceBest)
    }

    pub(super) fn layout(&self) -> Layout {
        self.chosen(Setting::Layout)
    }

    pub(crate) fn bindings(&self) -> Bindings {
        Bindings::new(self.layout(), &self.own_keys)
    }

    /// Numbers stop at their ends; names go round.
    pub(crate) fn step(&mut self, setting: Setting, direction: Direction) {
        let value = self.get(setting);
        let on_grid = |step: u32, most: u32| match direction {
            Direction::Back => value.div_ceil(step).saturating_sub(1) * step,
            Direction::Forward => ((value / step + 1) * step).min(most),
        };
        let among = |values: &[u32]| match direction {
            Direction::Back => values.iter().copied().rfind(|&it| it < value).unwrap_or(value),
            Direction::Forward => values.iter().copied().find(|&it| it > value).unwrap_or(value),
        };
        let stepped = match setting.kind() {
            Kind::Time { most, step } => on_grid(step * 1000, most * 1000),
            Kind::Count { most, step } => on_grid(step, most),
            Kind::Factor => among(&FACTORS),
            Kind::Taps => among(&TAPS),
            Kind::Switch => 1 - value,
            Kind::Choice(names) => direction.index_beside(value as usize, names.len()) as u32,
        };
        self.set(setting, stepped);
    }

    /// The value as the settings screen shows it.
    pub(crate) fn words(&self, setting: Setting) -> String {
        setting.words(self.get(setting))
    }

    /// Takes another's value for everything that is still at its default here.
    pub(crate) fn fill_from(&mut self, other: &Self) {
        for setting in Setting::iter() {
            if self.get(setting) == setting.default_value() {
                self.set(setting, other.get(setting));
            }
        }
        for setting in TextSetting::iter() {
            if self.text(setting).is_empty() {
                self.set_text(setting, other.text(setting));
            }
        }
        // Keys come as a whole keymap or not at all, so that no key gets two actions.
        let own = self.own_keys.clone();
        let is_free =
            |binding: &Binding| own.keys().all(|it| !it.keymap.shares_keys_with(binding.keymap));
        self.own_keys.extend(other.own_keys.clone().into_iter().filter(|(it, _)| is_free(it)));
    }

    /// Gives every action of a keymap, and of any that shares its keyboard, its usual keys.
    pub(crate) fn reset_keys(&mut self, keymap: Keymap) {
        self.own_keys.retain(|binding, _| !binding.keymap.shares_keys_with(keymap));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_steps_onto_its_grid_and_stops_at_its_ends() {
        let mut settings = Settings::default();
        settings.step(Setting::Das, Direction::Back);
        assert_eq!(settings.words(Setting::Das), "165 ms");
        for (direction, arr, soft_drop) in
            [(Direction::Back, "0 ms", "x1"), (Direction::Forward, "500 ms", "instant")]
        {
            for _ in 0..600 {
                settings.step(Setting::Arr, direction);
                settings.step(Setting::SoftDrop, direction);
            }
            assert_eq!(
                [settings.words(Setting::Arr), settings.words(Setting::SoftDrop)],
                [arr, soft_drop]
            );
        }
    }
}
