//! A match's calls: taking them from the players, and passing them on with the garbage.

use tetris_core::{Event, Exit, Micros, SeatId};

use super::{RefereedRound, RoomMatch};
use crate::Reason;
use crate::limits::{ALLOWANCE, batch_gap};
use crate::message::{FromServer, Marks, SeatCalls};
use crate::room::SocketId;
use crate::room::members::Members;

/// With so many waiting they are passed on at once, which keeps each message short.
const MOST_CALLS_A_RELAY: usize = 2_000;

impl RoomMatch {
    /// Takes one message of calls.
    pub(in crate::room) fn receive_calls(
        &mut self,
        now: Micros,
        socket: SocketId,
        grant: u32,
        seats: Vec<SeatCalls>,
        members: &mut Members,
    ) -> Result<(), Reason> {
        if !self.steering.holds(socket, grant) {
            return Ok(());
        }
        // If the server was frozen, its clock must halt before anybody's is checked against it.
        self.note_who_is_away(now, members);
        for SeatCalls(seat, calls, until) in seats {
            let seat = SeatId::new(seat);
            if self.steering.socket_of(seat) != Some(socket) {
                return Err(Reason::Nonsense);
            }
            self.play_seat(now, seat, &calls.0, until)?;
        }
        if self.history.calls_not_relayed() > MOST_CALLS_A_RELAY {
            self.relay(now, members);
        }
        self.note_who_is_away(now, members);
        self.pass_on_results(now, members);
        Ok(())
    }

    fn play_seat(
        &mut self,
        now: Micros,
        seat: SeatId,
        events: &[Event],
        until: Micros,
    ) -> Result<(), Reason> {
        let halts = self.halts();
        let Some(RefereedRound { referee, clock, heard, .. }) = &mut self.round else {
            return Ok(());
        };
        if referee.exit(seat) == Some(Exit::Left) {
            return Ok(());
        }
        // Where the clock never halts, a player who is behind is away, and may catch up.
        let earliest = clock.time(now).filter(|_| halts).unwrap_or(0).saturating_sub(ALLOWANCE);
        if !(earliest..=clock.furthest(now) + ALLOWANCE).contains(&until) {
            return Err(Reason::ClockStrayed);
        }
        heard[seat.number()] = Some(now);
        for &event in events {
            if event.at > until {
                return Err(Reason::FalseCall);
            }
            self.pieces += u32::from(referee.check_and_apply(seat, event, clock.furthest(now))?);
            self.calls += 1;
            // One at a time, since those before a false call still count.
            self.history.add_calls(seat, &[event], event.at);
        }
        referee.reach(seat, until)?;
        self.history.add_calls(seat, &[], referee.until(seat));
        Ok(())
    }

    /// Tells each attacked seat of its garbage at once, without waiting for the next relay.
    pub(super) fn send_attacks(&mut self, members: &mut Members) {
        let Some(round) = &mut self.round else { return };
        for seat in std::mem::take(&mut round.referee.attacked) {
            if let Some(socket) = self.steering.socket_of(seat) {
                members.send(socket, &round.referee.garbage_message(seat));
            }
        }
    }

    /// Sends the room all that is new in the wells, in one message.
    pub(super) fn relay(&mut self, now: Micros, members: &mut Members) {
        let seats = self.seats();
        let Some(round) = &mut self.round else { return };
        round.relay_at = now + batch_gap(self.players.len()) * 7 / 10;
        let away = (0..).zip(&self.absences).filter(|(_, absence)| absence.is_away());
        let target = |seat: SeatId| Some(round.referee.target(seat)?.number() as u8);
        let marks = Marks {
            targets: seats.map(target).collect(),
            away: away.map(|(seat, _)| seat).collect(),
        };
        let marks = Some(marks).filter(|marks| *marks != round.marks);
        let seats = self.history.take_new_calls();
        if !seats.is_empty() || marks.is_some() {
            round.marks = marks.clone().unwrap_or(std::mem::take(&mut round.marks));
            let clock = round.clock.time(now).filter(|_| !round.clock.is_counting_down(now));
            members.broadcast(&FromServer::Calls { seats, clock, marks });
        }
    }

    /// Tells each socket whose seats have changed. It goes on from the calls that the server has.
    pub(super) fn hand_out_seats(&mut self, now: Micros, members: &mut Members) {
        let Some(round) = &self.round else { return };
        let is_in = |seat: SeatId| round.referee.exit(seat) != Some(Exit::Left);
        let players = self.seats().zip(&self.players).map(|(seat, it)| is_in(seat).then_some(it));
        for (socket, grant) in self.steering.assign(now, players, members) {
            self.relay(now, members);
            let Some(round) = &mut self.round else { return };
            let seats = self.steering.seats_of(socket);
            let numbers = seats.iter().map(|seat| seat.number() as u8).collect();
            members.send(socket, &FromServer::Steer { grant, seats: numbers });
            for seat in seats {
                round.referee.postpone_garbage(seat, round.clock.furthest(now));
                members.send(socket, &round.referee.garbage_message(seat));
            }
        }
    }
}
