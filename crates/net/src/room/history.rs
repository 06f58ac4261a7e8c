//! A match so far, as the messages that tell it. All who come late share them.

use std::sync::Arc;

use tetris_core::{Event, Micros, SeatId};

use crate::calls::Calls;
use crate::message::{FromServer, SeatCalls, encode};

/// So many of a seat's calls make a message of their own, which is far smaller than they are.
const CALLS_A_MESSAGE: usize = 128;

/// A match that has ended.
pub(super) struct PastMatch {
    pub(super) seed: u64,
    pub(super) messages: Vec<Arc<str>>,
}

#[derive(Default)]
pub(super) struct History {
    messages: Vec<Arc<str>>,
    bytes: usize,
    /// By seat, in the round that is on.
    latest: Vec<LatestCalls>,
}

/// Those of a seat's calls that are in no kept message yet.
#[derive(Clone, Default)]
struct LatestCalls {
    events: Vec<Event>,
    until: Micros,
    /// How many of them the room has been sent.
    relayed: usize,
    has_changed: bool,
}

impl History {
    pub(super) fn bytes(&self) -> usize {
        self.bytes
    }

    pub(super) fn keep(&mut self, text: Arc<str>) {
        self.bytes += text.len();
        self.messages.push(text);
    }

    pub(super) fn begin_round(&mut self, seats: usize) {
        self.latest = vec![LatestCalls::default(); seats];
    }

    pub(super) fn add_calls(&mut self, seat: SeatId, events: &[Event], until: Micros) {
        let latest = &mut self.latest[seat.number()];
        latest.events.extend(events);
        latest.until = until;
        latest.has_changed = true;
    }

    pub(super) fn calls_not_relayed(&self) -> usize {
        self.latest.iter().map(|latest| latest.events.len() - latest.relayed).sum()
    }

    /// What the room has not been sent. The caller sends it.
    pub(super) fn take_new_calls(&mut self) -> Vec<SeatCalls> {
        let mut new = Vec::new();
        for (seat, latest) in (0..).zip(&mut self.latest).filter(|(_, it)| it.has_changed) {
            new.push(SeatCalls(
                seat,
                Calls(latest.events[latest.relayed..].to_vec()),
                latest.until,
            ));
            latest.relayed = latest.events.len();
            latest.has_changed = false;
        }
        self.keep_calls(CALLS_A_MESSAGE);
        new
    }

    /// Call it once all has been relayed.
    pub(super) fn end_round(&mut self) {
        self.keep_calls(0);
        self.latest.clear();
    }

    /// Turns each seat's calls into a message, if they are at least so many.
    fn keep_calls(&mut self, least: usize) {
        for seat in 0..self.latest.len() {
            if self.latest[seat].events.len() >= least {
                self.keep(self.calls_message(seat));
                self.latest[seat].events = Vec::new();
                self.latest[seat].relayed = 0;
            }
        }
    }

    fn calls_message(&self, seat: usize) -> Arc<str> {
        let LatestCalls { events, until, .. } = &self.latest[seat];
        let seats = vec![SeatCalls(seat as u8, Calls(events.clone()), *until)];
        encode(&FromServer::Calls { seats, clock: None, marks: None }).into()
    }

    /// Call it once all has been relayed.
    pub(super) fn so_far(&self) -> Vec<Arc<str>> {
        let latest = (0..self.latest.len()).map(|seat| self.calls_message(seat));
        self.messages.iter().cloned().chain(latest).collect()
    }
}
