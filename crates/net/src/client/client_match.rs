//! A match, as a player or a watcher holds it.

use tetris_core::{Event, MatchScore, Micros, SeatId};

use super::LiveRound;
use crate::limits::{HANDICAPS, MOST_BOTS, MOST_CALLS_A_MATCH};
use crate::message::FromServer;
use crate::{Ending, Forfeit, Format, Out, PersonId, Player, Reason, clean_name};

/// The server ends a match at its limit, after the message that passes it.
const MOST_CALLS: usize = MOST_CALLS_A_MATCH + 10_000;

/// A match, in play or over.
#[derive(Clone, Debug)]
pub struct Match {
    seed: u64,
    format: Format,
    players: Vec<Player>,
    me: PersonId,
    score: MatchScore,
    forfeits: Vec<(SeatId, Forfeit)>,
    rounds: Vec<PlayedRound>,
    pub(super) round: Option<LiveRound>,
    ending: Option<Ending>,
    calls: usize,
}

/// A round as it goes into a replay. It lacks the seats of those who joined later.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlayedRound {
    /// By seat. None is later than `length`.
    pub calls: Vec<Vec<Event>>,
    /// By seat.
    pub outs: Vec<Option<Out>>,
    /// Its game time.
    pub length: Micros,
    /// By seat. `None` only for a last round that the match's end cut short.
    pub places: Option<Vec<u32>>,
}

impl Match {
    pub(super) fn new(
        seed: u64,
        format: Format,
        players: Vec<Player>,
        me: PersonId,
    ) -> Result<Self, Reason> {
        ensure(format.is_valid() && !players.is_empty())?;
        let mut new = Self {
            seed,
            score: MatchScore::new(&[], format.first_to),
            format,
            players: Vec::new(),
            me,
            forfeits: Vec::new(),
            rounds: Vec::new(),
            round: None,
            ending: None,
            calls: 0,
        };
        new.add_players(players)?;
        Ok(new)
    }

    /// Round n, from 0, is dealt from this plus n. It also tells one match from another.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// What is played.
    pub fn format(&self) -> &Format {
        &self.format
    }

    /// By seat. More may join between two rounds.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// My seat, or `None` if I am watching.
    pub fn me(&self) -> Option<SeatId> {
        let place = self.players.iter().position(|player| player.id == self.me)?;
        Some(SeatId::new(place as u8))
    }

    /// The rounds that a seat's team has won.
    pub fn wins(&self, seat: SeatId) -> u32 {
        self.score.wins(seat)
    }

    /// Who has given the match up, in order.
    pub fn forfeits(&self) -> &[(SeatId, Forfeit)] {
        &self.forfeits
    }

    /// Whether it ended because no rival was left.
    pub fn is_forfeited(&self) -> bool {
        self.score.is_forfeited()
    }

    /// Whether the server has said how it ended for me.
    pub fn is_judged(&self) -> bool {
        let have_i_quit = self.me().is_some_and(|me| self.score.has_quit(me));
        have_i_quit || matches!(self.ending, Some(Ending::Places(_) | Ending::Drawn))
    }

    /// The rounds that have ended.
    pub fn rounds(&self) -> &[PlayedRound] {
        &self.rounds
    }

    /// The round that is on, or that has just ended.
    pub fn round(&self) -> Option<&LiveRound> {
        self.round.as_ref()
    }

    /// `None` until it is over.
    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    fn add_players(&mut self, players: Vec<Player>) -> Result<(), Reason> {
        for mut player in players {
            ensure(
                HANDICAPS.contains(&player.handicap) && matches!(player.bot, None | Some(1..=5)),
            )?;
            player.name = clean_name(&player.name);
            self.score.add_seat(player.team());
            self.players.push(player);
        }
        ensure(self.players.len() <= SeatId::MOST)
    }

    fn seat(&self, number: u8) -> Result<SeatId, Reason> {
        ensure(usize::from(number) < self.players.len()).map(|()| SeatId::new(number))
    }

    fn check_places(&self, places: &[u32]) -> Result<(), Reason> {
        let seats = self.players.len();
        ensure(places.len() == seats && places.iter().all(|it| (1..=seats as u32).contains(it)))
    }

    fn open_round(&mut self) -> Result<&mut LiveRound, Reason> {
        self.round.as_mut().filter(|round| !round.is_over()).ok_or(Reason::BadServer)
    }

    pub(super) fn handle(&mut self, now: Micros, message: FromServer) -> Result<(), Reason> {
        ensure(self.ending.is_none())?;
        let is_between_rounds = self.open_round().is_err();
        match message {
            FromServer::Joined(players) if is_between_rounds => self.add_players(players)?,
            FromServer::Round if is_between_rounds && !self.score.is_over() => {
                let (index, seats) = (self.rounds.len(), self.players.len());
                let mut round = LiveRound::new(now, &self.format, self.seed, index, seats);
                round.steer(self.me());
                self.round = Some(round);
            }
            FromServer::Steer { grant, seats } => {
                let is_mine = |seat: &Player| seat.id == self.me || seat.bot.is_some();
                let are_mine =
                    |&seat: &u8| self.players.get(usize::from(seat)).is_some_and(is_mine);
                ensure(seats.iter().all(are_mine) && seats.len() <= 1 + MOST_BOTS)?;
                self.open_round()?.take_grant(grant, seats.into_iter().map(SeatId::new));
            }
            FromServer::Quit(seat, why) => {
                let seat = self.seat(seat)?;
                ensure(!self.score.has_quit(seat))?;
                self.score.quit(seat);
                self.forfeits.push((seat, why));
            }
            FromServer::RoundOver { length, places } => {
                places.iter().try_for_each(|places| self.check_places(places))?;
                // Only a last round has no places, so there is an end to rounds.
                ensure(self.rounds.last().is_none_or(|last| last.places.is_some()))?;
                let played = self.open_round()?.end(now, length, places)?;
                played.places.iter().for_each(|places| self.score.add_round(places));
                self.rounds.push(played);
            }
            FromServer::MatchOver(ending) => {
                if let Ending::Places(places) = &ending {
                    self.check_places(places)?;
                }
                self.end(now, ending);
            }
            of_a_round => {
                self.calls += self.open_round()?.handle(now, of_a_round)?;
                ensure(self.calls <= MOST_CALLS)?;
            }
        }
        Ok(())
    }

    /// It has been told again from its start. Calls that the server lacks are kept from `known`.
    pub(super) fn go_on_from(&mut self, known: Option<Self>) {
        let me = self.me();
        if let Ok(round) = self.open_round() {
            let known = known.and_then(|it| it.round).filter(|it| it.index() == round.index());
            round.go_on_from(known, me);
        }
    }

    /// A round that is still on is kept as this client saw it.
    pub(super) fn end(&mut self, now: Micros, ending: Ending) {
        if let Ok(round) = self.open_round() {
            let played = round.end_unjudged(now);
            self.rounds.push(played);
        }
        self.ending = Some(ending);
    }
}

pub(super) fn ensure(is_possible: bool) -> Result<(), Reason> {
    if is_possible { Ok(()) } else { Err(Reason::BadServer) }
}
