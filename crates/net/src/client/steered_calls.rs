//! The calls of a seat that this client steers: which of them the server has, and which garbage is
//! on its way to it.

use tetris_core::{Call, Event, Incoming, Micros};

use crate::calls::Calls;
use crate::checked_game::CheckedGame;

#[derive(Clone, Debug)]
pub(super) struct SteeredCalls {
    pub(super) game: CheckedGame,
    pub(super) events: Vec<Event>,
    incoming: Incoming,
    /// Its calls that sent or received garbage, each with its place in the recording. The server's
    /// list of attacks may be older than some of them, which must then be applied to it again.
    garbage_calls: Vec<(usize, GarbageCall)>,
    /// How many the server has, or has on their way.
    pub(super) sent: usize,
}

#[derive(Clone, Copy, Debug)]
enum GarbageCall {
    Sent(u8),
    Received,
}

impl GarbageCall {
    fn apply(self, incoming: &mut Incoming) {
        match self {
            Self::Sent(rows) => _ = incoming.cancel(rows),
            Self::Received => _ = incoming.receive(),
        }
    }
}

impl SteeredCalls {
    pub(super) fn new(game: CheckedGame) -> Self {
        let (events, incoming, garbage_calls) = Default::default();
        Self { game, events, incoming, garbage_calls, sent: 0 }
    }

    /// Takes what it lacks from a whole recording. True if the others should hear of that at once.
    pub(super) fn catch_up(&mut self, events: &[Event], until: Micros) -> bool {
        let mut is_urgent = false;
        for &event in events.iter().skip(self.events.len()) {
            is_urgent |= self.make(event);
        }
        self.game.reach(until);
        is_urgent
    }

    /// True for an attack, and for the game's last call.
    fn make(&mut self, event: Event) -> bool {
        let rows = self.game.apply(event).unwrap_or(0) as u8;
        let garbage_call = match event.call {
            Call::Receive { .. } => Some(GarbageCall::Received),
            _ => (rows > 0).then_some(GarbageCall::Sent(rows)),
        };
        if let Some(garbage_call) = garbage_call {
            garbage_call.apply(&mut self.incoming);
            self.garbage_calls.push((self.events.len(), garbage_call));
        }
        self.events.push(event);
        rows > 0 || self.game.exit().is_some()
    }

    /// Takes the attacks that were on their way when the server had `after` of the calls. What has
    /// been sent since crossed them on the network, and cancels them.
    pub(super) fn set_incoming(&mut self, after: usize, attacks: Incoming) {
        self.incoming = attacks;
        self.garbage_calls.retain(|&(place, _)| place >= after);
        for (_, garbage_call) in &self.garbage_calls {
            garbage_call.apply(&mut self.incoming);
        }
    }

    pub(super) fn next_garbage(&self) -> Option<Call> {
        self.incoming.next_call().filter(|_| self.game.exit().is_none())
    }

    pub(super) fn has_unsent(&self) -> bool {
        self.sent < self.events.len()
    }

    /// At most so many calls to send, and the time that they reach.
    pub(super) fn take_unsent(&mut self, most: usize) -> (Calls, Micros) {
        let unsent = &self.events[self.sent..];
        let (calls, later) = unsent.split_at(unsent.len().min(most));
        self.sent += calls.len();
        (Calls(calls.to_vec()), later.first().map_or(self.game.until(), |next| next.at))
    }
}
