//! One step of a search: lists a position's moves, judges them and keeps the best.

use fearless_simd::Level;
use tetris_core::Piece;

use super::node::{LOST, Node, State};
use super::outlook::Outlook;
use super::{Candidate, Line, Search};
use crate::bitboard::Bitboard;
use crate::evaluate::Stacks;
use crate::network::StateInputs;
use crate::{Placement, moves};

/// Below the first move, only this many of a position's children become candidates, and any
/// that are as good as the last of them.
const KEPT: usize = 12;

/// Lists that are kept from one step to the next for the sake of their memory.
#[derive(Clone, Debug, Default)]
pub(super) struct Scratch {
    placements: Vec<Placement>,
    stacks: Stacks,
    inputs: Vec<StateInputs>,
    scores: Vec<i32>,
    ranked: Vec<i32>,
}

impl Search {
    /// Judges the children of the newest node, which has placed `depth` pieces.
    pub(super) fn expand(&mut self, depth: usize) {
        let is_spent = self.ends_with_the_spare && depth + 1 == self.queue.len();
        self.list_placements(depth, Some(self.queue[depth]).filter(|_| !is_spent));
        self.score_placements(depth, self.queue[depth], self.outlooks[depth]);

        let parent = self.nodes.len() as u32 - 1;
        let Scratch { placements, scores, ranked, .. } = &mut self.scratch;
        let Some(&best_score) = scores.iter().max() else { return };
        let children = scores.iter().zip(&*placements);
        let children = children.map(|(&score, &placement)| Candidate { score, parent, placement });

        // A deeper sequence beats a shallower one, unless it is lost.
        let reached = if best_score > LOST / 2 { depth + 1 } else { 0 };
        if self.best.is_none_or(|best| (reached, best_score) >= (best.depth, best.score))
            && let Some(end) = children.clone().max()
        {
            let first = self.nodes[parent as usize].first.unwrap_or(end.placement);
            Line { depth: reached, score: end.score, first, end }.replace_if_better(&mut self.best);
        }
        if let Some(heap) = self.heaps.get_mut(depth) {
            let mut least = LOST / 2 + 1;
            if depth > 0 && scores.len() > KEPT {
                ranked.clone_from(scores);
                least = least.max(*ranked.select_nth_unstable(scores.len() - KEPT).1);
            }
            children.filter(|child| child.score >= least).for_each(|child| heap.push(child));
        }
    }

    /// Tries each piece that may come on the newest node, which has used up the queue.
    pub(super) fn guess(&mut self, end: Candidate) {
        let (depth, mut scores) = (self.queue.len(), [LOST; 7]);
        for (index, best) in scores.iter_mut().enumerate().take(self.guesses.pieces.len()) {
            let (piece, outlook) = self.guesses.pieces[index];
            self.list_placements(depth, Some(piece));
            self.score_placements(depth, piece, outlook);
            *best = self.scratch.scores.iter().copied().max().unwrap_or(LOST);
        }
        let first = self.nodes[self.nodes.len() - 1].first.unwrap_or(end.placement);
        let (score, end) = self.guesses.add(first, end, scores);
        Line { depth: depth + 1, score, first, end }.replace_if_better(&mut self.best);
    }

    /// Lists the moves of the spare piece, and of the next if it is to be had.
    fn list_placements(&mut self, depth: usize, next: Option<Piece>) {
        let Node { well, state: State { spare, .. }, .. } = &self.nodes[self.nodes.len() - 1];
        let next = next.unwrap_or(*spare);
        let instant_gravity = self.options.instant_gravity;
        self.scratch.placements.clear();
        if let Some(first) = self.forced.filter(|_| depth == 0) {
            return self.scratch.placements.push(first);
        }
        for piece in [next].into_iter().chain((*spare != next).then_some(*spare)) {
            match self.falling.filter(|_| depth == 0) {
                Some(falling) if falling.piece() == piece => {
                    moves::of_falling(well, falling, instant_gravity, &mut self.scratch.placements);
                }
                Some(_) if !self.can_hold => {}
                _ => moves::of_new(well, piece, instant_gravity, &mut self.scratch.placements),
            }
        }
        if depth == 0 {
            self.scratch.placements.retain(|placement| !self.excluded.contains(placement));
        }
    }

    fn score_placements(&mut self, depth: usize, next: Piece, outlook: Outlook) {
        self.spent += self.scratch.placements.len().max(1) as u64;
        let Node { well, state, .. } = &self.nodes[self.nodes.len() - 1];
        let Scratch { placements, stacks, inputs, scores, .. } = &mut self.scratch;
        let (weights, outlook) = (&self.options.weights, &outlook);
        stacks.judge(Level::new(), well, placements, weights, self.network.is_some());
        scores.clear();
        inputs.clear();
        for (index, &placement) in placements.iter().enumerate() {
            let stack = stacks.get(index);
            let after = state.after(next, placement, stack.rows, stack.height == 0, weights);
            let error = if depth == 0 { self.options.error_for(placement) } else { 0 };
            let score = after.earned + error + after.worth(&stack, outlook, weights);
            scores.push(if placement.locks_out() { 2 * LOST } else { score });
            if self.network.is_some() {
                inputs.push(StateInputs::of(&after, &stack, outlook));
            }
        }
        if let Some(network) = &self.network {
            network.correct(Level::new(), outlook, stacks, inputs, scores);
        }
    }

    pub(super) fn child(&self, parent: u32, depth: usize, placement: Placement) -> Node {
        let mut node = self.nodes[parent as usize];
        let (rows, weights) = (node.well.land(placement), &self.options.weights);
        let is_empty = node.well == Bitboard::EMPTY;
        node.state = node.state.after(self.queue[depth], placement, rows, is_empty, weights);
        if depth == 0 {
            node.state.earned += self.options.error_for(placement);
            node.first = Some(placement);
        }
        node
    }
}
