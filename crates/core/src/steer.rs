//! What a key can ask of the falling piece.

use crate::Turn;

/// One key. A steer that the rule set lacks does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Steer {
    /// One column left.
    Left,
    /// One column right.
    Right,
    /// One row down.
    SoftDrop,
    /// Down as far as is free, without landing.
    SonicDrop,
    /// Down as far as is free; most rule sets then land the piece.
    HardDrop,
    /// A quarter turn clockwise.
    Clockwise,
    /// A quarter turn anticlockwise.
    Anticlockwise,
    /// A half turn.
    HalfTurn,
    /// Swap with the held piece.
    Hold,
}

impl Steer {
    /// The turn that it asks for, if it is one.
    pub const fn turn(self) -> Option<Turn> {
        match self {
            Self::Clockwise => Some(Turn::Clockwise),
            Self::Anticlockwise => Some(Turn::Anticlockwise),
            Self::HalfTurn => Some(Turn::Half),
            _ => None,
        }
    }

    /// The columns that it moves the piece to the right, if it is a shift.
    pub const fn shift(self) -> Option<i32> {
        match self {
            Self::Left => Some(-1),
            Self::Right => Some(1),
            _ => None,
        }
    }
}
