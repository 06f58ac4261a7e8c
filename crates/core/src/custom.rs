//! The modern rules with another well, lock delay, previews or hold.

use std::ops::RangeInclusive;
use std::sync::{Mutex, PoisonError};

use crate::{Micros, Rules};

/// What a player can change about [`Rules::MODERN`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CustomRules {
    /// The well's columns.
    pub width: u32,
    /// Its visible rows.
    pub height: u32,
    /// In tenths of a second, on every level.
    pub lock_delay_tenths: u32,
    /// How many coming pieces show.
    pub previews: u32,
    /// Whether a piece can be held.
    pub hold: bool,
}

impl CustomRules {
    /// The name of every such rule set.
    pub const NAME: &'static str = "custom";
    /// The widths that there can be.
    pub const WIDTHS: RangeInclusive<u32> = 4..=20;
    /// The heights.
    pub const HEIGHTS: RangeInclusive<u32> = 8..=24;
    /// The lock delays.
    pub const LOCK_DELAYS: RangeInclusive<u32> = 1..=20;
    /// The numbers of previews.
    pub const PREVIEWS: RangeInclusive<u32> = 0..=5;

    /// `None` if a value is out of its range.
    ///
    /// Games refer to their rules for good, so each different set is made once and then kept. That
    /// takes under two kilobytes.
    pub fn rules(self) -> Option<&'static Rules> {
        static MADE: Mutex<Vec<&Rules>> = Mutex::new(Vec::new());
        let is_valid = Self::WIDTHS.contains(&self.width)
            && Self::HEIGHTS.contains(&self.height)
            && Self::LOCK_DELAYS.contains(&self.lock_delay_tenths)
            && Self::PREVIEWS.contains(&self.previews);
        let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
        let known = made.iter().copied().find(|rules| rules.custom == Some(self));
        known.or_else(|| is_valid.then(|| *made.push_mut(self.make())))
    }

    fn make(self) -> &'static Rules {
        let lock_delay = Micros::from(self.lock_delay_tenths) * 100_000;
        let rules = Rules {
            name: Self::NAME,
            custom: Some(self),
            width: self.width,
            height: self.height,
            lock_delays: vec![lock_delay].leak(),
            previews: self.previews,
            hold: self.hold,
            ..*Rules::MODERN
        };
        Box::leak(Box::new(rules.validated()))
    }
}
