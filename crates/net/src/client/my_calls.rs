//! My calls in a round: which of them the server has, and which garbage is on its way to me.

use tetris_core::{Call, Event, Incoming, Micros};

use crate::calls::Calls;
use crate::checked_game::CheckedGame;
use crate::limits::MILLISECOND;
use crate::message::FromClient;

const BATCH_GAP: Micros = 125 * MILLISECOND;
/// So many always fit in a message.
const MOST_CALLS_A_BATCH: usize = 200;

#[derive(Clone, Debug)]
pub(super) struct MyCalls {
    pub(super) game: CheckedGame,
    incoming: Incoming,
    /// My calls that sent or received garbage, each with its place in the recording. The server's
    /// list of attacks may be older than some of them, which must then be applied to it again.
    garbage_calls: Vec<(usize, GarbageCall)>,
    sent: usize,
    /// `None` until the server has said, on this socket, which calls it has.
    pub(super) next_batch: Option<Micros>,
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

impl MyCalls {
    pub(super) fn new(seed: u64) -> Self {
        let game = CheckedGame::new(seed);
        Self {
            game,
            incoming: Incoming::default(),
            garbage_calls: Vec::new(),
            sent: 0,
            next_batch: None,
        }
    }

    /// Takes what it lacks from a part of my recording that begins at the call numbered `first`.
    pub(super) fn catch_up(&mut self, first: usize, events: &[Event], until: Micros) {
        let Some(known) = self.game.events().len().checked_sub(first) else { return };
        for &event in events.iter().skip(known) {
            self.make(event);
        }
        self.game.reach(until);
    }

    fn make(&mut self, event: Event) {
        let place = self.game.events().len();
        let rows = self.game.apply(event) as u8;
        let garbage_call = match event.call {
            Call::Receive { .. } => Some(GarbageCall::Received),
            _ => (rows > 0).then_some(GarbageCall::Sent(rows)),
        };
        if let Some(garbage_call) = garbage_call {
            garbage_call.apply(&mut self.incoming);
            self.garbage_calls.push((place, garbage_call));
        }
        if rows > 0 || self.game.top_out().is_some() {
            // The rival must not wait for a batch to hear of these.
            self.send_at_once();
        }
    }

    /// Makes the next batch due at once.
    pub(super) fn send_at_once(&mut self) {
        self.next_batch = self.next_batch.map(|_| 0);
    }

    pub(super) fn send_again_from(&mut self, calls: usize) {
        self.sent = calls;
        self.next_batch = Some(0);
    }

    /// Takes the attacks that were on their way to me when the server had `after` of my calls.
    /// What I have sent since crossed them on the network, and cancels them.
    pub(super) fn set_incoming(&mut self, after: usize, attacks: Incoming) {
        self.incoming = attacks;
        self.garbage_calls.retain(|&(place, _)| place >= after);
        for (_, garbage_call) in &self.garbage_calls {
            garbage_call.apply(&mut self.incoming);
        }
    }

    pub(super) fn garbage(&self) -> Option<Call> {
        self.incoming.next_call().filter(|_| self.game.top_out().is_none())
    }

    /// The next message, if one is due. An empty one shows that I am still here.
    pub(super) fn batch(&mut self, now: Micros, round: u32) -> Option<FromClient> {
        self.next_batch.filter(|&due| now >= due)?;
        let unsent = &self.game.events()[self.sent..];
        let (calls, later) = unsent.split_at(unsent.len().min(MOST_CALLS_A_BATCH));
        let until = later.first().map_or(self.game.until(), |next| next.at);
        if later.is_empty() {
            self.next_batch = Some(now + BATCH_GAP);
        }
        self.sent += calls.len();
        Some(FromClient::Calls { round, calls: Calls(calls.to_vec()), until })
    }
}
