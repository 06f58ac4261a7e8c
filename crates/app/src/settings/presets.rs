//! Ready-made speeds for held keys.

use super::table::{INSTANT, Setting};
use super::texts::TextSetting;
use super::values::Settings;

/// A value for each of [`Speeds::SETTINGS`]. The rest of the handling is a matter of habit, and
/// no preset touches it.
#[derive(Clone, Copy, PartialEq, Hash)]
pub(crate) struct Speeds([u32; 4]);

/// The slowest first. Times are in microseconds.
const FASTER: [(&str, Speeds); 3] = [
    ("brisk", Speeds([133_000, 17_000, 40, 0])),
    ("fast", Speeds([117_000, 0, INSTANT, 17_000])),
    ("fastest", Speeds([83_000, 0, INSTANT, 17_000])),
];

impl Speeds {
    pub(crate) const SETTINGS: [Setting; 4] =
        [Setting::Das, Setting::Arr, Setting::SoftDrop, Setting::DasCut];

    pub(crate) fn presets() -> impl Iterator<Item = Self> {
        named().map(|(_, speeds)| speeds)
    }

    pub(crate) fn of(settings: &Settings) -> Self {
        Self(Self::SETTINGS.map(|setting| settings.get(setting)))
    }

    /// The latest that matched no preset: those in force, or those that a preset replaced.
    pub(crate) fn custom(settings: &Settings) -> Option<Self> {
        let in_force = Some(Self::of(settings)).filter(|speeds| speeds.is_custom());
        in_force.or_else(|| Self::read(settings.text(TextSetting::CustomHandling)))
    }

    /// Reads what [`words`](Self::words) gives, joined by commas.
    pub(super) fn read(text: &str) -> Option<Self> {
        let words: [&str; 4] = Vec::from_iter(text.split(',')).try_into().ok()?;
        let values =
            Self::SETTINGS.into_iter().zip(words).map(|(setting, word)| setting.read(word));
        Some(Self(values.collect::<Option<Vec<u32>>>()?.try_into().ok()?))
    }

    /// Custom speeds that it replaces are kept, to be chosen again.
    pub(crate) fn apply(self, settings: &mut Settings) {
        if let Some(custom) = Self::custom(settings).filter(|&custom| custom != self) {
            settings
                .set_text(TextSetting::CustomHandling, &Vec::from_iter(custom.words()).join(", "));
        }
        for (setting, value) in Self::SETTINGS.into_iter().zip(self.0) {
            settings.set(setting, value);
        }
    }

    /// Whether they match no preset.
    fn is_custom(self) -> bool {
        Self::presets().all(|preset| preset != self)
    }

    pub(crate) fn name(self) -> &'static str {
        named().find(|&(_, speeds)| speeds == self).map_or("custom", |(name, _)| name)
    }

    /// Each value, as the settings screen shows it.
    pub(crate) fn words(self) -> impl Iterator<Item = String> {
        Self::SETTINGS.into_iter().zip(self.0).map(|(setting, value)| setting.words(value))
    }
}

fn named() -> impl Iterator<Item = (&'static str, Speeds)> {
    let default = Speeds(Speeds::SETTINGS.map(Setting::default_value));
    [("default", default)].into_iter().chain(FASTER)
}
