//! What a stack will cost, by trying each piece that may come.

use tetris_core::Piece;

use super::RULES;
use super::features::Features;
use super::hands::Speed;
use super::network::{Cost, Costs, Network};
use super::reach::each_landing;
use super::shapes::{Shape, Spot};
use super::stack::Stack;

/// By the rows cleared: the points that they miss, against 300 a row in a tetris.
const BURNT: [Cost; 5] = [0.0, 0.26, 0.5, 0.6, 0.0];
/// The rest of an average game is worth 30. The network learns from play that looks less far ahead
/// than the engine does, and so tops out more often, which would make the engine timid.
pub(super) const TOP_OUT: Cost = 12.0;
/// What a cost counts for if it comes a piece later. It keeps the sums finite.
const LATER: f32 = 0.99;
/// For each piece that may come, so many moves are looked into further.
const KEPT: usize = 2;

/// One move, and what follows from it.
#[derive(Clone, Copy)]
pub(super) struct Outcome {
    pub(super) spot: Spot,
    pub(super) stack: Stack,
    burnt: Cost,
    /// With the burn, by the piece that comes next, at a glance.
    pub(super) costs: Costs,
}

#[derive(Clone, Copy)]
pub(super) struct Lookahead<'a> {
    pub(super) network: &'a Network,
    pub(super) speed: Speed,
}

impl Lookahead<'_> {
    pub(super) fn outcome(self, mut stack: Stack, piece: Piece, spot: Spot) -> Outcome {
        let burnt = BURNT[stack.land(Shape::of(piece).cells(spot)).min(4) as usize];
        let costs = if stack.is_lost() {
            [TOP_OUT; 7]
        } else {
            let hidden = self.network.hidden(&Features::of(&stack, self.speed));
            self.network.costs(&hidden).map(|cost| burnt + LATER * cost)
        };
        Outcome { spot, stack, burnt, costs }
    }

    pub(super) fn outcomes(self, stack: &Stack, piece: Piece) -> Vec<Outcome> {
        let mut outcomes = Vec::with_capacity(40);
        let add = |spot: Spot| outcomes.push(self.outcome(*stack, piece, spot));
        each_landing(stack, piece, self.speed, add);
        outcomes
    }

    /// What a move costs if `next` comes after it, looking so many pieces ahead. The first of
    /// those is placed at the speed `first`.
    pub(super) fn cost(self, outcome: &Outcome, next: Piece, depth: usize, first: Speed) -> Cost {
        if depth == 0 || outcome.stack.is_lost() {
            return outcome.costs[next as usize];
        }
        let mut outcomes = Vec::with_capacity(40);
        let add = |spot: Spot| outcomes.push(self.outcome(outcome.stack, next, spot));
        each_landing(&outcome.stack, next, first, add);
        outcome.burnt
            + LATER * on_average(next, |after| self.least_cost(&outcomes, after, depth - 1))
    }

    /// Of the best of some moves, for a player who sees that `next` comes after them.
    pub(super) fn least_cost(self, outcomes: &[Outcome], next: Piece, depth: usize) -> Cost {
        let mut best: [Option<&Outcome>; KEPT] = [None; KEPT];
        for outcome in outcomes {
            let mut loose = Some(outcome);
            for kept in &mut best {
                let cost =
                    |it: Option<&Outcome>| it.map_or(Cost::MAX, |it| it.costs[next as usize]);
                if cost(loose) < cost(*kept) {
                    std::mem::swap(kept, &mut loose);
                }
            }
        }
        let costs = best.into_iter().flatten().map(|it| self.cost(it, next, depth, self.speed));
        costs.fold(TOP_OUT, Cost::min)
    }
}

/// Over the pieces that may come after this one, each by its odds.
pub(super) fn on_average(piece: Piece, mut cost: impl FnMut(Piece) -> Cost) -> Cost {
    let odds = RULES.odds_after(piece);
    let total: Cost =
        Piece::ALL.into_iter().zip(odds).map(|(next, odds)| odds as f32 * cost(next)).sum();
    total / odds.iter().sum::<u32>() as f32
}
