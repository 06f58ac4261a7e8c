//! Rates a placement under `classic`, by the points that it is expected to lose.

use tetris_core::{Cell, Falling, Game, Landing, Steer};

use super::outcome::{Outcome, Start};
use super::rating::{INACCURACY, MISTAKE, MOST_COST, Rating, hole_penalty};
use super::reason::Reason;
use crate::classic::Advice;
use crate::{Conditions, Placement};

/// For each 100 points, before the level multiplies them. Burning a single loses 260.
const COST_OF_100_POINTS: u32 = 40;
/// A surface counts for less, since the engine's judgement of one cannot be seen on the board.
const SURFACE_DISCOUNT: u32 = 3;

pub(super) struct ClassicCoach {
    advice: Advice,
    played: Placement,
    pub(super) last_moved: Option<(Steer, Falling)>,
}

impl ClassicCoach {
    pub(super) fn new(game: &Game, landing: &Landing, conditions: Conditions) -> Option<Self> {
        let place = Some(landing.piece).filter(|place| game.board().fits(place))?;
        let advice = Advice::after(game, place, conditions.hands, conditions.has_gravity)?;
        let played = Placement::covering(place.piece(), place.cells());
        Some(Self { advice, played, last_moved: None })
    }

    pub(super) fn think(&mut self, start: &Start) -> Option<Rating> {
        self.advice.think().then(|| self.rating(start))
    }

    fn rating(&self, start: &Start) -> Rating {
        let better = self.advice.sequence();
        let cost = (self.advice.points_lost() * COST_OF_100_POINTS / 100).min(MOST_COST);
        let Some(&best) = better.first().filter(|&&best| best != self.played && cost > 0) else {
            return Rating::BEST;
        };
        let (played, best) = (Outcome::of(start, self.played), Outcome::of(start, best));
        let penalty = hole_penalty(played.covered.len().saturating_sub(best.covered.len()));
        let (reason, marks) = self.why(start, played, &best);
        let cost = match reason {
            Reason::RoughensTheStack => cost.div_ceil(SURFACE_DISCOUNT).min(MISTAKE - 1),
            _ => (cost + penalty).min(MOST_COST),
        };
        if cost < INACCURACY {
            return Rating { cost, better, ..Rating::BEST };
        }
        let came_late = |(key, place): (Steer, Falling)| {
            key.shift().is_some_and(|way| self.advice.did_not_arrive(place, way))
        };
        let reason =
            if self.last_moved.is_some_and(came_late) { Reason::DidNotArrive } else { reason };
        Rating { cost, better, marks, reason: Some(reason) }
    }

    /// The plainest thing that the played move does and the better one does not.
    fn why(&self, start: &Start, played: Outcome, best: &Outcome) -> (Reason, Vec<Cell>) {
        if played.covered.len() > best.covered.len() && !self.advice.tops_out() {
            return (played.reason_for_covering(start), played.covered);
        }
        let (rows, best_rows) = (played.clear.rows, best.clear.rows);
        let reasons = [
            (Reason::TopsOut, self.advice.tops_out()),
            (Reason::MissesATetris, best_rows == 4 && rows < 4),
            (Reason::BurnsRows, rows > best_rows && rows < 4),
            (Reason::MissesABurn, rows < best_rows),
            (Reason::NeedsAnI, played.pits().len() > best.pits().len().max(1)),
        ];
        let first = reasons.into_iter().find(|&(_, holds)| holds);
        let reason = first.map_or(Reason::RoughensTheStack, |(reason, _)| reason);
        (reason, self.played.cells().to_vec())
    }
}
