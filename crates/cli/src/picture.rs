//! A `board` in a line of input.

use arrayvec::ArrayVec;
use serde::de::{Deserialize, Deserializer, Error};
use tetris_core::{Board, Rules, SetupError};

/// More than any well has. Millions of empty rows would cost many times their text.
const MOST_ROWS: usize = 100;

/// The rows of a stack, top first.
#[derive(Default)]
pub(crate) struct Picture(ArrayVec<String, MOST_ROWS>);

impl Picture {
    pub(crate) fn board(&self, rules: &Rules) -> Result<Board, SetupError> {
        Board::from_picture(rules, &self.0)
    }
}

impl<'de> Deserialize<'de> for Picture {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let rows = ArrayVec::deserialize(deserializer);
        rows.map(Self).map_err(|error| D::Error::custom(format_args!("in the board, {error}")))
    }
}
