//! One position to solve, and its judge.

use tetris_core::{Cell, Driver, Fault, Game, Piece, Rules};

/// Where an exercise begins. Nothing comes after its pieces.
pub(crate) struct Start {
    /// A picture, as `Board::from_picture` reads it.
    pub(super) board: Vec<String>,
    pub(super) pieces: Vec<Piece>,
    pub(super) hold: Option<Piece>,
    pub(super) may_hold: bool,
}

/// A piece, and the squares that it would fill.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub(crate) piece: Piece,
    pub(crate) cells: [Cell; 4],
}

#[derive(Clone)]
pub(crate) struct AttemptResult {
    pub(crate) is_solved: bool,
    /// A sentence.
    pub(crate) remark: String,
}

/// Whatever it has to work out, it does in [`think`](Self::think).
pub(crate) trait Exercise {
    /// For another try, forgetting the last.
    fn begin(&mut self) -> Start;

    fn rules(&self) -> &'static Rules {
        Rules::MODERN
    }

    /// In a few words.
    fn goal(&self) -> String;

    /// Where it wants pieces to go.
    fn outline(&self, _game: &Game) -> Vec<Place> {
        Vec::new()
    }

    /// Whether its first landing decides it, so that no second piece may be played meanwhile.
    fn is_one_piece(&self) -> bool {
        false
    }

    /// Whether its judge sees past the previews, so that the player must too.
    fn shows_the_whole_deal(&self) -> bool {
        true
    }

    /// A piece has just landed, perhaps with a finesse fault.
    fn landed(&mut self, driver: &Driver, fault: Option<&Fault>);

    /// The player wants a hint for the piece in play, or has just held.
    fn look_for_a_hint(&mut self, _game: &Game) {}

    /// About a millisecond of work.
    fn think(&mut self) {}

    fn is_thinking(&self) -> bool {
        false
    }

    fn hint(&self) -> Option<Place>;

    /// A sentence that goes with the hint.
    fn advice(&self) -> Option<String> {
        None
    }

    /// Once it is solved, or no longer can be.
    fn result(&self) -> Option<AttemptResult>;
}

impl From<tetris_bot::Placement> for Place {
    fn from(placement: tetris_bot::Placement) -> Self {
        Self { piece: placement.piece(), cells: placement.cells() }
    }
}
