//! Tells a key that only moved the piece from one that did more.

use tetris_core::{Call, Event, Falling, SeatId};

use crate::play::seat::Seat;

/// A shift or a turn that changed nothing else that is shown.
#[derive(Clone, Copy)]
pub(crate) struct LastMove {
    pub(crate) seat: SeatId,
    pub(crate) from: Falling,
    pub(crate) to: Falling,
}

/// A seat, just before a key.
pub(super) struct BeforeKey {
    falling: Option<Falling>,
    calls: usize,
    placed: u32,
    steers_used: usize,
}

impl BeforeKey {
    pub(super) fn of(seat: &Seat) -> Self {
        Self {
            falling: seat.game().falling(),
            calls: seat.calls(),
            placed: seat.game().placed(),
            steers_used: seat.log.stats.steers_used.len(),
        }
    }

    /// What the key did, if it only moved the piece.
    pub(super) fn move_in(&self, seat: &Seat) -> Option<LastMove> {
        let (from, to) = (self.falling?, seat.game().falling()?);
        let [event] = seat.events().get(self.calls..)? else { return None };
        let has_only_moved = is_a_shift_or_turn(event) && seat.game().placed() == self.placed;
        // A newcomer's hints go as each key is first used, and the charge is one of the stats.
        let may_change_words = seat.log.stats.steers_used.len() != self.steers_used
            || seat.driver().built_charge().is_some();
        (has_only_moved && !may_change_words).then_some(LastMove { seat: seat.id, from, to })
    }
}

fn is_a_shift_or_turn(event: &Event) -> bool {
    match event.call {
        Call::Steer(steer, _) => steer.shift().is_some() || steer.turn().is_some(),
        _ => false,
    }
}
