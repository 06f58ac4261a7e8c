//! Everything that was done to a game, and when.

use crate::{Game, Micros, Rules, Setup, Steer};

/// A start and the calls made since. Replays, resume, undo and take-over all cut one of these.
///
/// It holds calls, not keys, so the player's handling has no part in playing it back.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recording {
    /// The rule set, the board and the deal.
    pub setup: Setup,
    /// The calls, in order of time.
    pub events: Vec<Event>,
}

/// A call and its time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    /// The time since the game began.
    pub at: Micros,
    /// What was called.
    pub call: Call,
}

/// One of the methods that change a [`Game`], with its arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Call {
    /// [`Game::fall`].
    Fall,
    /// [`Game::steer`]. Refused presses are recorded too, for finesse.
    Steer(Steer, Origin),
    /// [`Game::receive`].
    Receive {
        /// How many rows.
        rows: u8,
        /// The column that they leave empty.
        hole: u8,
    },
    /// [`Game::raise`].
    Raise {
        /// The column that the row leaves empty.
        hole: u8,
    },
    /// [`Game::wipe`].
    Wipe,
    /// Ends the wait of the game's first piece, under rules that have one. Only the clock changes.
    Begin,
}

/// What made a steer happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Origin {
    /// A key went down.
    Pressed,
    /// The driver repeated a held key, or applied it to a piece that had just appeared.
    Repeated,
    /// A keyboard that reports no releases sent the key: a press, or its own auto-repeat.
    Tapped,
}

impl Call {
    /// False if it brings garbage whose hole is outside a rule set's well.
    pub fn fits_the_well(self, rules: &Rules) -> bool {
        match self {
            Self::Receive { hole, .. } | Self::Raise { hole } => u32::from(hole) < rules.width(),
            _ => true,
        }
    }

    /// Makes the call. False for a steer that was refused.
    pub(crate) fn apply(self, game: &mut Game) -> bool {
        match self {
            Self::Steer(steer, _) => return game.steer(steer),
            Self::Fall => game.fall(),
            Self::Receive { rows, hole } => game.receive(rows, hole),
            Self::Raise { hole } => game.raise(hole),
            Self::Wipe => game.wipe(),
            Self::Begin => {}
        }
        true
    }
}
