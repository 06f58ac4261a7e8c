//! The seats of a round that this client steers, and sending their calls.

use tetris_core::{Call, Event, Exit, Micros, SeatId};

use super::{LiveRound, LiveSeat};
use crate::client::steered_calls::SteeredCalls;
use crate::limits::batch_gap;
use crate::message::{FromClient, SeatCalls};

/// So many always fit in a message.
const MOST_CALLS_A_BATCH: usize = 200;

impl LiveRound {
    /// Steers these seats and no others, each from where the server has it. Calls that go on from
    /// there are kept, and sent again.
    pub(in crate::client) fn steer(&mut self, seats: impl IntoIterator<Item = SeatId>) {
        let wanted: Vec<SeatId> = seats.into_iter().collect();
        for (id, LiveSeat { remote, steered, out }) in
            SeatId::first(self.seats.len()).zip(&mut self.seats)
        {
            let is_wanted = wanted.contains(&id) && out.is_none_or(|out| out.exit != Exit::Left);
            let goes_on = |it: &SteeredCalls| {
                it.events.starts_with(&remote.events) && it.game.until() >= remote.until
            };
            if steered.take_if(|it| !is_wanted || !goes_on(it)).is_some() {
                self.steering_changes += 1;
            }
            if is_wanted && steered.is_none() {
                self.steering_changes += 1;
                let new = steered.insert(Box::new(SteeredCalls::new(self.start.clone())));
                new.catch_up(&remote.events, remote.until);
            }
            if let Some(steered) = steered {
                steered.sent = remote.events.len();
            }
        }
        self.stopped_at = self.stopped_at.max(self.steered_until());
    }

    pub(in crate::client) fn take_grant(
        &mut self,
        grant: u32,
        seats: impl Iterator<Item = SeatId>,
    ) {
        self.steer(seats);
        self.grant = Some(grant);
        self.send_at_once();
    }

    /// The round has been told again from its start. `known` is what this client had of it.
    pub(in crate::client) fn go_on_from(&mut self, known: Option<Self>, me: Option<SeatId>) {
        let mut seats = Vec::from_iter(me);
        if let Some(known) = known {
            seats.extend(known.seats().filter(|&seat| known.steers(seat)));
            self.steering_changes = known.steering_changes;
            self.stopped_at = self.stopped_at.max(known.steered_until());
            for (seat, known) in self.seats.iter_mut().zip(known.seats) {
                seat.steered = known.steered;
            }
        }
        self.steer(seats);
    }

    pub(in crate::client) fn record_calls(
        &mut self,
        seat: SeatId,
        events: &[Event],
        until: Micros,
    ) {
        if !self.is_over()
            && let Some(steered) = &mut self.seats[seat.number()].steered
            && steered.catch_up(events, until)
        {
            self.send_at_once();
        }
    }

    pub(in crate::client) fn next_garbage(&self, seat: SeatId) -> Option<Call> {
        self.seats[seat.number()].steered.as_ref().filter(|_| !self.is_over())?.next_garbage()
    }

    pub(in crate::client) fn send_at_once(&mut self) {
        self.batch_at = 0;
    }

    /// `None` while there is nothing to send calls for.
    pub(in crate::client) fn next_batch(&self) -> Option<Micros> {
        self.grant
            .filter(|_| self.steers_a_seat_in_play() && !self.is_over())
            .map(|_| self.batch_at)
    }

    /// The next message, if one is due. One with no calls shows that I am still here.
    pub(in crate::client) fn take_batch(&mut self, now: Micros) -> Option<FromClient> {
        self.next_batch().filter(|&due| now >= due)?;
        let time = self.time(now);
        let (mut seats, mut room, mut has_more) = (Vec::new(), MOST_CALLS_A_BATCH, false);
        for (number, seat) in (0..).zip(&mut self.seats).filter(|(_, seat)| seat.out.is_none()) {
            let Some(steered) = &mut seat.steered else { continue };
            if steered.game.is_at_its_time_limit() {
                // The caller's game has stopped, but the server waits to see the limit passed.
                steered.game.reach(time);
            }
            let (calls, until) = steered.take_unsent(room);
            room -= calls.0.len();
            has_more |= steered.has_unsent();
            seats.push(SeatCalls(number, calls, until));
        }
        if !has_more {
            self.batch_at = now + batch_gap(self.seats.len());
        }
        Some(FromClient::Calls { grant: self.grant?, seats })
    }
}
