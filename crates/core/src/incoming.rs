//! Attacks on their way to a well.

use std::collections::VecDeque;

use crate::{Call, Micros, SeatId};

/// Garbage that has left its sender, and is not yet on its target's meter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    /// Who sent it.
    pub from: SeatId,
    /// How many rows.
    pub rows: u8,
    /// The column of their hole.
    pub hole: u8,
    /// The target's game time by which it must be received.
    pub deadline: Micros,
}

/// The attacks on their way to one seat, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Incoming(VecDeque<Attack>);

impl Incoming {
    /// Oldest first.
    pub fn attacks(&self) -> impl Iterator<Item = &Attack> {
        self.0.iter()
    }

    /// The call that puts the oldest on the meter.
    pub fn next_call(&self) -> Option<Call> {
        self.0.front().map(|&Attack { rows, hole, .. }| Call::Receive { rows, hole })
    }

    /// Gives [`next_call`](Self::next_call), and forgets that attack.
    pub fn receive(&mut self) -> Option<Call> {
        let call = self.next_call();
        self.0.pop_front();
        call
    }

    pub(crate) fn push(&mut self, attack: Attack) {
        self.0.push_back(attack);
    }

    pub(crate) fn postpone(&mut self, deadline: Micros) {
        for attack in &mut self.0 {
            attack.deadline = attack.deadline.max(deadline);
        }
    }

    /// Whether the oldest should have been received before this game time.
    pub fn is_overdue(&self, time: Micros) -> bool {
        self.0.front().is_some_and(|attack| time > attack.deadline)
    }

    /// Cancels rows one for one against an attack that goes the other way. Gives what is left of it.
    pub fn cancel(&mut self, mut rows: u8) -> u8 {
        while rows > 0
            && let Some(oldest) = self.0.front_mut()
        {
            let cancelled = rows.min(oldest.rows);
            rows -= cancelled;
            oldest.rows -= cancelled;
            if oldest.rows == 0 {
                self.0.pop_front();
            }
        }
        rows
    }
}

impl FromIterator<Attack> for Incoming {
    fn from_iter<I: IntoIterator<Item = Attack>>(attacks: I) -> Self {
        Self(attacks.into_iter().collect())
    }
}
