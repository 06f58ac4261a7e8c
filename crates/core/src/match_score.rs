//! The rounds of a match, added up.

use std::cmp::Reverse;

use crate::places::place_among;
use crate::{SeatId, Team};

/// Players who touch no key would tie for ever.
const MOST_TIES: u32 = 3;

/// Who has won how many rounds, and whether that ends the match.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MatchScore {
    seats: Vec<SeatScore>,
    first_to: u32,
    rounds: usize,
    ties: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct SeatScore {
    team: Team,
    wins: u32,
    last_place: u32,
    has_quit: bool,
}

impl MatchScore {
    /// After so many rounds, the most wins take the match.
    pub const MOST_ROUNDS: usize = 32;

    /// Before the first round, with a seat for each of `teams`.
    pub fn new(teams: &[Team], first_to: u32) -> Self {
        let mut score = Self { first_to, ..Self::default() };
        teams.iter().for_each(|&team| score.add_seat(team));
        score
    }

    /// Somebody joins between two rounds. They have the wins of their team.
    pub fn add_seat(&mut self, team: Team) {
        let wins = self.seats.iter().find(|seat| seat.team == team).map_or(0, |seat| seat.wins);
        self.seats.push(SeatScore { team, wins, last_place: u32::MAX, has_quit: false });
    }

    /// Takes each seat's place in a round. If two teams share the first, nobody wins it.
    pub fn add_round(&mut self, places: &[u32]) {
        let winner = Team::sole_first(self.seats.iter().map(|seat| seat.team), places);
        for (seat, &place) in self.seats.iter_mut().zip(places) {
            seat.last_place = place;
            seat.wins += u32::from(Some(seat.team) == winner);
        }
        self.rounds += 1;
        self.ties += u32::from(winner.is_none());
    }

    /// A seat gives the match up.
    pub fn quit(&mut self, seat: SeatId) {
        self.seats[seat.number()].has_quit = true;
    }

    /// Whether a seat has given the match up.
    pub fn has_quit(&self, seat: SeatId) -> bool {
        self.seats[seat.number()].has_quit
    }

    /// The rounds that a seat's team has won.
    pub fn wins(&self, seat: SeatId) -> u32 {
        self.seats.get(seat.number()).map_or(0, |seat| seat.wins)
    }

    /// Whether so many have quit that there is no rival left, or nobody at all.
    pub fn is_forfeited(&self) -> bool {
        let staying = self.seats.iter().filter(|seat| !seat.has_quit).map(|seat| seat.team);
        Team::distinct(staying).len() < self.seats.len().min(2)
    }

    /// Whether no further round is played.
    pub fn is_over(&self) -> bool {
        self.is_won() || self.is_forfeited() || self.is_out_of_rounds() || self.ties >= MOST_TIES
    }

    fn is_won(&self) -> bool {
        self.seats.iter().any(|seat| seat.wins >= self.first_to)
    }

    fn is_out_of_rounds(&self) -> bool {
        self.rounds >= Self::MOST_ROUNDS
    }

    /// Each seat's place in the match, from 1: by wins, and then by the last round. Whoever quit
    /// comes last. `None` while it goes on, and for a draw.
    pub fn places(&self) -> Option<Vec<u32>> {
        if !self.is_won() && !self.is_forfeited() && !self.is_out_of_rounds() {
            return None;
        }
        let merit = |seat: &SeatScore| (!seat.has_quit, seat.wins, Reverse(seat.last_place));
        let best_of = |team: Team| self.seats.iter().filter(|it| it.team == team).map(merit).max();
        let teams = || self.seats.iter().map(|seat| seat.team);
        let bests: Vec<_> = Team::distinct(teams()).into_iter().map(best_of).collect();
        let places: Vec<u32> =
            self.seats.iter().map(|seat| place_among(&bests, &Some(merit(seat)))).collect();
        let has_a_player = self.seats.iter().any(|seat| !seat.has_quit);
        Team::sole_first(teams(), &places).filter(|_| has_a_player).map(|_| places)
    }
}
