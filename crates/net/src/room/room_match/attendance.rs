//! Players who are away. Two halt the round for each other. With more, the clock never stops.

use tetris_core::{Micros, SeatId};

use super::RoomMatch;
use crate::limits::{MOST_SEATS_THAT_HALT, SILENCE};
use crate::message::FromServer;
use crate::room::members::Members;
use crate::{Ending, Forfeit};

impl RoomMatch {
    pub(super) fn halts(&self) -> bool {
        self.players.len() <= MOST_SEATS_THAT_HALT
    }

    /// Puts out those who have been away for too long.
    pub(super) fn check_attendance(&mut self, now: Micros, members: &mut Members) {
        self.note_who_is_away(now, members);
        for seat in self.seats() {
            if self.absences[seat.number()].time_left(now) != Some(0) {
                continue;
            }
            if self.seats().all(|seat| self.is_missing(seat, members)) {
                return self.end(now, Ending::Unfinished, members);
            }
            self.absences[seat.number()].set_away(now, false);
            if self.halts() || self.absences[seat.number()].is_used_up() {
                self.quit(now, seat, Forfeit::Away, members);
            } else if let Some(round) = &mut self.round {
                round.referee.drop_seat(seat);
            }
        }
    }

    /// Whether nobody is playing a seat. If every seat is missing, the fault may be the server's,
    /// so nobody wins.
    fn is_missing(&self, seat: SeatId, members: &Members) -> bool {
        self.absences[seat.number()].is_away()
            || self.score.has_quit(seat)
            || members.socket_of(self.players[seat.number()].id).is_none()
                && self.steering.socket_of(seat).is_none()
    }

    /// Also halts the clock, and starts it again.
    pub(super) fn note_who_is_away(&mut self, now: Micros, members: &mut Members) {
        let (halts, seats) = (self.halts(), self.seats());
        let Some(round) = &mut self.round else { return };
        let clock = round.clock.furthest(now);
        let mut has_changed = false;
        for seat in seats {
            let heard = &mut round.heard[seat.number()];
            *heard = heard.filter(|_| self.steering.socket_of(seat).is_some());
            let is_silent = heard.is_none_or(|at| now >= at + SILENCE);
            let is_behind = !halts && clock >= round.referee.until(seat) + SILENCE;
            let is_away = round.referee.exit(seat).is_none() && (is_silent || is_behind);
            has_changed |= self.absences[seat.number()].set_away(now, is_away);
            if is_away {
                round.referee.postpone_garbage(seat, clock);
            }
        }
        if !halts || !has_changed {
            return;
        }
        if self.absences.iter().any(|absence| absence.is_away()) {
            round.clock.halt(now);
        } else {
            round.clock.resume(now, round.referee.common_time().unwrap_or(clock));
        }
        self.broadcast_clock(now, members);
    }

    pub(super) fn broadcast_clock(&self, now: Micros, members: &mut Members) {
        if let Some(message) = self.clock_message(now) {
            members.broadcast(&message);
        }
    }

    /// A halt names whoever has the least time left.
    pub(super) fn clock_message(&self, now: Micros) -> Option<FromServer> {
        self.round.as_ref()?.clock.run_message(now).or_else(|| {
            let away = (0..).zip(&self.absences);
            let (left, seat) =
                away.filter_map(|(seat, it)| Some((it.time_left(now)?, seat))).min()?;
            Some(FromServer::Halt { seat, left })
        })
    }
}
