//! The player's keys: which are held, when they repeat, and which presses were not meant.

use crate::{Game, Micros, Steer};

/// Soft drop is never slower than 20 rows a second.
const SLOWEST_SOFT_DROP: Micros = 50_000;
/// Taps of one key that follow each other faster than this are a keyboard's auto-repeat.
pub(crate) const AUTO_REPEAT_GAP: Micros = 100_000;

/// How held keys behave. It belongs to the player, not to the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Handling {
    /// Delayed auto-shift: how long left or right is held before it repeats.
    pub das: Micros,
    /// Auto-repeat rate: the time between repeats. 0 goes to the wall at once.
    pub arr: Micros,
    /// How many times faster than gravity soft drop is. `None` is instant.
    pub soft_drop: Option<u32>,
    /// How long a hard drop is ignored after a piece landed by itself, or after another hard
    /// drop with no key in between.
    pub misdrop_guard: Micros,
}

impl Default for Handling {
    fn default() -> Self {
        Self { das: 167_000, arr: 33_000, soft_drop: Some(20), misdrop_guard: 100_000 }
    }
}

impl Handling {
    /// The steer that a key really makes.
    pub(crate) fn meaning(&self, steer: Steer) -> Steer {
        if steer == Steer::SoftDrop && self.soft_drop.is_none() { Steer::SonicDrop } else { steer }
    }

    fn soft_drop_interval(&self, game: &Game) -> Micros {
        let interval = |factor: u32| game.delay() / Micros::from(factor.max(1));
        self.soft_drop.map_or(0, |factor| interval(factor).clamp(1_000, SLOWEST_SOFT_DROP))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Keys {
    pub(crate) handling: Handling,
    /// Left and right while held, the newer last, each with the time of its next repeat.
    shifts: Vec<(Steer, Micros)>,
    /// The time of the next repeat, while soft drop is held.
    soft_drop: Option<Micros>,
    last_press: Option<(Steer, Micros)>,
    /// The latest tap, and whether a new piece has come since its run of auto-repeats began.
    last_tap: Option<(Steer, Micros, bool)>,
    landed_by_itself: Option<Micros>,
}

impl Keys {
    /// Marks a key as down since `held_for` ago.
    pub(crate) fn hold(&mut self, steer: Steer, game: &Game, now: Micros, held_for: Micros) {
        if steer.shift().is_some() {
            self.shifts.retain(|&(held, _)| held != steer);
            self.shifts.push((steer, now + self.handling.das.saturating_sub(held_for)));
        } else if steer == Steer::SoftDrop {
            self.soft_drop = Some(now + self.handling.soft_drop_interval(game));
        }
    }

    pub(crate) fn release(&mut self, steer: Steer, now: Micros) {
        if steer == Steer::SoftDrop {
            self.soft_drop = None;
        }
        let was_newest = self.shifts.last().is_some_and(|&(held, _)| held == steer);
        self.shifts.retain(|&(held, _)| held != steer);
        if was_newest && let Some((_, due)) = self.shifts.last_mut() {
            *due = (*due).max(now + self.handling.arr);
        }
    }

    /// The next repeat that would do something. A blocked key stays charged and costs no wake-ups.
    pub(crate) fn due(&self, game: &Game, now: Micros) -> Option<(Micros, Steer)> {
        let lands = game.rules().soft_drop_lands && self.handling.soft_drop.is_some();
        let down = self.soft_drop.filter(|_| lands || !game.is_resting());
        let down = down.map(|due| (due.max(now), self.handling.meaning(Steer::SoftDrop)));
        let is_free = |steer: Steer| steer.shift().and_then(|dx| game.shifted(dx, 0)).is_some();
        let shift = self.shifts.last().filter(|&&(steer, _)| is_free(steer));
        let shift = shift.map(|&(steer, due)| (due.max(now), steer));
        down.into_iter().chain(shift).min_by_key(|&(due, _)| due)
    }

    pub(crate) fn repeated(&mut self, steer: Steer, game: &Game, now: Micros) {
        match self.shifts.last_mut() {
            Some((held, due)) if *held == steer => *due = now + self.handling.arr,
            _ => self.soft_drop = Some(now + self.handling.soft_drop_interval(game)),
        }
    }

    /// Notes a press, and says whether it is a hard drop that would throw away a fresh piece.
    pub(crate) fn is_misdrop(&mut self, steer: Steer, now: Micros) -> bool {
        let recent = |at: Micros| now - at < self.handling.misdrop_guard;
        let chatters = self.last_press.is_some_and(|(last, at)| last == steer && recent(at));
        if steer == Steer::HardDrop && (chatters || self.landed_by_itself.is_some_and(recent)) {
            return true;
        }
        self.last_press = Some((steer, now));
        false
    }

    /// Notes a tap, and says whether it is a drop key still held from the piece before.
    pub(crate) fn is_left_over(&mut self, steer: Steer, now: Micros) -> bool {
        let stale = self
            .last_tap
            .is_some_and(|(last, at, stale)| stale && last == steer && now - at < AUTO_REPEAT_GAP);
        self.last_tap = Some((steer, now, stale));
        stale && matches!(self.handling.meaning(steer), Steer::HardDrop | Steer::SonicDrop)
    }

    pub(crate) fn new_piece(&mut self, landed_by_itself: Option<Micros>) {
        self.landed_by_itself = landed_by_itself.or(self.landed_by_itself);
        if let Some((_, _, stale)) = &mut self.last_tap {
            *stale = true;
        }
        if self.handling.soft_drop.is_none() {
            self.soft_drop = None;
        }
    }

    pub(crate) fn release_all(&mut self) {
        *self = Self { handling: self.handling, ..Self::default() };
    }
}
