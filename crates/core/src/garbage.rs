//! Garbage: the rows that wait to rise, and where their holes go.

use std::collections::VecDeque;

use crate::Rules;
use crate::random::Random;

/// A seeded stream of hole columns, independent of the deal with the same seed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Holes {
    random: Random,
    width: u32,
    last: Option<u32>,
}

impl Holes {
    /// The stream for a rule set's well.
    pub fn new(rules: &Rules, seed: u64) -> Self {
        Self { random: Random::new(!seed), width: rules.width(), last: None }
    }

    /// Any column, as for an attack.
    pub fn anywhere(&mut self) -> u8 {
        *self.last.insert(self.random.below(self.width)) as u8
    }

    /// Any column but the one before, as for dig.
    pub fn elsewhere(&mut self) -> u8 {
        let Some(last) = self.last else { return self.anywhere() };
        *self.last.insert((last + 1 + self.random.below(self.width - 1)) % self.width) as u8
    }
}

/// Incoming attacks as `(rows, hole)`, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Waiting(VecDeque<(u8, u8)>);

impl Waiting {
    pub(crate) fn push(&mut self, rows: u8, hole: u8) {
        if rows > 0 {
            self.0.push_back((rows, hole));
        }
    }

    pub(crate) fn rows(&self) -> u32 {
        self.0.iter().map(|&(rows, _)| u32::from(rows)).sum()
    }

    /// Takes the oldest row and gives its hole.
    pub(crate) fn pop(&mut self) -> Option<u8> {
        let (rows, hole) = self.0.pop_front()?;
        if rows > 1 {
            self.0.push_front((rows - 1, hole));
        }
        Some(hole)
    }

    /// Cancels rows one for one, and gives what is left of the attack.
    pub(crate) fn cancel(&mut self, mut attack: u32) -> u32 {
        while attack > 0 && self.pop().is_some() {
            attack -= 1;
        }
        attack
    }
}
