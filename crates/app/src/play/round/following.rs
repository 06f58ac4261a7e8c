//! Whose well to show large, for somebody who is out or who only watches.

use tetris_core::{Micros, SeatId};

use super::Round;
use crate::base::{Direction, SECOND};
use crate::play::ME;

/// How long a well stays after its player has gone out.
const LAST_LOOK: Micros = 2 * SECOND;

impl Round {
    fn in_play(&self) -> impl Iterator<Item = SeatId> + Clone {
        self.seats.0.iter().filter(|seat| seat.out.is_none()).map(|seat| seat.id)
    }

    /// False once I am out, and for a watcher.
    pub(crate) fn am_i_playing(&self) -> bool {
        self.me().out.is_none() && !self.me().controller.is_remote()
    }

    /// Mine while I play. Then the chosen one, until that is out too, and whoever put it out.
    pub(crate) fn seat_to_follow(&self, chosen: SeatId) -> SeatId {
        let Some(seat) = self.seats.get(chosen).filter(|_| !self.am_i_playing()) else { return ME };
        match seat.out {
            Some(out) if self.now >= out.at + LAST_LOOK => {
                let winner = out.by.filter(|&by| self.seats[by].out.is_none());
                winner.or(self.in_play().next()).unwrap_or(chosen)
            }
            _ => chosen,
        }
    }

    /// The seat in play beside the one that is followed now.
    pub(crate) fn seat_to_follow_next(&self, chosen: SeatId, direction: Direction) -> SeatId {
        let now = self.seat_to_follow(chosen);
        let (before, after): (Vec<SeatId>, Vec<SeatId>) =
            self.in_play().filter(|&id| id != now).partition(|&id| id < now);
        let others = [after, before].concat();
        let next = if direction == Direction::Forward { others.first() } else { others.last() };
        next.copied().unwrap_or(now)
    }
}
