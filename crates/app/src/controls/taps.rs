//! Tells a held key from repeated taps, on a keyboard that reports no releases.

use std::ops::Range;

use tetris_core::Micros;

use crate::base::{Key, MILLISECOND};

/// A keyboard waits about so long before it repeats a key, and then repeats it so fast.
const REPEAT_DELAY: Range<Micros> = 150 * MILLISECOND..700 * MILLISECOND;
const REPEAT_GAP: Range<Micros> = 10 * MILLISECOND..100 * MILLISECOND;

/// The taps of one key in a row. Their rhythm is the only sign that the key is being held.
pub(super) struct TapRun {
    key: Key,
    last_at: Micros,
    last_gap: Option<Micros>,
    is_held: bool,
    /// It began on a screen that is no longer on top.
    pub(super) is_from_another_screen: bool,
}

impl TapRun {
    /// The run that a new tap is part of.
    pub(super) fn after(run: Option<Self>, key: Key, now: Micros) -> Self {
        let fresh = Self {
            key,
            last_at: now,
            last_gap: None,
            is_held: false,
            is_from_another_screen: false,
        };
        let Some(run) = run.filter(|run| run.key == key) else { return fresh };
        let gap = now - run.last_at;
        let follows_the_delay = run.last_gap.is_some_and(|gap| REPEAT_DELAY.contains(&gap));
        // A slow link may deliver the repeats of a held key in bunches.
        let is_held = (run.is_held && gap < REPEAT_GAP.end)
            || (follows_the_delay && REPEAT_GAP.contains(&gap));
        let is_from_another_screen = is_held && run.is_from_another_screen;
        Self { last_gap: Some(gap), is_held, is_from_another_screen, ..fresh }
    }
}
