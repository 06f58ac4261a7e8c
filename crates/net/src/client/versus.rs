//! A match, as a player or a watcher holds it.

use tetris_core::{Event, Micros};

use super::round::{LiveRound, State};
use crate::calls::Calls;
use crate::message::{RoundOver, RoundSoFar};
use crate::{Ending, Side, clean_name};

/// A match, in play or over.
#[derive(Clone, Debug)]
pub struct Match {
    seed: u64,
    first_to: u32,
    names: [String; 2],
    me: Option<Side>,
    rounds: Vec<PlayedRound>,
    /// Of the last round whose result has come. A new socket hears the old results again.
    last_judged: Option<u32>,
    pub(super) round: Option<LiveRound>,
    ending: Option<Ending>,
}

/// A round as it goes into a replay.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlayedRound {
    /// By [`Side`]. None is later than `length`, and only the loser's top out.
    pub calls: [Vec<Event>; 2],
    /// Its game time.
    pub length: Micros,
    /// `None` only for a last round that the match's end cut short.
    pub winner: Option<Side>,
}

impl Match {
    pub(super) fn new(seed: u64, first_to: u32, names: &[String; 2], me: Option<Side>) -> Self {
        let names = names.each_ref().map(|name| clean_name(name));
        let rounds = Vec::new();
        Self { seed, first_to, names, me, rounds, last_judged: None, round: None, ending: None }
    }

    /// Round n is dealt from this plus n. It also tells one match from another.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// How many rounds win it: 1 to 15.
    pub fn first_to(&self) -> u32 {
        self.first_to
    }

    /// A player's name: printable, and perhaps empty.
    pub fn name(&self, side: Side) -> &str {
        &self.names[side]
    }

    /// My side, or `None` if I am watching.
    pub fn me(&self) -> Option<Side> {
        self.me
    }

    /// The rounds that a side has won.
    pub fn wins(&self, side: Side) -> u32 {
        self.rounds.iter().filter(|round| round.winner == Some(side)).count() as u32
    }

    /// The rounds that have ended, without the tied ones.
    pub fn rounds(&self) -> &[PlayedRound] {
        &self.rounds
    }

    /// The round to show. There is none for somebody who has arrived between two.
    pub fn round(&self) -> Option<&LiveRound> {
        self.round.as_ref()
    }

    /// `None` until it is over.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    pub(super) fn catch_up(&mut self, now: Micros, so_far: &RoundSoFar) -> &mut LiveRound {
        self.round.take_if(|round| round.id() != so_far.id);
        let new = || LiveRound::new(so_far.id, self.rounds.len(), self.seed, self.me);
        let round = self.round.get_or_insert_with(new);
        round.heard = now;
        round.catch_up(now, so_far);
        round
    }

    pub(super) fn end_round(&mut self, now: Micros, over: RoundOver) {
        if self.last_judged >= Some(over.id) {
            return;
        }
        self.last_judged = Some(over.id);
        self.show_end(now, &over);
        if over.winner.is_some() {
            self.keep(over);
        }
    }

    pub(super) fn end(&mut self, now: Micros, ending: Ending, unfinished: Option<RoundOver>) {
        if let Some(over) = unfinished {
            self.show_end(now, &over);
            self.keep(over);
        }
        if let Some(round) = &mut self.round {
            round.set_state(now, State::Over(None));
        }
        self.ending = Some(ending);
    }

    /// Ends it with no word from the server, keeping what this client saw.
    pub(super) fn end_unjudged(&mut self, now: Micros) {
        let unfinished = self.round.as_ref().filter(|round| !round.is_over()).map(unjudged);
        self.end(now, Ending::Unfinished, unfinished);
    }

    fn show_end(&mut self, now: Micros, over: &RoundOver) {
        if let Some(round) = self.round.as_mut().filter(|round| round.id() == over.id) {
            round.end(now, over);
        }
    }

    fn keep(&mut self, RoundOver { winner, length, calls, .. }: RoundOver) {
        if Side::BOTH.iter().all(|&side| self.wins(side) < self.first_to) {
            self.rounds.push(PlayedRound { calls: calls.map(|calls| calls.0), length, winner });
        }
    }
}

/// A round up to its last call, or to just before a top-out, which a replay would take for a result.
fn unjudged(round: &LiveRound) -> RoundOver {
    let calls = Side::BOTH.map(|side| round.calls(side));
    let last_call = calls.iter().filter_map(|calls| calls.last()).map(|event| event.at).max();
    let top_out = calls.iter().filter_map(|calls| round.top_out_in(calls)).min();
    let length = top_out.map(|at| at.saturating_sub(1)).or(last_call).unwrap_or(0);
    let calls = calls.map(|calls| Calls::up_to(calls, length));
    RoundOver { id: round.id(), winner: None, length, calls }
}
