//! One round, judged from its calls alone.

use tetris_core::{Call, Event, GarbageExchange, Micros, Rules, Team};

use crate::calls::Calls;
use crate::checked_game::CheckedGame;
use crate::limits::{ALLOWANCE, LONGEST_ROUND, MOST_CALLS};
use crate::message::{AttackMessage, FromServer, RoundOver, RoundSoFar};
use crate::{Reason, Side};

pub(super) struct Referee {
    id: u32,
    games: [CheckedGame; 2],
    exchange: GarbageExchange,
}

impl Referee {
    pub(super) fn new(id: u32, seed: u64) -> Self {
        Self {
            id,
            games: [CheckedGame::new(seed), CheckedGame::new(seed)],
            exchange: GarbageExchange::new(Rules::MODERN, seed, &Team::one_each(2)),
        }
    }

    pub(super) fn id(&self) -> u32 {
        self.id
    }

    pub(super) fn until(&self, side: Side) -> Micros {
        self.games[side].until()
    }

    /// The time that both players have reached.
    pub(super) fn common_time(&self) -> Micros {
        self.until(Side::First).min(self.until(Side::Second))
    }

    /// Plays a player's calls, at a time on the server's game clock. True if they attack.
    pub(super) fn play(
        &mut self,
        side: Side,
        events: &[Event],
        until: Micros,
        clock: Micros,
    ) -> Result<bool, Reason> {
        if self.games[side].events().len() + events.len() > MOST_CALLS {
            return Err(Reason::Flood);
        }
        let deadline = clock.max(self.until(side.other())) + ALLOWANCE;
        let mut attacks = false;
        for &event in events {
            if event.at > until {
                return Err(Reason::FalseCall);
            }
            let rows = self.make(side, event)?;
            attacks |= self.exchange.send(side.seat(), rows, deadline).is_some();
        }
        self.games[side].check_time(until)?;
        self.check_garbage(side, until)?;
        self.games[side].reach(until);
        Ok(attacks)
    }

    /// Checks a call and makes it. Gives the garbage rows that it sends.
    fn make(&mut self, side: Side, event: Event) -> Result<u32, Reason> {
        self.games[side].check(event)?;
        self.check_garbage(side, event.at)?;
        if matches!(event.call, Call::Receive { .. })
            && self.exchange.receive(side.seat()) != Some(event.call)
        {
            return Err(Reason::FalseGarbage);
        }
        Ok(self.games[side].apply(event))
    }

    fn check_garbage(&self, side: Side, time: Micros) -> Result<(), Reason> {
        let is_overdue = self.exchange.incoming(side.seat()).is_overdue(time);
        let is_left_out = is_overdue && self.games[side].top_out().is_none();
        if is_left_out { Err(Reason::FalseGarbage) } else { Ok(()) }
    }

    fn first_top_out(&self) -> Option<Micros> {
        self.games.iter().filter_map(CheckedGame::top_out).min()
    }

    /// The result, once no call that is still to come could change it.
    pub(super) fn result(&self) -> Option<RoundOver> {
        let end = self.first_top_out().unwrap_or(LONGEST_ROUND).min(LONGEST_ROUND);
        let has_lost = |side: Side| self.games[side].top_out() == Some(end);
        let survivors = Side::BOTH.into_iter().filter(|&side| !has_lost(side));
        if survivors.clone().any(|side| self.until(side) <= end) {
            return None;
        }
        Some(self.cut(end, survivors.into_iter().find(|side| has_lost(side.other()))))
    }

    pub(super) fn unfinished(&self) -> RoundOver {
        let latest = self.until(Side::First).max(self.until(Side::Second));
        // A top-out that was never judged would read as a result in a replay.
        self.cut(self.first_top_out().map_or(latest, |at| at.saturating_sub(1)), None)
    }

    fn cut(&self, length: Micros, winner: Option<Side>) -> RoundOver {
        let calls = self.games.each_ref().map(|game| Calls::up_to(game.events(), length));
        RoundOver { id: self.id, winner, length, calls }
    }

    pub(super) fn so_far(&self) -> FromServer {
        FromServer::Round(RoundSoFar {
            id: self.id,
            calls: self.games.each_ref().map(|game| Calls(game.events().to_vec())),
            until: self.games.each_ref().map(CheckedGame::until),
        })
    }

    pub(super) fn garbage_for(&self, side: Side) -> FromServer {
        let after = self.games[side].events().len();
        let attacks = self.exchange.incoming(side.seat()).attacks().map(AttackMessage::of);
        FromServer::Garbage { after, attacks: attacks.collect() }
    }
}
