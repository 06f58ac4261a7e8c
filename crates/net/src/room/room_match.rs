//! One match on the server: its rounds, its halts and its end.

use tetris_core::Micros;

use super::clock::Clock;
use super::members::Members;
use super::referee::Referee;
use super::{Report, SocketId};
use crate::calls::Calls;
use crate::limits::{BETWEEN_ROUNDS, MOST_HALTS, MOST_TIES};
use crate::message::{FromServer, Hello, RoundOver, encode};
use crate::{Ending, Forfeit, Reason, Side};

pub(super) struct RoomMatch {
    seed: u64,
    first_to: u32,
    players: [Hello; 2],
    wins: [u32; 2],
    ties: u32,
    halts: [u32; 2],
    next_round_id: u32,
    stage: Stage,
    /// The results so far, as they were sent, for those who come late.
    history: Vec<String>,
}

enum Stage {
    Waiting { until: Micros },
    Playing(Box<Round>),
    Over(Ending),
}

struct Round {
    referee: Referee,
    clock: Clock,
}

impl RoomMatch {
    pub(super) fn new(seed: u64, first_to: u32, players: [Hello; 2], first_round_id: u32) -> Self {
        Self {
            seed,
            first_to,
            players,
            wins: [0; 2],
            ties: 0,
            halts: [0; 2],
            next_round_id: first_round_id,
            stage: Stage::Waiting { until: 0 },
            history: Vec::new(),
        }
    }

    pub(super) fn seed(&self) -> u64 {
        self.seed
    }

    pub(super) fn next_round_id(&self) -> u32 {
        self.next_round_id
    }

    pub(super) fn secret(&self, side: Side) -> &str {
        &self.players[side].secret
    }

    pub(super) fn side_of(&self, secret: &str) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.secret(side) == secret)
    }

    fn names(&self) -> [String; 2] {
        self.players.each_ref().map(|player| player.name.clone())
    }

    /// `None` until it is over.
    pub(super) fn report(&self) -> Option<Report> {
        let Stage::Over(ending) = self.stage else { return None };
        Some(Report { names: self.names(), wins: self.wins, ending })
    }

    /// Sends one socket the whole match so far.
    pub(super) fn send_so_far(
        &self,
        now: Micros,
        socket: SocketId,
        secret: &str,
        members: &mut Members,
    ) {
        let you = self.side_of(secret);
        let Self { seed, first_to, .. } = *self;
        members.send(socket, &FromServer::Match { seed, first_to, names: self.names(), you });
        for text in &self.history {
            members.send_text(socket, text.clone());
        }
        if let Stage::Playing(round) = &self.stage {
            members.send(socket, &round.referee.so_far());
            members.send(socket, &round.clock.message(now));
            if let Some(side) = you {
                members.send(socket, &round.referee.garbage_for(side));
            }
        }
    }

    pub(super) fn tick(&mut self, now: Micros, members: &mut Members) {
        if matches!(self.stage, Stage::Waiting { until } if now >= until) {
            self.begin_round(now, members);
        }
        let Stage::Playing(round) = &mut self.stage else { return };
        for side in Side::BOTH {
            let is_away = members.socket_of(&self.players[side].secret).is_none();
            if !round.clock.waits_for(side) && (is_away || round.clock.is_silent(now, side)) {
                if round.clock.halt(now, side) {
                    self.halts[side] += 1;
                }
                members.broadcast(&encode(&round.clock.message(now)), None);
            }
        }
        let forfeit = |by: Side| {
            if self.halts[by] > MOST_HALTS {
                Some((by, Forfeit::Halts))
            } else {
                round.clock.has_waited_enough(now, by).then_some((by, Forfeit::Away))
            }
        };
        if let Some((by, why)) = Side::BOTH.into_iter().find_map(forfeit) {
            let both_are_away = round.clock.waits_for(by.other());
            let ending =
                if both_are_away { Ending::Unfinished } else { Ending::Forfeited { by, why } };
            self.end(ending, members);
        }
    }

    fn begin_round(&mut self, now: Micros, members: &mut Members) {
        let index: u32 = self.wins.iter().sum();
        let referee = Referee::new(self.next_round_id, self.seed.wrapping_add(index.into()));
        let clock = Clock::new(now);
        self.next_round_id += 1;
        members.broadcast(&encode(&referee.so_far()), None);
        members.broadcast(&encode(&clock.message(now)), None);
        self.stage = Stage::Playing(Box::new(Round { referee, clock }));
    }

    /// Whether calls for this round still count. They are often on their way when it ends.
    pub(super) fn is_playing(&self, id: u32) -> bool {
        matches!(&self.stage, Stage::Playing(round) if round.referee.id() == id)
    }

    pub(super) fn play(
        &mut self,
        now: Micros,
        side: Side,
        calls: Calls,
        until: Micros,
        members: &mut Members,
    ) -> Result<(), Reason> {
        let Stage::Playing(round) = &mut self.stage else { return Ok(()) };
        let Round { referee, clock } = &mut **round;
        clock.check(now, until)?;
        let attacks = referee.play(side, &calls.0, until, clock.furthest(now))?;

        let sockets = self.players.each_ref().map(|player| members.socket_of(&player.secret));
        // Even an empty batch: it shows the rival that their own connection is alive.
        members.broadcast(&encode(&FromServer::Calls { side, calls, until }), sockets[side]);
        if attacks && let Some(victim) = sockets[side.other()] {
            members.send(victim, &referee.garbage_for(side.other()));
        }
        let was_awaited = clock.waits_for(side);
        clock.hear(now, side, referee.common_time());
        if was_awaited {
            members.broadcast(&encode(&clock.message(now)), None);
        }
        if let Some(result) = referee.result() {
            self.end_round(now, result, members);
        }
        Ok(())
    }

    fn end_round(&mut self, now: Micros, result: RoundOver, members: &mut Members) {
        let winner = result.winner;
        self.announce(&FromServer::RoundOver(result), members);
        self.stage = Stage::Waiting { until: now + BETWEEN_ROUNDS };
        match winner {
            Some(side) => self.wins[side] += 1,
            None => self.ties += 1,
        }
        if let Some(side) = winner.filter(|&side| self.wins[side] == self.first_to) {
            self.end(Ending::Won(side), members);
        } else if self.ties > MOST_TIES {
            self.end(Ending::Drawn, members);
        }
    }

    pub(super) fn end(&mut self, ending: Ending, members: &mut Members) {
        let unfinished = match &self.stage {
            Stage::Over(_) => return,
            Stage::Waiting { .. } => None,
            Stage::Playing(round) => Some(round.referee.unfinished()),
        };
        self.announce(&FromServer::MatchOver { ending, unfinished }, members);
        self.stage = Stage::Over(ending);
    }

    fn announce(&mut self, message: &FromServer, members: &mut Members) {
        let text = encode(message);
        members.broadcast(&text, None);
        self.history.push(text);
    }
}
