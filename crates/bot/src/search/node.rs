//! A position that a search has reached.

use tetris_core::{Chain, Game, Piece};

use super::mix;
use super::outlook::Outlook;
use crate::Placement;
use crate::bitboard::Bitboard;
use crate::evaluate::Stack;
use crate::shape::VISIBLE_ROWS;
use crate::weights::{Term, Weights};

pub(super) const LOST: i32 = -1_000_000;

#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub(super) well: Bitboard,
    pub(super) state: State,
    /// The first move on the way here.
    pub(super) first: Option<Placement>,
}

/// All of a position but its well.
#[derive(Clone, Copy, Debug)]
pub(crate) struct State {
    /// The held piece. With the hold empty, the piece in play offers the same choice.
    pub(crate) spare: Piece,
    pub(crate) chain: Chain,
    pub(super) waiting: u32,
    /// Garbage rows that have risen. Their holes are unknown, so they only lift the stack.
    pub(super) risen: u32,
    /// What the landings on the way here have earned.
    pub(super) earned: i32,
}

impl Node {
    /// Equal for two orders of moves that lead to the same position.
    pub(super) fn key(&self, depth: usize) -> u64 {
        let State { spare, chain, waiting, risen, .. } = self.state;
        let small = depth as u64 | (spare as u64) << 8 | u64::from(chain.back_to_back()) << 16;
        let rest =
            [small | u64::from(chain.combo()) << 32, u64::from(waiting) << 32 | u64::from(risen)];
        rest.into_iter().fold(self.well.0.into_iter().fold(0, mix), mix)
    }
}

impl State {
    /// After `placement` has cleared so many rows. It used the spare piece unless it is `next`.
    #[inline(always)]
    pub(super) fn after(
        mut self,
        next: Piece,
        placement: Placement,
        rows: u32,
        is_empty: bool,
        weights: &Weights,
    ) -> Self {
        if placement.piece() != next {
            self.spare = next;
        }
        let emptied = rows > 0 && self.risen == 0 && is_empty;
        let clear = self.chain.land(rows, placement.spin(), emptied);
        self.earned += weights.landing(placement.piece(), &clear);
        if rows > 0 {
            self.waiting = self.waiting.saturating_sub(clear.attack());
        } else {
            let rising = self.waiting.min(Game::MOST_RISING);
            (self.waiting, self.risen) = (self.waiting - rising, self.risen + rising);
        }
        self
    }

    /// The pieces to be placed before each of the next two Ts, counting the spare one.
    #[inline(always)]
    pub(crate) fn t_waits(&self, outlook: &Outlook) -> [i32; 2] {
        if self.spare == Piece::T { [0, outlook.t_waits[0]] } else { outlook.t_waits }
    }

    /// What the weights make of this state with this stack, apart from what it has earned.
    #[inline(always)]
    pub(super) fn worth(&self, stack: &Stack, outlook: &Outlook, weights: &Weights) -> i32 {
        let held = match self.spare {
            Piece::T => weights.of(Term::HeldT),
            Piece::I => weights.of(Term::HeldI),
            _ => 0,
        };
        let [soon, later] = self.t_waits(outlook);
        let waits =
            soon * i32::from(stack.ready_slots > 0) + later * i32::from(stack.ready_slots > 1);
        let lost = if stack.middle_height + self.risen as i32 > VISIBLE_ROWS { LOST } else { 0 };
        let lift = (self.risen + self.waiting).min(VISIBLE_ROWS as u32) as i32;
        lost + held
            + weights.of(Term::BackToBack) * i32::from(self.chain.back_to_back())
            + weights.of(Term::Combo) * self.chain.combo().min(8) as i32
            + weights.of(Term::SlotWait) * waits
            + weights.height(stack.height + lift)
            + stack.score
    }
}
