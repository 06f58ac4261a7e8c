//! What a round makes of the server's messages about it. Anything impossible is refused.

use tetris_core::{Attack, Call, Event, Micros, SeatId};

use super::{LiveRound, State};
use crate::Reason;
use crate::client::PlayedRound;
use crate::client::client_match::ensure;
use crate::limits::{COUNTDOWN, GRACE, MILLISECOND, MOST_CALLS, SECOND};
use crate::message::{FromServer, Marks, SeatCalls};

/// If the server's clock is ahead of mine by more than this, mine is set forward.
const MOST_BEHIND: Micros = 300 * MILLISECOND;
/// Longer than the server waits for anybody past a round's limit.
const OVERTIME: Micros = 60 * SECOND;

impl LiveRound {
    /// Gives how many calls the message had.
    pub(in crate::client) fn handle(
        &mut self,
        now: Micros,
        message: FromServer,
    ) -> Result<usize, Reason> {
        match message {
            FromServer::Run { from, wait } => {
                ensure(self.is_a_time(from) && wait <= COUNTDOWN)?;
                self.set_state(now, State::Running { from, starts: now + wait });
            }
            FromServer::Halt { seat, left } => {
                let by = self.seat(seat)?;
                self.set_state(now, State::Halted { by, ends: now + left.min(GRACE) });
            }
            FromServer::Calls { seats, clock, marks } => {
                clock.into_iter().try_for_each(|clock| self.keep_up_with(now, clock))?;
                marks.into_iter().try_for_each(|marks| self.set_marks(marks))?;
                return seats.into_iter().map(|calls| self.add_calls(now, calls)).sum();
            }
            FromServer::Garbage { seat, after, attacks } => {
                let seat = self.seat(seat)?;
                let is_possible =
                    |&(rows, hole): &(u8, u8)| self.can_make(Call::Receive { rows, hole });
                ensure(attacks.iter().all(is_possible))?;
                // Only the server needs to know from whom, and by when.
                let attack =
                    |(rows, hole)| Attack { from: seat, rows, hole, deadline: Micros::MAX };
                if let Some(steered) = &mut self.seats[seat.number()].steered {
                    ensure(after <= steered.sent && steered.events.len() <= MOST_CALLS)?;
                    steered.set_incoming(after, attacks.into_iter().map(attack).collect());
                }
            }
            FromServer::Out(seat, out) => {
                ensure(self.is_a_time(out.at) && out.by.is_none_or(|by| self.seat(by).is_ok()))?;
                let seat = self.seat(seat)?;
                self.seats[seat.number()].out = Some(out);
            }
            _ => return Err(Reason::BadServer),
        }
        Ok(0)
    }

    fn seat(&self, number: u8) -> Result<SeatId, Reason> {
        ensure(usize::from(number) < self.seats.len()).map(|()| SeatId::new(number))
    }

    fn is_a_time(&self, time: Micros) -> bool {
        time <= self.longest + OVERTIME
    }

    fn can_make(&self, call: Call) -> bool {
        call.fits_the_well(self.start.game().rules()) && self.goal.can_make(call)
    }

    /// The time in `run` may have been held up behind a long history.
    fn keep_up_with(&mut self, now: Micros, clock: Micros) -> Result<(), Reason> {
        ensure(self.is_a_time(clock))?;
        if let State::Running { from, starts } = self.state
            && clock > from + now.saturating_sub(starts) + MOST_BEHIND
        {
            self.set_state(now, State::Running { from: clock, starts: now });
        }
        Ok(())
    }

    fn set_marks(&mut self, marks: Marks) -> Result<(), Reason> {
        marks.targets.iter().flatten().try_for_each(|&seat| self.seat(seat).map(drop))?;
        self.marks = marks;
        Ok(())
    }

    fn add_calls(
        &mut self,
        now: Micros,
        SeatCalls(seat, calls, until): SeatCalls,
    ) -> Result<usize, Reason> {
        let seat = self.seat(seat)?.number();
        let known = &self.seats[seat].remote;
        let is_possible =
            |it: &Event| (known.until..=until).contains(&it.at) && self.can_make(it.call);
        ensure(self.is_a_time(until) && until >= known.until && calls.0.iter().all(is_possible))?;
        ensure(known.events.len() + calls.0.len() <= MOST_CALLS)?;
        self.seats[seat].remote.add(now, &calls.0, until);
        Ok(calls.0.len())
    }

    /// Ends it as the server has it.
    pub(in crate::client) fn end(
        &mut self,
        now: Micros,
        length: Micros,
        places: Option<Vec<u32>>,
    ) -> Result<PlayedRound, Reason> {
        ensure(self.is_a_time(length))?;
        self.set_state(now, State::Over);
        let length = length.min(self.goal.time_limit().unwrap_or(Micros::MAX));
        let calls = self.seats.iter().map(|seat| up_to(length, &seat.remote.events)).collect();
        let outs = self.seats.iter().map(|seat| seat.out.filter(|out| out.at <= length)).collect();
        Ok(PlayedRound { calls, outs, length, places })
    }

    /// Ends it as this client saw it.
    pub(in crate::client) fn end_unjudged(&mut self, now: Micros) -> PlayedRound {
        self.set_state(now, State::Over);
        let calls: Vec<Vec<Event>> = self.seats().map(|seat| self.calls(seat).to_vec()).collect();
        let length = calls.iter().filter_map(|calls| calls.last()).map(|event| event.at).max();
        let outs = self.seats.iter().map(|seat| seat.out).collect();
        PlayedRound { calls, outs, length: length.unwrap_or(0), places: None }
    }
}

fn up_to(time: Micros, events: &[Event]) -> Vec<Event> {
    events[..events.partition_point(|event| event.at <= time)].to_vec()
}
