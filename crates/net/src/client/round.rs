//! The round on screen: both wells' calls, and the clock of mine.

use tetris_core::{Event, Micros};

use super::my_calls::MyCalls;
use super::remote_calls::RemoteCalls;
use crate::Side;
use crate::checked_game::CheckedGame;
use crate::limits::SILENCE;
use crate::message::{FromClient, RoundOver, RoundSoFar};

/// What a round is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Play begins, or goes on, after so long.
    Countdown(Micros),
    /// Keys count.
    Playing,
    /// A player is silent.
    Halted {
        /// The one with less time left, if both are.
        by: Side,
        /// How long until they forfeit.
        left: Micros,
    },
    /// This client is waiting for the server.
    CutOff,
    /// This side won it. `None` for a tie, and for a round that the match's end cut short.
    Over(Option<Side>),
}

/// The round being played, or the one that has just ended.
#[derive(Clone, Debug)]
pub struct LiveRound {
    id: u32,
    index: usize,
    seed: u64,
    sides: [SideCalls; 2],
    state: State,
    /// My game time when it last stood still. It never goes back before this.
    stopped_at: Micros,
    /// When the server last spoke.
    pub(super) heard: Micros,
}

#[derive(Clone, Debug)]
enum SideCalls {
    Mine(Box<MyCalls>),
    Remote(RemoteCalls),
}

#[derive(Clone, Copy, Debug)]
pub(super) enum State {
    /// The server's clock shows `from` at my real time `starts`.
    Running {
        from: Micros,
        starts: Micros,
    },
    Halted {
        by: Side,
        ends: Micros,
    },
    CutOff,
    Over(Option<Side>),
}

impl LiveRound {
    pub(super) fn new(id: u32, index: usize, match_seed: u64, me: Option<Side>) -> Self {
        let seed = match_seed.wrapping_add(index as u64);
        let calls = |side| {
            if me == Some(side) {
                SideCalls::Mine(Box::new(MyCalls::new(seed)))
            } else {
                SideCalls::Remote(RemoteCalls::default())
            }
        };
        let sides = Side::BOTH.map(calls);
        Self { id, index, seed, sides, state: State::CutOff, stopped_at: 0, heard: 0 }
    }

    /// No other round in this room has it, not even the same one played again after a tie.
    pub fn id(&self) -> u32 {
        self.id
    }

    /// How many rounds of the match were won before it.
    pub fn index(&self) -> usize {
        self.index
    }

    /// A side's calls so far. They only ever grow.
    pub fn calls(&self, side: Side) -> &[Event] {
        match &self.sides[side] {
            SideCalls::Mine(mine) => mine.game.events(),
            SideCalls::Remote(remote) => &remote.events,
        }
    }

    /// The game time to bring a side's well to. Mine keeps real time, and another's runs smoothly
    /// a moment behind. It never goes back.
    pub fn time(&self, side: Side, now: Micros) -> Micros {
        match &self.sides[side] {
            SideCalls::Mine(_) => self.my_time(now),
            SideCalls::Remote(remote) => remote.time(now),
        }
    }

    /// What it is doing.
    pub fn phase(&self, now: Micros) -> Phase {
        match self.state {
            State::Running { from, starts } => {
                // Whoever got further before a halt waits for the clock to reach them.
                let moves_at = starts.saturating_add(self.stopped_at.saturating_sub(from));
                if now < moves_at { Phase::Countdown(moves_at - now) } else { Phase::Playing }
            }
            State::Halted { by, ends } => Phase::Halted { by, left: ends.saturating_sub(now) },
            State::CutOff => Phase::CutOff,
            State::Over(winner) => Phase::Over(winner),
        }
    }

    fn my_time(&self, now: Micros) -> Micros {
        // A program that was frozen must not find its game played out when it wakes.
        let now = now.min(self.heard + SILENCE);
        match self.state {
            State::Running { from, starts } if now >= starts => {
                self.stopped_at.max(from.saturating_add(now - starts))
            }
            _ => self.stopped_at,
        }
    }

    pub(super) fn top_out_in(&self, events: &[Event]) -> Option<Micros> {
        let mut game = CheckedGame::new(self.seed);
        events.iter().find_map(|&event| {
            game.apply(event);
            game.top_out()
        })
    }

    pub(super) fn is_over(&self) -> bool {
        matches!(self.state, State::Over(_))
    }

    pub(super) fn set_state(&mut self, now: Micros, state: State) {
        if self.is_over() {
            return;
        }
        if self.mine().is_some() {
            self.stopped_at = self.my_time(now);
        }
        if let (State::CutOff, Some(mine)) = (state, self.mine_mut()) {
            mine.next_batch = None;
        }
        self.state = state;
    }

    /// My well, while I am playing.
    pub(super) fn mine(&self) -> Option<&MyCalls> {
        self.sides.iter().filter(|_| !self.is_over()).find_map(|calls| match calls {
            SideCalls::Mine(mine) => Some(&**mine),
            SideCalls::Remote(_) => None,
        })
    }

    pub(super) fn mine_mut(&mut self) -> Option<&mut MyCalls> {
        let is_over = self.is_over();
        self.sides.iter_mut().filter(|_| !is_over).find_map(|calls| match calls {
            SideCalls::Mine(mine) => Some(&mut **mine),
            SideCalls::Remote(_) => None,
        })
    }

    /// Adds calls of mine that were made before this client was.
    pub(super) fn restore(&mut self, first: usize, events: &[Event], until: Micros) {
        if let Some(mine) = self.mine_mut() {
            mine.catch_up(first, events, until);
            let until = mine.game.until();
            self.stopped_at = self.stopped_at.max(until);
        }
    }

    pub(super) fn catch_up(&mut self, now: Micros, so_far: &RoundSoFar) {
        for side in Side::BOTH {
            let (events, until) = (&so_far.calls[side].0, so_far.until[side]);
            if let SideCalls::Remote(remote) = &mut self.sides[side] {
                remote.catch_up(now, events, until);
            } else {
                self.restore(0, events, until);
                self.mine_mut().into_iter().for_each(|mine| mine.send_again_from(events.len()));
            }
        }
    }

    pub(super) fn add(&mut self, now: Micros, side: Side, events: &[Event], until: Micros) {
        if let SideCalls::Remote(remote) = &mut self.sides[side] {
            remote.add(now, events, until);
        }
    }

    pub(super) fn batch(&mut self, now: Micros) -> Option<FromClient> {
        let (id, time) = (self.id, self.my_time(now));
        let mine = self.mine_mut()?;
        if mine.game.top_out().is_some() {
            // The caller's game has stopped, but the server still checks my clock.
            mine.game.reach(time);
        }
        mine.batch(now, id)
    }

    pub(super) fn end(&mut self, now: Micros, over: &RoundOver) {
        for side in Side::BOTH {
            if let SideCalls::Remote(remote) = &mut self.sides[side] {
                remote.catch_up(now, &over.calls[side].0, over.length);
            }
        }
        self.set_state(now, State::Over(over.winner));
    }
}
