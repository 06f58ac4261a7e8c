//! One match on the server: its rounds, and its end.

mod attendance;
mod calls;

use tetris_core::{MatchScore, Micros, SeatId, Targeting};

use super::absence::Absence;
use super::clock::Clock;
use super::history::{History, PastMatch};
use super::members::Members;
use super::referee::{Referee, RoundResult};
use super::steering::Steering;
use super::{Output, Report, SocketId, lineup};
use crate::limits::{BETWEEN_ROUNDS, MOST_CALLS_A_MATCH, MOST_PIECES_A_MATCH};
use crate::message::{FromServer, Marks};
use crate::{Ending, Forfeit, Format, FormatKind, PersonId, Player};

pub(super) struct RoomMatch {
    seed: u64,
    pub(super) format: Format,
    /// These three lists each have an entry for every seat.
    pub(super) players: Vec<Player>,
    absences: Vec<Absence>,
    targetings: Vec<Targeting>,
    score: MatchScore,
    rounds_begun: u64,
    /// Of all its rounds.
    calls: usize,
    pieces: u32,
    /// `None` between two rounds, and at the end.
    round: Option<RefereedRound>,
    next_round_at: Micros,
    ending: Option<Ending>,
    steering: Steering,
    history: History,
}

struct RefereedRound {
    referee: Referee,
    clock: Clock,
    /// By seat: when calls last came on the socket that it has now.
    heard: Vec<Option<Micros>>,
    relay_at: Micros,
    /// As they were last sent.
    marks: Marks,
}

impl RoomMatch {
    /// `grants_so_far` is that of the room's last match.
    pub(super) fn new(
        seed: u64,
        format: Format,
        people: &[PersonId],
        grants_so_far: u32,
        members: &mut Members,
    ) -> Self {
        let mut new = Self {
            seed,
            score: MatchScore::new(&[], format.first_to),
            format: format.clone(),
            players: Vec::new(),
            absences: Vec::new(),
            targetings: Vec::new(),
            rounds_begun: 0,
            calls: 0,
            pieces: 0,
            round: None,
            next_round_at: 0,
            ending: None,
            steering: Steering::after(grants_so_far),
            history: History::default(),
        };
        let players = new.add_players(people, members);
        new.announce(&FromServer::Match { seed, format, players }, members);
        new
    }

    /// Gives them seats, and takes their Ready.
    fn add_players(&mut self, people: &[PersonId], members: &mut Members) -> Vec<Player> {
        let before = self.players.len();
        for &id in people {
            members.edit(id, |person| {
                person.ready = person.bot.is_some();
                let has_teams = self.format.kind == FormatKind::Teams;
                let team = if has_teams { person.team } else { self.players.len() as u8 };
                let (name, bot, handicap) = (person.name.clone(), person.bot, person.handicap);
                let player = Player { id, name, bot, team, handicap };
                self.score.add_seat(player.team());
                self.players.push(player);
            });
        }
        self.absences.resize(self.players.len(), Absence::default());
        self.targetings.resize(self.players.len(), Targeting::default());
        self.players[before..].to_vec()
    }

    fn seats(&self) -> impl Iterator<Item = SeatId> + use<> {
        SeatId::first(self.players.len())
    }

    pub(super) fn seat_of(&self, id: PersonId) -> Option<SeatId> {
        self.seats().find(|seat| self.players[seat.number()].id == id)
    }

    pub(super) fn bytes(&self) -> usize {
        self.history.bytes()
    }

    pub(super) fn grants_so_far(&self) -> u32 {
        self.steering.grants_so_far()
    }

    /// `None` until it is over.
    pub(super) fn report(&self) -> Option<Report> {
        Some(Report {
            ending: self.ending.clone()?,
            names: self.players.iter().map(|player| player.name.clone()).collect(),
            wins: self.seats().map(|seat| self.score.wins(seat)).collect(),
        })
    }

    pub(super) fn as_past(&self) -> PastMatch {
        PastMatch { seed: self.seed, messages: self.history.so_far() }
    }

    pub(super) fn set_targeting(&mut self, seat: SeatId, targeting: Targeting) {
        self.targetings[seat.number()] = targeting;
        if let Some(round) = &mut self.round {
            round.referee.set_targeting(seat, targeting);
        }
    }

    /// Sends a socket the whole match so far. Call it before the socket joins the broadcasts, or
    /// it would get the latest calls twice.
    pub(super) fn catch_up(&mut self, now: Micros, socket: SocketId, members: &mut Members) {
        self.relay(now, members);
        members.outputs.push(Output::CatchUp(socket, self.history.so_far()));
        if let Some(message) = self.clock_message(now) {
            members.send(socket, &message);
        }
        if let Some(round) = &self.round {
            let marks = Some(round.marks.clone());
            members.send(socket, &FromServer::Calls { seats: Vec::new(), clock: None, marks });
        }
    }

    /// Somebody who comes back may believe that they still steer the bots.
    pub(super) fn tell_if_it_steers_nothing(&self, socket: SocketId, members: &mut Members) {
        if self.round.is_some() && self.steering.seats_of(socket).is_empty() {
            members.send(socket, &FromServer::Steer { grant: 0, seats: Vec::new() });
        }
    }

    /// After any change to the room, and as time passes.
    pub(super) fn update(&mut self, now: Micros, members: &mut Members) {
        if self.round.is_none() && self.ending.is_none() && now >= self.next_round_at {
            self.begin_round(now, members);
        }
        self.hand_out_seats(now, members);
        self.check_attendance(now, members);
        self.pass_on_results(now, members);
        if self.round.as_ref().is_some_and(|round| now >= round.relay_at) {
            self.relay(now, members);
        }
    }

    fn begin_round(&mut self, now: Micros, members: &mut Members) {
        let free_seats = lineup::most_seats(&self.format) - self.players.len();
        let newcomers = lineup::ready(now, members).filter(|&id| self.seat_of(id).is_none());
        let newcomers: Vec<PersonId> = newcomers.take(free_seats).collect();
        if !newcomers.is_empty() {
            let players = self.add_players(&newcomers, members);
            self.announce(&FromServer::Joined(players), members);
        }

        let seed = self.seed.wrapping_add(self.rounds_begun);
        self.rounds_begun += 1;
        let mut referee = Referee::new(&self.format, seed, &self.players);
        for seat in self.seats() {
            referee.set_targeting(seat, self.targetings[seat.number()]);
            if self.score.has_quit(seat) {
                referee.drop_seat(seat);
            }
        }
        let (clock, heard) = (Clock::new(now), vec![Some(now); self.players.len()]);
        self.round =
            Some(RefereedRound { referee, clock, heard, relay_at: now, marks: Marks::default() });
        self.history.begin_round(self.players.len());
        self.announce(&FromServer::Round, members);
        self.broadcast_clock(now, members);
    }

    /// A player gives the match up.
    pub(super) fn quit(&mut self, now: Micros, seat: SeatId, why: Forfeit, members: &mut Members) {
        if self.ending.is_some() || self.score.has_quit(seat) {
            return;
        }
        self.score.quit(seat);
        if let Some(round) = &mut self.round {
            round.referee.drop_seat(seat);
        }
        self.relay(now, members);
        self.announce(&FromServer::Quit(seat.number() as u8, why), members);
        if self.score.is_forfeited() {
            // A host must not win by removing the last rival.
            let places = self.score.places().filter(|_| why != Forfeit::Removed);
            self.end(now, places.map_or(Ending::Unfinished, Ending::Places), members);
        }
    }

    /// Sends attacks and exits, and ends the round and the match if they are over.
    fn pass_on_results(&mut self, now: Micros, members: &mut Members) {
        self.send_attacks(members);
        self.announce_exits(now, members);
        let result = self.round.as_ref().and_then(|round| round.referee.result());
        if let Some(RoundResult { length, places }) = result {
            self.score.add_round(&places);
            self.end_round(now, length, Some(places), members);
            if self.score.is_over() {
                self.end(now, self.score.places().map_or(Ending::Drawn, Ending::Places), members);
            }
        }
        if self.calls > MOST_CALLS_A_MATCH || self.pieces > MOST_PIECES_A_MATCH {
            self.end(now, Ending::Unfinished, members);
        }
    }

    fn announce_exits(&mut self, now: Micros, members: &mut Members) {
        let Some(round) = &mut self.round else { return };
        for (seat, out) in std::mem::take(&mut round.referee.gone_out) {
            self.relay(now, members);
            self.announce(&FromServer::Out(seat.number() as u8, out), members);
            if let Some(by) = out.by {
                members.edit(self.players[usize::from(by)].id, |person| person.knock_outs += 1);
            }
        }
    }

    fn end_round(
        &mut self,
        now: Micros,
        length: Micros,
        places: Option<Vec<u32>>,
        members: &mut Members,
    ) {
        self.announce_exits(now, members);
        self.relay(now, members);
        self.history.end_round();
        self.steering.end_round();
        for absence in &mut self.absences {
            absence.set_away(now, false);
        }
        self.round = None;
        self.next_round_at = now + BETWEEN_ROUNDS;
        self.announce(&FromServer::RoundOver { length, places }, members);
    }

    pub(super) fn end(&mut self, now: Micros, ending: Ending, members: &mut Members) {
        if self.ending.is_some() {
            return;
        }
        if let Some(round) = &self.round {
            self.end_round(now, round.referee.furthest(), None, members);
        }
        self.announce(&FromServer::MatchOver(ending.clone()), members);
        self.ending = Some(ending);
    }

    /// Tells the room, and all who come later.
    fn announce(&mut self, message: &FromServer, members: &mut Members) {
        self.history.keep(members.broadcast(message));
    }
}
