//! When a seat is out, when its round is over, and who came where.

use tetris_core::{Exit, MatchScore, Micros, SeatId, SeatResult, Team};

use super::{RefereedBy, Round};
use crate::mode::Outcome;
use crate::play::{Seat, SeatOut};

impl Round {
    /// For me. A tie is `Ended`.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub(crate) fn has_won(&self, id: SeatId) -> bool {
        self.winner() == Some(self.seats[id].team)
    }

    fn winner(&self) -> Option<Team> {
        Team::sole_first(self.seats().map(|seat| seat.team), self.final_places()?)
    }

    pub(in crate::play) fn final_places(&self) -> Option<&[u32]> {
        self.final_places.as_deref()
    }

    /// Each seat's place: the final one, or else as things stand.
    pub(crate) fn places(&self) -> Vec<u32> {
        self.final_places.clone().unwrap_or_else(|| self.mode.win_by().places(&self.results()))
    }

    /// How many rivals a seat has knocked out.
    pub(crate) fn knock_outs(&self, id: SeatId) -> u32 {
        self.seats().filter(|seat| seat.out.is_some_and(|out| out.by == Some(id))).count() as u32
    }

    /// That of its match, before any round.
    pub(in crate::play) fn new_score(&self) -> MatchScore {
        let teams: Vec<Team> = self.seats().map(|seat| seat.team).collect();
        MatchScore::new(&teams, self.first_to.unwrap_or(1))
    }

    fn results(&self) -> Vec<SeatResult> {
        let result = |seat: &Seat| SeatResult {
            team: seat.team,
            exit: seat.out.map(|out| (out.exit, out.at)),
            score: seat.game().score(),
            lines: seat.progress.lines_done(seat.game()),
        };
        self.seats().map(result).collect()
    }

    pub(super) fn within_deadline(&self, time: Micros) -> Micros {
        self.deadline.map_or(time, |deadline| time.min(deadline))
    }

    /// Moves its clock on, and makes no call.
    pub(super) fn reach(&mut self, time: Micros) {
        if self.outcome.is_some() {
            return;
        }
        self.now = self.now.max(self.within_deadline(time));
        if self.mode.goal.time_limit() == Some(self.now) {
            self.seats.ids().for_each(|id| self.put_out(id, Exit::Finished, self.now));
        }
    }

    /// Puts a seat out if its last call has ended its game.
    pub(super) fn note_exit(&mut self, id: SeatId) {
        let seat = &self.seats[id];
        if let Some(exit) = seat.progress.exit(seat.game()) {
            self.put_out(id, exit, seat.driver().now());
        }
    }

    pub(super) fn put_out(&mut self, id: SeatId, exit: Exit, at: Micros) {
        if self.seats[id].out.is_none() {
            let by = self.exchange.knock_out(id).filter(|_| exit == Exit::ToppedOut);
            self.seats[id].out = Some(SeatOut { exit, at, by });
            if self.seats().any(|seat| seat.target.is_some()) {
                self.show_targets();
            }
        }
    }

    pub(super) fn judge_unless_refereed(&mut self) {
        if self.referee == RefereedBy::Local {
            self.judge();
        }
    }

    /// Ends the round if it is over.
    pub(super) fn judge(&mut self) {
        if self.outcome.is_some() || self.seats().all(|seat| seat.out.is_none()) {
            return;
        }
        if let (None, Some(SeatOut { exit, at, .. })) = (self.first_to, self.me().out) {
            let has_finished = exit == Exit::Finished;
            self.outcome = Some(if has_finished { Outcome::Completed } else { Outcome::ToppedOut });
            self.now = at;
            return;
        }
        let (win_by, results) = (self.mode.win_by(), self.results());
        match win_by.end_time(&results) {
            Some(end) if end <= self.now => self.declare(win_by.places(&results)),
            Some(end) => self.deadline = Some(self.within_deadline(end)),
            None => {}
        }
    }

    /// Ends a match's round with each seat's place.
    pub(in crate::play) fn declare(&mut self, places: Vec<u32>) {
        self.final_places = Some(places);
        self.outcome = Some(match self.winner() {
            Some(team) if team == self.me().team => Outcome::Won,
            Some(_) => Outcome::Lost,
            None => Outcome::Ended,
        });
    }
}
