//! How the level rises.

use std::ops::RangeInclusive;

use crate::Rules;

#[derive(Clone, Copy)]
pub(crate) enum Levels {
    /// Always level 1.
    None,
    /// From 1, one more every ten rows. The starting level is a floor under that.
    FromOne,
    /// From 0. A higher start waits longer for its first rise; then one more every ten rows.
    FromZero,
}

impl Rules {
    /// The highest level that a game may start on, where levels count from 1.
    pub const HIGHEST_START: u32 = 30;

    /// Whether the level ever changes.
    pub const fn has_levels(&self) -> bool {
        !matches!(self.levels, Levels::None)
    }

    /// The levels that a game may start on. The first of them is the lowest that there is.
    pub const fn start_levels(&self) -> RangeInclusive<u32> {
        match self.levels {
            Levels::None => 1..=1,
            Levels::FromOne => 1..=Self::HIGHEST_START,
            Levels::FromZero => 0..=Self::HIGHEST_START - 1,
        }
    }

    /// The lowest level that there is.
    pub fn first_level(&self) -> u32 {
        *self.start_levels().start()
    }

    pub(crate) fn level(&self, start: u32, lines: u32) -> u32 {
        match self.levels {
            Levels::None => 1,
            Levels::FromOne => start.max(1 + lines / 10),
            Levels::FromZero => match lines.checked_sub(first_rise(start)) {
                Some(since) => start + 1 + since / 10,
                None => start,
            },
        }
    }
}

/// The rows that it takes to leave a starting level that counts from 0.
fn first_rise(start: u32) -> u32 {
    let from_the_bottom = 10 * start + 10;
    let most = (10 * start).saturating_sub(50).clamp(100, 200);
    from_the_bottom.min(most)
}
