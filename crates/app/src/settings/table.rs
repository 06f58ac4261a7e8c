//! Every setting: how it is named and explained, what it takes, and its default.

use strum::{EnumCount, EnumIter, EnumMessage, IntoStaticStr, VariantNames};
use tetris_bot::Hands;
use tetris_core::Handling;

use super::choices::{CountdownLength, Layout, RaceBest};
use crate::base::{Theme, words};

/// The screens show each one's `message` as its label, and its doc comment as its help. Its name
/// in `settings.toml` is the variant's, so renaming one changes that file's format.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, EnumCount, EnumIter, EnumMessage, IntoStaticStr,
)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Setting {
    /// How long left or right is held before it repeats.
    #[strum(message = "DAS")]
    Das,
    /// The time between repeats. 0 goes straight to the wall.
    #[strum(message = "ARR")]
    Arr,
    /// Times gravity, but never under 20 rows a second.
    #[strum(message = "Soft drop")]
    SoftDrop,
    /// A hard drop this soon after a lock or a drop is ignored.
    #[strum(message = "Drop guard")]
    MisdropGuard,
    /// DCD: DAS waits this long after a rotation or a new piece.
    #[strum(message = "DAS cut")]
    DasCut,
    /// Initial rotation: a key that is down rotates a new piece.
    #[strum(message = "IRS")]
    InitialTurn,
    /// Initial hold: a key that is down holds a new piece.
    #[strum(message = "IHS")]
    InitialHold,
    /// Show where the piece will land, under rules that do.
    #[strum(message = "Ghost")]
    Ghost,
    /// The most coming pieces to show.
    #[strum(message = "Previews")]
    Previews,
    /// Show pieces a second, keys a piece and wasted keys in all modes.
    #[strum(message = "More stats")]
    ExpertFigures,
    /// In zen, take back a piece that took more keys than it needed.
    #[strum(message = "Finesse retry")]
    FinesseRetry,
    /// In a sprint, restart if a piece took more keys than it needed.
    #[strum(message = "Finesse restart")]
    FinesseRestart,
    /// The wait before a round begins.
    #[strum(message = "Countdown")]
    Countdown,
    /// In a sprint, show how far your best game had got by now.
    #[strum(message = "Race your best")]
    RaceBest,
    /// How fast you move a piece under classic: DAS, or taps a second.
    #[strum(message = "Taps")]
    ClassicTaps,
    /// How long you take to see the next piece under classic.
    #[strum(message = "Reaction")]
    ClassicReaction,
    /// The colours. Colour-blind also gives each piece its own mark.
    #[strum(message = "Theme")]
    Theme,
    /// No trails, flashes or drifting pieces.
    #[strum(message = "Reduced motion")]
    ReducedMotion,
    /// How loud the sounds are.
    #[strum(message = "Volume")]
    Volume,
    /// How loud the music is. 0 turns it off.
    #[strum(message = "Music")]
    MusicVolume,
    /// No sound at all.
    #[strum(message = "Mute")]
    Mute,
    /// The keys of every action that has none of your own.
    #[strum(message = "Layout")]
    Layout,
}

/// Every value is a `u32`. Its kind says what that means.
#[derive(Clone, Copy)]
pub(super) enum Kind {
    /// Microseconds, shown and written as milliseconds up to `most`.
    Time { most: u32, step: u32 },
    /// A whole number from 0 to `most`.
    Count { most: u32, step: u32 },
    /// Times gravity, from 1 to `FASTEST_FACTOR`, or `INSTANT`.
    Factor,
    /// Taps a second, as `Hands` takes them, or `DAS`.
    Taps,
    /// 0 is off, and 1 is on.
    Switch,
    /// A variant of an enum, whose names these are.
    Choice(&'static [&'static str]),
}

pub(super) const FASTEST_FACTOR: u32 = 1000;
pub(super) const DAS: u32 = 0;
pub(super) const INSTANT: u32 = u32::MAX;

impl Setting {
    /// As `settings.toml` has it.
    pub(super) fn name(self) -> &'static str {
        self.into()
    }

    pub(crate) fn label(self) -> &'static str {
        self.get_message().unwrap_or_default()
    }

    pub(crate) fn help(self) -> &'static str {
        self.get_documentation().unwrap_or_default()
    }

    pub(crate) fn is_a_switch(self) -> bool {
        matches!(self.kind(), Kind::Switch)
    }

    pub(super) fn kind(self) -> Kind {
        match self {
            Self::Das => Kind::Time { most: 1000, step: 5 },
            Self::Arr | Self::DasCut => Kind::Time { most: 500, step: 1 },
            Self::MisdropGuard => Kind::Time { most: 1000, step: 10 },
            Self::SoftDrop => Kind::Factor,
            Self::ClassicTaps => Kind::Taps,
            Self::ClassicReaction => Kind::Time { most: *Hands::REACTION_MS.end(), step: 50 },
            Self::Previews => Kind::Count { most: 5, step: 1 },
            Self::Volume | Self::MusicVolume => Kind::Count { most: 100, step: 10 },
            Self::Countdown => Kind::Choice(CountdownLength::VARIANTS),
            Self::RaceBest => Kind::Choice(RaceBest::VARIANTS),
            Self::Theme => Kind::Choice(Theme::VARIANTS),
            Self::Layout => Kind::Choice(Layout::VARIANTS),
            _ => Kind::Switch,
        }
    }

    /// A value as the settings screen shows it.
    pub(super) fn words(self, value: u32) -> String {
        match self.kind() {
            Kind::Time { .. } => format!("{} ms", words::milliseconds(value.into())),
            Kind::Count { .. } => value.to_string(),
            Kind::Factor if value == INSTANT => "instant".to_owned(),
            Kind::Factor => format!("x{value}"),
            Kind::Taps if value == DAS => "DAS".to_owned(),
            Kind::Taps => format!("{value} a second"),
            Kind::Switch if value == 0 => "off".to_owned(),
            Kind::Switch => "on".to_owned(),
            Kind::Choice(names) => names[value as usize].to_owned(),
        }
    }

    /// 0 is off, or the first name of a choice.
    pub(super) fn default_value(self) -> u32 {
        let handling = Handling::default();
        match self {
            Self::Das => handling.das as u32,
            Self::Arr => handling.arr as u32,
            Self::SoftDrop => handling.soft_drop.unwrap_or(INSTANT),
            Self::MisdropGuard => handling.misdrop_guard as u32,
            Self::ClassicReaction => Hands::USUAL.reaction_ms() * 1000,
            Self::Ghost => 1,
            Self::Previews => 5,
            Self::Volume => 70,
            Self::MusicVolume => 50,
            _ => 0,
        }
    }
}
