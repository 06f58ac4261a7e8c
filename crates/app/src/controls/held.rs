//! Which keys and buttons are down.

use std::ops::Range;

use tetris_core::{Micros, SeatId, Steer};

use crate::base::{Action, GamepadButton, Key, MILLISECOND};

/// A keyboard waits about so long before it repeats a key, and then repeats it so fast.
const REPEAT_DELAY: Range<Micros> = 150 * MILLISECOND..700 * MILLISECOND;
const REPEAT_GAP: Range<Micros> = 10 * MILLISECOND..100 * MILLISECOND;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Source {
    Key(Key),
    /// A button of the on-screen pad.
    Pad(Action),
    /// A button of the gamepad with this number.
    Gamepad(u32, GamepadButton),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Steering {
    pub(super) seat: SeatId,
    pub(super) steer: Steer,
}

pub(super) struct Held {
    pub(super) source: Source,
    pub(super) pressed_at: Micros,
    /// What it holds down in the game on screen.
    pub(super) steering: Option<Steering>,
    /// It went down on the screen that is open now, so a menu may act on its auto-repeat.
    pub(super) is_from_this_screen: bool,
}

/// A gamepad has no auto-repeat of its own, so the direction that it holds in a menu gets this one.
#[derive(Clone, Copy)]
pub(super) struct Repeat {
    pub(super) source: Source,
    pub(super) due: Micros,
}

impl Repeat {
    pub(super) fn first(source: Source, now: Micros) -> Self {
        Self { source, due: now + 400 * MILLISECOND }
    }

    pub(super) fn next(self, now: Micros) -> Self {
        Self { due: now + 100 * MILLISECOND, ..self }
    }
}

/// The taps of one key in a row, from a keyboard that reports no releases. Their rhythm is the
/// only sign that the key is being held.
pub(super) struct TapRun {
    key: Key,
    last_at: Micros,
    last_gap: Option<Micros>,
    is_held: bool,
    /// It began on a screen that has since given way.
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
