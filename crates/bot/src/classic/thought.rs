//! The choice of one move, in slices. Each round looks a piece further, at fewer moves.

use tetris_core::{Game, Piece};
use tiny_sort::stable::sort_by;

use super::fingers::Fingers;
use super::hands::{Hands, frames_a_row};
use super::lookahead::{Lookahead, Outcome, on_average};
use super::network::{Cost, TUNED};
use super::routes::{Arrival, Moment, RouteStep, Routes};
use super::shapes::{Shape, Spot};
use super::stack::Stack;
use crate::Placement;
use crate::search::mix;

/// How many moves each round looks at.
pub(crate) type Widths = &'static [usize];
pub(crate) const DEEPEST: Widths = &[10, 5, 3];
/// It plays nearly as well, in an eighth of the time.
pub(crate) const QUICK: Widths = &[10, 4];

/// Later pieces are planned for the level that so many more rows would bring.
const ROWS_AHEAD: u32 = 2;

/// What later pieces are taken to start with. It is a little short of the best, for safety.
const USUAL_CHARGE: u8 = 13;

/// A piece to be placed, and all that stays the same while it is.
#[derive(Clone, Copy)]
pub(super) struct Task {
    pub(super) stack: Stack,
    pub(super) piece: Piece,
    pub(super) hands: Hands,
    /// In frames a row.
    pub(super) gravity: u32,
    later_level: u32,
    widths: Widths,
    /// Each move is misjudged by up to so many points, as the seed decides.
    pub(super) error: u32,
    pub(super) seed: u64,
}

impl Task {
    /// For the piece in play or, between two, the one that is coming.
    pub(super) fn of(game: &Game, hands: Hands, widths: Widths) -> Option<Self> {
        let in_play = game.falling().map(|falling| falling.piece());
        Some(Self {
            stack: Stack::of(game.board()),
            piece: in_play.or(game.previews().next()).filter(|_| !game.is_over())?,
            hands,
            gravity: frames_a_row(game.level()),
            later_level: hands.highest_level().min(game.level_after(ROWS_AHEAD)).max(game.level()),
            widths,
            error: 0,
            seed: 0,
        })
    }

    /// How the piece may appear. Hands that hold a side choose it beforehand.
    pub(super) fn starts(&self, charge: u8) -> Vec<Moment> {
        let (spot, falls_in) = (Shape::of(self.piece).start, self.gravity);
        let start = |held| Moment {
            spot,
            fingers: Fingers { held, charge, ..Fingers::default() },
            falls_in,
        };
        if self.hands.holds_the_key() {
            [0, -1, 1].map(start).into()
        } else {
            vec![Moment { spot, fingers: Fingers::default(), falls_in }]
        }
    }

    pub(super) fn placement(&self, spot: Spot) -> Placement {
        Placement::covering(self.piece, Shape::of(self.piece).cells(spot))
    }

    fn lookahead(&self) -> Lookahead<'static> {
        Lookahead { network: &TUNED, speed: self.hands.speed(self.later_level, USUAL_CHARGE) }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) outcome: Outcome,
    /// `None` for a move that is only there to be judged.
    arrival: Option<Arrival>,
    pub(super) cost: Cost,
}

pub(super) struct Thought {
    pub(super) task: Task,
    /// `None` while it is not known.
    next: Option<Piece>,
    routes: Routes,
    /// After each round, the best first.
    pub(super) candidates: Vec<Candidate>,
    rounds_done: usize,
    /// The candidates that this round has looked at.
    looked_at: usize,
}

impl Thought {
    pub(super) fn new(task: Task, starts: &[Moment], next: Option<Piece>) -> Self {
        let routes = Routes::new(&task.stack, task.piece, starts, task.hands, task.gravity);
        let arrivals = routes.arrivals.clone();
        let candidates = Vec::new();
        let mut thought = Self { task, next, routes, candidates, rounds_done: 0, looked_at: 0 };
        arrivals.into_iter().for_each(|arrival| thought.add(arrival.spot, Some(arrival)));
        thought.narrow();
        thought
    }

    /// Adds a move that stays through every round, and is never chosen.
    pub(super) fn judge_too(&mut self, spot: Spot) {
        self.add(spot, None);
    }

    fn add(&mut self, spot: Spot, arrival: Option<Arrival>) {
        let outcome = self.task.lookahead().outcome(self.task.stack, self.task.piece, spot);
        let mut candidate = Candidate { outcome, arrival, cost: 0.0 };
        candidate.cost = self.cost(&candidate, 0);
        self.candidates.push(candidate);
    }

    fn cost(&self, candidate: &Candidate, depth: usize) -> Cost {
        let charge = candidate.arrival.map_or(USUAL_CHARGE, |arrival| arrival.fingers.charge);
        let first = self.task.hands.speed(self.task.later_level, charge);
        let before =
            |next: Piece| self.task.lookahead().cost(&candidate.outcome, next, depth, first);
        let spot = candidate.outcome.spot;
        let chance = mix(mix(self.task.seed, spot.place()), spot.y as u64) >> 32;
        let error = ((chance * u64::from(self.task.error)) >> 32) as Cost / 1000.0;
        error + self.next.map_or_else(|| on_average(self.task.piece, before), before)
    }

    /// Not knowing the next piece makes a round seven times the work, so the last is left out.
    fn widths(&self) -> Widths {
        let rounds = self.task.widths.len();
        let left_out = usize::from(self.next.is_none() && rounds > 1);
        &self.task.widths[..rounds - left_out]
    }

    fn narrow(&mut self) {
        sort_by(&mut self.candidates, |one, other| one.cost.total_cmp(&other.cost));
        let Some(&width) = self.widths().get(self.rounds_done) else { return };
        let mut kept = 0;
        self.candidates.retain(|candidate| {
            kept += usize::from(candidate.arrival.is_some());
            candidate.arrival.is_none() || kept <= width
        });
    }

    /// Looks at one move, in at most about a millisecond. Says whether it has made its choice.
    pub(super) fn think(&mut self) -> bool {
        if self.rounds_done < self.widths().len() {
            if let Some(candidate) = self.candidates.get(self.looked_at) {
                self.candidates[self.looked_at].cost = self.cost(candidate, self.rounds_done + 1);
                self.looked_at += 1;
            }
            if self.looked_at == self.candidates.len() {
                (self.rounds_done, self.looked_at) = (self.rounds_done + 1, 0);
                self.narrow();
            }
        }
        self.rounds_done == self.widths().len()
    }

    pub(super) fn best(&self) -> Option<&Candidate> {
        self.candidates.iter().find(|candidate| candidate.arrival.is_some())
    }

    pub(super) fn judged(&self) -> Option<&Candidate> {
        self.candidates.iter().find(|candidate| candidate.arrival.is_none())
    }

    /// To the best move. It is empty if there is none.
    pub(super) fn route(&self) -> Vec<RouteStep> {
        let arrival = self.best().and_then(|best| best.arrival);
        arrival.map(|arrival| self.routes.to(arrival)).unwrap_or_default()
    }

    /// The best move, and where the next piece would most likely go after it.
    pub(super) fn sequence(&self) -> Vec<Placement> {
        let Some(best) = self.best() else { return Vec::new() };
        let second = self.next.and_then(|piece| {
            let mut outcomes = self.task.lookahead().outcomes(&best.outcome.stack, piece);
            let cost = |it: &Outcome| on_average(piece, |next| it.costs[next as usize]);
            sort_by(&mut outcomes, |one, other| cost(one).total_cmp(&cost(other)));
            Some(Task { piece, ..self.task }.placement(outcomes.first()?.spot))
        });
        [self.task.placement(best.outcome.spot)].into_iter().chain(second).collect()
    }
}
