//! The two seats of a match.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use tetris_core::SeatId;

/// One of a match's players, the same for everybody in the room. It indexes any `[T; 2]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    /// The player who has had a seat for longer.
    First,
    /// The challenger.
    Second,
}

impl Side {
    /// In order.
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub(crate) fn seat(self) -> SeatId {
        SeatId::new(self as u8)
    }

    /// The rival.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

impl<T> Index<Side> for [T; 2] {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        let [first, second] = self;
        match side {
            Side::First => first,
            Side::Second => second,
        }
    }
}

impl<T> IndexMut<Side> for [T; 2] {
    fn index_mut(&mut self, side: Side) -> &mut T {
        let [first, second] = self;
        match side {
            Side::First => first,
            Side::Second => second,
        }
    }
}
