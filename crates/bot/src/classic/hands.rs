//! How fast a player can move a piece.

use std::ops::RangeInclusive;

use tetris_core::Micros;

use super::RULES;

/// Between two shifts of a held key, and between two turns by a player who holds it.
pub(super) const REPEAT_GAP: u8 = 6;
/// The charge at which a held key shifts, and what a shift leaves of it.
pub(super) const FULL_CHARGE: u8 = 16;
pub(super) const KEPT_CHARGE: u8 = 10;

/// The limits of a player's hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hands {
    /// `None` holds the key instead.
    taps_a_second: Option<u32>,
    reaction_ms: u32,
}

impl Hands {
    /// A held key, and an ordinary reaction.
    pub const USUAL: Self = Self::new(None, 300);
    pub const TAPS_A_SECOND: RangeInclusive<u32> = 6..=30;
    pub const REACTION_MS: RangeInclusive<u32> = 0..=1000;

    /// A value out of range is taken as the nearest within it.
    pub const fn new(taps_a_second: Option<u32>, reaction_ms: u32) -> Self {
        let taps_a_second = match taps_a_second {
            Some(rate) => Some(within(rate, &Self::TAPS_A_SECOND)),
            None => None,
        };
        Self { taps_a_second, reaction_ms: within(reaction_ms, &Self::REACTION_MS) }
    }

    pub const fn reaction_ms(self) -> u32 {
        self.reaction_ms
    }

    pub(super) fn holds_the_key(self) -> bool {
        self.taps_a_second.is_none()
    }

    /// The fewest frames from one press to the next.
    pub(super) fn gap(self) -> u8 {
        self.taps_a_second.map_or(REPEAT_GAP, |rate| 60_u32.div_ceil(rate) as u8)
    }

    /// Slow hands lose every game on level 29, so they neither practise nor prepare for it.
    pub(super) fn highest_level(self) -> u32 {
        if self.gap() > 3 { 28 } else { u32::MAX }
    }

    pub(super) fn reaction_frames(self) -> u32 {
        (self.reaction_ms * 60).div_ceil(1000)
    }

    /// For a later piece on this level, which starts with this charge. A held key is taken for
    /// taps that begin late.
    pub(super) fn speed(self, level: u32, charge: u8) -> Speed {
        let wait = match charge {
            _ if !self.holds_the_key() => 0,
            KEPT_CHARGE.. => (FULL_CHARGE - 1).saturating_sub(charge),
            _ => KEPT_CHARGE,
        };
        Speed { gravity: frames_a_row(level), gap: self.gap(), wait }
    }
}

const fn within(value: u32, range: &RangeInclusive<u32>) -> u32 {
    match value {
        _ if value < *range.start() => *range.start(),
        _ if value > *range.end() => *range.end(),
        _ => value,
    }
}

pub(super) fn frame_length() -> Micros {
    RULES.frame().expect("classic is played in frames")
}

pub(super) fn frames_a_row(level: u32) -> u32 {
    (RULES.delay(level) / frame_length()) as u32
}

/// How hands compare with gravity. All three are in frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Speed {
    pub(super) gravity: u32,
    pub(super) gap: u8,
    /// Before the first press.
    pub(super) wait: u8,
}

impl Speed {
    /// How far a new piece falls before the last of so many taps.
    pub(super) fn rows_fallen(self, taps: u32) -> i32 {
        ((u32::from(self.wait) + (taps - 1) * u32::from(self.gap)) / self.gravity) as i32
    }
}
