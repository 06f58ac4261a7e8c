//! What a driver asks of a clock.

use super::handling::Handling;
use crate::{Event, Game, Micros, Steer, Vanishing};

/// Decides when calls are due, and never makes one. Apart from the keys that are down, a clock
/// learns only from recorded calls, so playing a recording restores it exactly.
pub(crate) trait Clock {
    /// The next call that happens by itself, at `now` or later.
    fn next_event(&self, game: &Game, now: Micros) -> Option<Event>;

    /// Time passes, no further than the next event.
    fn pass(&mut self, _game: &Game, _from: Micros, _to: Micros) {}

    /// The next event is about to be made.
    fn fire(&mut self, event: Event, game: &Game);

    /// Takes note of any call that the game has just accepted.
    fn watch(&mut self, event: Event, game: &Game, landed: bool);

    /// A key goes down. Gives the steer to make at once, if any.
    fn press(&mut self, steer: Steer, game: &Game, now: Micros) -> Option<Steer>;

    /// Like `press`, for a key whose release will never be reported.
    fn tap(&mut self, steer: Steer, now: Micros) -> Option<Steer>;

    /// A key turns out to have been down for a while.
    fn charge(&mut self, steer: Steer, game: &Game, now: Micros, held_for: Micros);

    fn release(&mut self, steer: Steer, now: Micros);

    /// Keeps just what playing the recording would bring back.
    fn release_all(&mut self);

    /// Whether a steer must be refused to keep the piece from living for ever.
    fn forbids(&self, _steer: Steer, _game: &Game) -> bool {
        false
    }

    fn handling(&self) -> Handling {
        Handling::default()
    }

    fn set_handling(&mut self, _handling: Handling) {}

    /// When gravity next acts, if no key does first.
    fn next_fall(&self, _game: &Game, _now: Micros) -> Option<Event> {
        None
    }

    fn built_charge(&self) -> Option<u32> {
        None
    }

    fn vanishing(&self, _game: &Game, _now: Micros) -> Option<Vanishing> {
        None
    }
}
