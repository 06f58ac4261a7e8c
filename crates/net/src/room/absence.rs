//! How long a player has been away from a match.

use tetris_core::Micros;

use crate::limits::{COUNTDOWN, GRACE, GRACE_A_MATCH};

#[derive(Clone, Default)]
pub(super) struct Absence {
    since: Option<Micros>,
    /// Of the absences that have ended.
    total: Micros,
}

impl Absence {
    pub(super) fn is_away(&self) -> bool {
        self.since.is_some()
    }

    /// True if that is a change.
    pub(super) fn set_away(&mut self, now: Micros, is_away: bool) -> bool {
        match (self.since, is_away) {
            (None, true) => self.since = Some(now),
            (Some(since), false) => {
                // Even the shortest can cost a rival a countdown.
                self.total += (now - since).max(COUNTDOWN);
                self.since = None;
            }
            _ => return false,
        }
        true
    }

    /// How much longer they may stay away, if they are.
    pub(super) fn time_left(&self, now: Micros) -> Option<Micros> {
        let allowed = GRACE.min(GRACE_A_MATCH.saturating_sub(self.total));
        Some((self.since? + allowed).saturating_sub(now))
    }

    /// Whether they have used all the time that a match allows.
    pub(super) fn is_used_up(&self) -> bool {
        self.total >= GRACE_A_MATCH
    }
}
