//! A game as its plan and its calls, which is all that is ever stored of one.

use tetris_core::{Call, Event, Exit, Micros, SeatId};

use super::SeatOut;
use super::limits::{MOST_PIECES, too_many_pieces};
use super::moves::Moves;
use super::per_seat::{ME, PerSeat};
use super::round::Round;
use super::seat_log::Cut;
use super::stats::MatchStats;
use crate::base::Error;
use crate::mode::{GameResult, Outcome, Plan, Ranking};

/// A game, finished or not. Its plan is valid, and it has at least one round.
#[derive(Clone)]
pub(crate) struct RecordedGame {
    /// Stays the same from the first piece to the last, however often the game is resumed.
    pub(crate) id: u64,
    pub(crate) plan: Plan,
    pub(crate) is_practice: bool,
    pub(crate) taken_over: Option<TakenOver>,
    /// Who gave up the match. Only online can that be me.
    pub(crate) forfeited_by: Option<SeatId>,
    /// Each seat's place in the match, if a server has given them.
    pub(crate) given_places: Option<Vec<u32>>,
    pub(crate) rounds: Vec<RecordedRound>,
    /// `None` for a game in progress. From a file, it is only a claim.
    pub(crate) result: Option<GameResult>,
}

/// How much of a game had been played when it was taken over from a replay.
#[derive(Clone, Copy, Default, serde::Serialize, serde::Deserialize)]
pub(crate) struct TakenOver {
    pub(crate) time_ms: u64,
    pub(crate) lines: u32,
    pub(crate) pieces: u32,
}

#[derive(Clone, Hash)]
pub(crate) struct RecordedRound {
    pub(crate) length: Micros,
    pub(crate) moves: PerSeat<Moves>,
    pub(crate) outs: Vec<RecordedOut>,
    pub(crate) places: RoundPlaces,
}

/// What a seat's calls do not tell of how it went out.
#[derive(Clone, Copy, Hash, serde::Serialize, serde::Deserialize)]
pub(crate) struct RecordedOut {
    pub(crate) seat: u8,
    /// The seat that knocked it out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) by: Option<u8>,
    /// When its player left.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) left_us: Option<Micros>,
}

/// Where a round's places come from.
#[derive(Clone, Hash, PartialEq)]
pub(crate) enum RoundPlaces {
    FromMoves,
    /// By a server, which knows more than the moves: who was away, and when.
    Given(Vec<u32>),
    /// A server would have given them, but never did.
    Undecided,
}

impl RecordedOut {
    /// `None` if the calls tell it all.
    pub(super) fn of(seat: SeatId, out: SeatOut) -> Option<Self> {
        let by = out.by.map(|by| by.number() as u8);
        let left_us = (out.exit == Exit::Left).then_some(out.at);
        (by.is_some() || left_us.is_some()).then_some(Self {
            seat: seat.number() as u8,
            by,
            left_us,
        })
    }
}

/// A recorded game with all its calls made.
pub(crate) struct Played {
    /// Of the rounds before the last.
    pub(super) earlier: MatchStats,
    pub(crate) last: Round,
}

impl Played {
    pub(crate) fn stats(&self) -> MatchStats {
        self.earlier.with(&self.last)
    }
}

impl RecordedRound {
    pub(super) fn empty(plan: &Plan) -> Self {
        let moves = plan.teams().iter().map(|_| Moves::default()).collect();
        Self { length: 0, moves, outs: Vec::new(), places: RoundPlaces::FromMoves }
    }

    /// Writes down the calls that are new since the last time.
    pub(super) fn catch_up(&mut self, round: &Round) {
        self.length = round.now();
        for (moves, seat) in self.moves.iter_mut().zip(round.seats()) {
            moves.catch_up(seat.events());
        }
        self.outs = round.seats().filter_map(|seat| RecordedOut::of(seat.id, seat.out?)).collect();
    }

    pub(super) fn events(&self) -> PerSeat<Vec<Event>> {
        self.moves.iter().map(Moves::events).collect()
    }

    pub(crate) fn calls(&self) -> usize {
        self.moves.iter().map(Moves::calls).sum()
    }

    fn is_part_of(&self, other: &Self) -> bool {
        let mut pairs = self.moves.iter().zip(other.moves.iter());
        pairs.all(|(part, whole)| whole.text().starts_with(part.text()))
    }
}

impl RecordedGame {
    /// A game in which nothing has happened.
    pub(crate) fn new(id: u64, plan: Plan) -> Self {
        Self {
            id,
            // A race is played for a place, and not for a best.
            is_practice: plan.is_arranged() || plan.is_a_match() && !plan.mode.is_versus(),
            taken_over: None,
            forfeited_by: None,
            given_places: None,
            rounds: vec![RecordedRound::empty(&plan)],
            result: None,
            plan,
        }
    }

    /// A finished practice game of one round and one player.
    pub(crate) fn played_alone(
        id: u64,
        plan: Plan,
        events: &[Event],
        length: Micros,
    ) -> Result<Self, Error> {
        let mut game = Self { is_practice: true, ..Self::new(id, plan) };
        game.rounds[0].moves[ME].catch_up(events);
        game.rounds[0].length = length;
        game.with_true_result()
    }

    /// Ended where it stands, with the result that its moves give.
    pub(super) fn with_true_result(self) -> Result<Self, Error> {
        let result = self.true_result(&self.play()?.stats());
        Ok(Self { result: Some(result), ..self })
    }

    /// `Sprint, modern (practice)`.
    pub(crate) fn name(&self) -> String {
        let name = self.plan.name();
        if self.is_practice && self.plan.players.is_empty() {
            format!("{name} (practice)")
        } else {
            name
        }
    }

    /// What it is ranked by, if it is ranked. It takes the result on trust.
    pub(crate) fn merit(&self) -> Option<u64> {
        let result = self.result.filter(|_| !self.is_practice)?;
        self.plan.mode.ranking.merit(result)
    }

    /// Whether a look at its board with the clock stopped would help towards a rank.
    pub(crate) fn must_hide_when_still(&self) -> bool {
        let mode = self.plan.mode;
        mode.ranking != Ranking::Unranked && mode.has_gravity && !self.is_practice
    }

    /// Plays every round through.
    pub(crate) fn play(&self) -> Result<Played, Error> {
        self.play_and_visit(|_| ())
    }

    /// Plays every round through, and shows each to `visit` at its end.
    pub(crate) fn play_and_visit(&self, mut visit: impl FnMut(&Round)) -> Result<Played, Error> {
        let mut earlier = MatchStats::default();
        let mut index = 0;
        loop {
            let recorded = &self.rounds[index];
            let mut round = Round::new(&self.plan, index)?;
            round.replay(recorded, &recorded.events(), Cut::at(recorded.length));
            if earlier.pieces() + round.pieces() > MOST_PIECES {
                return Err(too_many_pieces());
            }
            visit(&round);
            index += 1;
            if index == self.rounds.len() {
                return Ok(Played { earlier, last: round });
            }
            earlier = earlier.with(&round);
        }
    }

    /// How the game came out by its own rules, unless there is more to play.
    pub(super) fn outcome(&self, stats: &MatchStats) -> Option<Outcome> {
        if !self.plan.is_a_match() {
            return stats.last_outcome;
        }
        match (self.forfeited_by, self.places(stats)) {
            (Some(ME), _) => Some(Outcome::Lost),
            (Some(_), _) => Some(Outcome::Won),
            (None, Some(places)) if places[ME.number()] == 1 => Some(Outcome::Won),
            (None, Some(_)) => Some(Outcome::Lost),
            (None, None) => stats.score.is_over().then_some(Outcome::Ended),
        }
    }

    /// Each seat's place in a match that has been decided.
    pub(crate) fn places(&self, stats: &MatchStats) -> Option<Vec<u32>> {
        self.given_places.clone().or_else(|| stats.score.places())
    }

    /// The result that its stats give, if it ends here.
    pub(crate) fn true_result(&self, stats: &MatchStats) -> GameResult {
        stats.result(self.outcome(stats).unwrap_or(Outcome::Ended))
    }

    /// What to say if the result that it claims is not the one that its stats give.
    pub(crate) fn doubt(&self, stats: &MatchStats) -> Option<Error> {
        let is_false = self.result.is_some_and(|claim| claim != self.true_result(stats));
        is_false.then(|| {
            Error::new("its stored result differs from what its moves give, so it is not ranked")
        })
    }

    /// Whether `other` is this very game, at the same point or a later one.
    pub(crate) fn is_part_of(&self, other: &Self) -> bool {
        let mut rounds = self.rounds.iter().zip(&other.rounds);
        self.id == other.id
            && self.rounds.len() <= other.rounds.len()
            // An undo or a hint comes later than the game without it, though it adds no call.
            && (other.is_practice || !self.is_practice)
            && rounds.all(|(part, whole)| part.is_part_of(whole))
    }

    /// Whether it has all that was played in another, and more. A piece that only fell while
    /// somebody looked at the game is not play.
    pub(crate) fn goes_on_from(&self, other: &Self) -> bool {
        let mut played = other.clone();
        if let Some(round) = played.rounds.last_mut() {
            round.moves.iter_mut().for_each(Moves::forget_after_the_last_key);
        }
        played.is_part_of(self) && other.keys() < self.keys()
    }

    /// My steers, repeats included.
    pub(crate) fn keys(&self) -> usize {
        let events = self.rounds.iter().flat_map(|round| round.moves[ME].events());
        events.filter(|event| matches!(event.call, Call::Steer(..))).count()
    }

    pub(crate) fn calls(&self) -> usize {
        self.rounds.iter().map(RecordedRound::calls).sum()
    }

    pub(crate) fn length(&self) -> Micros {
        self.rounds.iter().map(|round| round.length).sum()
    }
}
