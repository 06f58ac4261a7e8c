//! Keeps input that was meant for one screen from acting on the next.
//!
//! A key that is held from before does nothing until it is pressed again; `held.rs` sees to that.
//! This is about what comes new, too soon for the player to have seen the screen.

use tetris_core::Micros;

use crate::base::{MILLISECOND, SECOND};

/// The longest time between the two clicks of a double click.
const DOUBLE_CLICK: Micros = 500 * MILLISECOND;
/// To see that a game has stopped, and stop playing.
const REACTION: Micros = SECOND;
/// After that, the player's hands must have been still for so long.
const QUIET_AFTER_A_KEY: Micros = 300 * MILLISECOND;
/// Longer, because drops come slower than moves, and one of these would choose a row.
const QUIET_AFTER_A_DROP: Micros = 1500 * MILLISECOND;
/// To get through the keys that piled up during a stall.
const BACKLOG: Micros = 250 * MILLISECOND;

/// Why another screen has opened.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Change {
    /// Somebody asked for it, and nobody else was playing.
    Asked,
    /// It has broken into someone's play.
    Sudden,
}

/// What an input could be left over from.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum InputKind {
    /// A click, or a touch of the pad.
    Pointer,
    /// A key that steers in the game, and would also choose a row or go back.
    SteerThatChooses,
    OtherKey,
}

#[derive(Default)]
pub(super) struct Guard {
    sudden_until: Micros,
    backlog_until: Micros,
    pointer_until: Micros,
    last_was_pointer: bool,
    /// When the player last steered with a key that would choose a row in a menu.
    last_choice: Option<Micros>,
}

impl Guard {
    pub(super) fn screen_changed(&mut self, change: Change, now: Micros) {
        if change == Change::Sudden {
            let still_dropping = self.last_choice.map_or(0, |at| at + QUIET_AFTER_A_DROP);
            self.sudden_until = still_dropping.max(now + REACTION);
        }
        if self.last_was_pointer {
            self.pointer_until = now + DOUBLE_CLICK;
        }
    }

    pub(super) fn stalled(&mut self, now: Micros) {
        self.backlog_until = now + BACKLOG;
    }

    /// Whether an input is meant for the screen that is open. Play that goes on keeps the guard up.
    pub(super) fn admits(&mut self, kind: InputKind, now: Micros) -> bool {
        if now < self.sudden_until {
            let quiet = match kind {
                InputKind::Pointer | InputKind::SteerThatChooses => QUIET_AFTER_A_DROP,
                InputKind::OtherKey => QUIET_AFTER_A_KEY,
            };
            self.sudden_until = self.sudden_until.max(now + quiet);
            return false;
        }
        let is_pointer = kind == InputKind::Pointer;
        if now < self.backlog_until || (is_pointer && now < self.pointer_until) {
            return false;
        }
        self.last_was_pointer = is_pointer;
        if kind == InputKind::SteerThatChooses {
            self.last_choice = Some(now);
        }
        true
    }

    /// When input is taken again after a sudden change, if that is still to come.
    pub(super) fn lifts_at(&self, now: Micros) -> Option<Micros> {
        (now < self.sudden_until).then_some(self.sudden_until)
    }
}
