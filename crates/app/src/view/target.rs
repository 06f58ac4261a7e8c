//! What a pointer can aim at.

use std::any::TypeId;

use tetris_core::Cell;

use crate::base::{Action, Direction, Key};

/// Something in a view that can be clicked. A shell only hands it back. It does nothing once
/// another screen has opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub(crate) screen_id: u32,
    pub(crate) aim: Aim,
}

impl Target {
    /// One square of a well, if this is its [`squares_target`](crate::Well::squares_target).
    #[must_use]
    pub fn at(self, cell: Cell) -> Self {
        if let Aim::Square(_) = self.aim { Self { aim: Aim::Square(cell), ..self } } else { self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    Square(Cell),
    Row(RowId),
    Arrow(RowId, Direction),
    /// One more row of a table that shows only some of a long list.
    Scroll(Direction),
    /// A key hint that stands in for its key.
    Key(Key),
    /// A key hint that stands in for whichever key is bound to this.
    Action(Action),
}

/// Names a row by what it does, so it stays the same when rows above it come and go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RowId {
    /// The type of the closure that handles it.
    pub(crate) handler: TypeId,
    /// What it shows, in a list that can change.
    pub(crate) item: u64,
    /// Tells apart the rows that share both of those.
    pub(crate) number: usize,
}
