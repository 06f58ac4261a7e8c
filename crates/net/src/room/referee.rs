//! One round, judged from its calls alone.

use tetris_core::{
    Call, Event, Exit, GarbageExchange, Micros, SeatId, SeatResult, Targeting, Team, WinBy,
};

use crate::checked_game::CheckedGame;
use crate::limits::{ALLOWANCE, MOST_CALLS};
use crate::message::FromServer;
use crate::{Format, Out, Player, Reason};

pub(super) struct Referee {
    win_by: WinBy,
    longest: Micros,
    seats: Vec<RefereedSeat>,
    exchange: GarbageExchange,
    /// The latest game time that any seat has reached.
    furthest: Micros,
    /// Who has been attacked, and who has gone out, since the caller last took these.
    pub(super) attacked: Vec<SeatId>,
    pub(super) gone_out: Vec<(SeatId, Out)>,
}

struct RefereedSeat {
    game: CheckedGame,
    team: Team,
    out: Option<Out>,
    /// When its lines changed, and to what. A race may turn out to have ended earlier.
    lines: Vec<(Micros, u32)>,
}

/// A round's length, and each seat's place.
pub(super) struct RoundResult {
    pub(super) length: Micros,
    pub(super) places: Vec<u32>,
}

impl Referee {
    pub(super) fn new(format: &Format, seed: u64, players: &[Player]) -> Self {
        let teams: Vec<Team> = players.iter().map(Player::team).collect();
        let game = CheckedGame::new(format, seed);
        let mut exchange = GarbageExchange::new(game.game().rules(), seed, &teams);
        for (seat, player) in SeatId::first(players.len()).zip(players) {
            exchange.set_handicap(seat, player.handicap);
        }
        let seat =
            |team: Team| RefereedSeat { game: game.clone(), team, out: None, lines: Vec::new() };
        Self {
            win_by: format.win_by(),
            longest: format.longest_round(),
            seats: teams.into_iter().map(seat).collect(),
            exchange,
            furthest: 0,
            attacked: Vec::new(),
            gone_out: Vec::new(),
        }
    }

    pub(super) fn until(&self, seat: SeatId) -> Micros {
        self.seats[seat.number()].game.until()
    }

    pub(super) fn exit(&self, seat: SeatId) -> Option<Exit> {
        self.seats[seat.number()].out.map(|out| out.exit)
    }

    pub(super) fn furthest(&self) -> Micros {
        self.furthest
    }

    /// The time that all who are in play have reached.
    pub(super) fn common_time(&self) -> Option<Micros> {
        self.seats.iter().filter(|seat| seat.out.is_none()).map(|seat| seat.game.until()).min()
    }

    /// `None` in a race.
    pub(super) fn target(&self, seat: SeatId) -> Option<SeatId> {
        self.exchange.target(seat).filter(|_| self.win_by == WinBy::LastStanding)
    }

    pub(super) fn set_targeting(&mut self, seat: SeatId, targeting: Targeting) {
        self.exchange.set_targeting(seat, targeting);
    }

    /// A seat's garbage waits for it, counted from a time on the server's game clock.
    pub(super) fn postpone_garbage(&mut self, seat: SeatId, clock: Micros) {
        self.exchange.postpone(seat, self.deadline(clock));
    }

    fn deadline(&self, clock: Micros) -> Micros {
        clock.max(self.furthest) + ALLOWANCE
    }

    /// Checks a call and makes it, at a time on the server's game clock. True if it lands a piece.
    pub(super) fn check_and_apply(
        &mut self,
        id: SeatId,
        event: Event,
        clock: Micros,
    ) -> Result<bool, Reason> {
        let game = &self.seats[id.number()].game;
        if game.calls() >= MOST_CALLS {
            return Err(Reason::Flood);
        }
        game.check(event)?;
        self.check_garbage(id, event.at)?;
        let is_garbage = matches!(event.call, Call::Receive { .. });
        if is_garbage && self.exchange.receive(id) != Some(event.call) {
            return Err(Reason::FalseGarbage);
        }

        let deadline = self.deadline(clock);
        let seat = &mut self.seats[id.number()];
        let sent = seat.game.apply(event);
        if self.win_by == WinBy::LeastTime && sent.is_some() {
            seat.lines.push((event.at, seat.game.lines_done()));
        }
        if let (WinBy::LastStanding, Some(rows)) = (self.win_by, sent) {
            self.exchange.note_landing(id, seat.game.game());
            self.attacked.extend(self.exchange.send(id, rows, event.at, deadline));
        }
        self.note_progress(id);
        Ok(sent.is_some())
    }

    /// A seat will make no further call before a time.
    pub(super) fn reach(&mut self, id: SeatId, until: Micros) -> Result<(), Reason> {
        if self.exit(id).is_none() {
            self.seats[id.number()].game.check_time(until)?;
            self.check_garbage(id, until)?;
            self.seats[id.number()].game.reach(until);
            self.note_progress(id);
        }
        Ok(())
    }

    fn check_garbage(&self, seat: SeatId, time: Micros) -> Result<(), Reason> {
        if self.exchange.incoming(seat).is_overdue(time) {
            Err(Reason::FalseGarbage)
        } else {
            Ok(())
        }
    }

    fn note_progress(&mut self, id: SeatId) {
        self.furthest = self.furthest.max(self.until(id));
        if let Some((exit, at)) = self.seats[id.number()].game.exit() {
            self.put_out(id, exit, at);
        }
    }

    /// A player has gone. They count as out from when they were last known to play, so that
    /// nobody outlasts a rival by being away.
    pub(super) fn drop_seat(&mut self, id: SeatId) {
        self.put_out(id, Exit::Left, self.until(id));
    }

    fn put_out(&mut self, id: SeatId, exit: Exit, at: Micros) {
        if self.exit(id).is_none() {
            let by = self.exchange.knock_out(id).filter(|_| exit == Exit::ToppedOut);
            let out = Out { exit, at, by: by.map(|seat| seat.number() as u8) };
            self.seats[id.number()].out = Some(out);
            self.gone_out.push((id, out));
        }
    }

    /// The result, once no call that is still to come could change it.
    pub(super) fn result(&self) -> Option<RoundResult> {
        let end = self.win_by.end_time(&self.results_at(Micros::MAX)).unwrap_or(self.longest);
        let end = end.min(self.longest);
        if self.common_time().is_some_and(|time| time <= end) {
            return None;
        }
        let has_left = |seat: &RefereedSeat| seat.out.is_some_and(|out| out.exit == Exit::Left);
        let length = match self.win_by {
            // What the others played while the server waited for somebody is kept.
            WinBy::LastStanding if self.seats.iter().any(has_left) => self.furthest,
            WinBy::LastStanding | WinBy::LeastTime => end,
            WinBy::MostPoints | WinBy::MostPointsUntilAhead => self.furthest,
        };
        Some(RoundResult { length, places: self.win_by.places(&self.results_at(end)) })
    }

    fn results_at(&self, time: Micros) -> Vec<SeatResult> {
        let result = |seat: &RefereedSeat| SeatResult {
            team: seat.team,
            exit: seat.out.filter(|out| out.at <= time).map(|out| (out.exit, out.at)),
            score: seat.game.game().score(),
            lines: seat.lines.iter().rfind(|&&(at, _)| at <= time).map_or(0, |&(_, lines)| lines),
        };
        self.seats.iter().map(result).collect()
    }

    pub(super) fn garbage_message(&self, seat: SeatId) -> FromServer {
        let attacks = self.exchange.incoming(seat).attacks().map(|it| (it.rows, it.hole));
        let after = self.seats[seat.number()].game.calls();
        FromServer::Garbage { seat: seat.number() as u8, after, attacks: attacks.collect() }
    }
}
