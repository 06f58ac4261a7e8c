//! The round on screen: every well's calls, and the clock of those that this client steers.

mod messages;
mod steering;

use tetris_core::{Event, Goal, Micros, SeatId};

use super::remote_calls::RemoteCalls;
use super::steered_calls::SteeredCalls;
use crate::checked_game::CheckedGame;
use crate::limits::{GRACE, MOST_SEATS_THAT_HALT, SILENCE, batch_gap};
use crate::message::Marks;
use crate::{Format, Out};

/// What a round is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Play begins, or goes on, after so long.
    Countdown(Micros),
    /// Keys count.
    Playing,
    /// One of two players is away.
    Halted {
        /// The one with less time left, if both are.
        by: SeatId,
        /// How long until they forfeit.
        left: Micros,
    },
    /// This client is waiting for the server.
    CutOff,
    /// It is the last of the match's [rounds](super::Match::rounds).
    Over,
}

/// The round being played, or the one that has just ended.
#[derive(Clone, Debug)]
pub struct LiveRound {
    index: usize,
    goal: Goal,
    longest: Micros,
    /// Every seat's game, before its first call.
    start: CheckedGame,
    seats: Vec<LiveSeat>,
    marks: Marks,
    state: State,
    /// The game time when it last stood still. It never goes back before this.
    stopped_at: Micros,
    /// When the server last spoke.
    heard: Micros,
    /// `None` until the server has said, on this socket, which seats this client steers.
    grant: Option<u32>,
    batch_at: Micros,
    steering_changes: u32,
}

#[derive(Clone, Debug)]
struct LiveSeat {
    remote: RemoteCalls,
    steered: Option<Box<SteeredCalls>>,
    out: Option<Out>,
}

#[derive(Clone, Copy, Debug)]
enum State {
    /// The server's clock shows `from` at my real time `starts`.
    Running {
        from: Micros,
        starts: Micros,
    },
    Halted {
        by: SeatId,
        ends: Micros,
    },
    CutOff,
    Over,
}

impl LiveRound {
    pub(super) fn new(
        now: Micros,
        format: &Format,
        match_seed: u64,
        index: usize,
        seats: usize,
    ) -> Self {
        // A batch may wait once at its sender and once at the server.
        let remote = RemoteCalls::new(batch_gap(seats) * 5 / 2);
        Self {
            index,
            goal: format.goal(),
            longest: format.longest_round(),
            start: CheckedGame::new(format, match_seed.wrapping_add(index as u64)),
            seats: vec![LiveSeat { remote, steered: None, out: None }; seats],
            marks: Marks::default(),
            state: State::CutOff,
            stopped_at: 0,
            heard: now,
            grant: None,
            batch_at: 0,
            steering_changes: 0,
        }
    }

    /// How many rounds of the match came before it.
    pub fn index(&self) -> usize {
        self.index
    }

    /// Its seats, in order.
    pub fn seats(&self) -> impl Iterator<Item = SeatId> + use<> {
        SeatId::first(self.seats.len())
    }

    /// Whether this client makes a seat's calls: its own, or a bot's.
    pub fn steers(&self, seat: SeatId) -> bool {
        self.seats[seat.number()].steered.is_some()
    }

    /// When this changes, so have the seats that it steers or their calls. Their games must then
    /// be built again from [`calls`](Self::calls).
    pub fn steering_changes(&self) -> u32 {
        self.steering_changes
    }

    /// A seat's calls so far.
    pub fn calls(&self, seat: SeatId) -> &[Event] {
        let seat = &self.seats[seat.number()];
        seat.steered.as_ref().map_or(&seat.remote.events, |steered| &steered.events)
    }

    /// The latest game time that a seat which this client steers has reached.
    pub fn steered_until(&self) -> Micros {
        let steered = self.seats.iter().filter_map(|seat| seat.steered.as_ref());
        steered.map(|it| it.game.until()).max().unwrap_or(0)
    }

    /// How a seat's round has ended, once the server has said.
    pub fn out(&self, seat: SeatId) -> Option<Out> {
        self.seats[seat.number()].out
    }

    /// Whom a seat's next attack goes to.
    pub fn target(&self, seat: SeatId) -> Option<SeatId> {
        self.marks.targets.get(seat.number())?.map(SeatId::new)
    }

    /// Whether the server is waiting to hear from a seat.
    pub fn is_away(&self, seat: SeatId) -> bool {
        self.marks.away.contains(&(seat.number() as u8))
    }

    /// The game time to show another's well at. It runs smoothly, a moment behind.
    pub fn remote_time(&self, seat: SeatId, now: Micros) -> Micros {
        self.seats[seat.number()].remote.time(now)
    }

    /// The game time to bring the wells that this client steers to. It never goes back.
    pub fn time(&self, now: Micros) -> Micros {
        // A program that was frozen must not find its game played out when it wakes.
        let patience = if self.halts() { SILENCE } else { SILENCE + GRACE };
        let now = if self.steers_a_seat_in_play() { now.min(self.heard + patience) } else { now };
        match self.state {
            State::Running { from, starts } if now >= starts => {
                self.stopped_at.max(from + (now - starts))
            }
            _ => self.stopped_at,
        }
    }

    /// What it is doing.
    pub fn phase(&self, now: Micros) -> Phase {
        match self.state {
            State::Running { from, starts } => {
                // Whoever got further before a halt waits for the clock to reach them.
                let ahead = if self.halts() { self.stopped_at.saturating_sub(from) } else { 0 };
                let moves_at = starts + ahead;
                if now < moves_at { Phase::Countdown(moves_at - now) } else { Phase::Playing }
            }
            State::Halted { by, ends } => Phase::Halted { by, left: ends.saturating_sub(now) },
            State::CutOff => Phase::CutOff,
            State::Over => Phase::Over,
        }
    }

    fn steers_a_seat_in_play(&self) -> bool {
        self.seats.iter().any(|seat| seat.steered.is_some() && seat.out.is_none())
    }

    fn halts(&self) -> bool {
        self.seats.len() <= MOST_SEATS_THAT_HALT
    }

    pub(super) fn is_over(&self) -> bool {
        matches!(self.state, State::Over)
    }

    pub(super) fn note_heard(&mut self, now: Micros) {
        self.heard = now;
    }

    /// The socket is lost. Where the server's clock does not halt, play goes on meanwhile.
    pub(super) fn cut_off(&mut self, now: Micros) {
        self.grant = None;
        if self.halts() {
            self.set_state(now, State::CutOff);
        }
    }

    fn set_state(&mut self, now: Micros, state: State) {
        if !self.is_over() {
            self.stopped_at = self.time(now);
            self.state = state;
            self.heard = now;
        }
    }
}
