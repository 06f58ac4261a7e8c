//! What ends a player's round, and how far they have got.

use crate::{Block, Call, Exit, Game, Holes, Micros, Rules};

/// What a round is played for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Last until a top-out.
    Survive,
    /// Clear so many lines.
    Lines(u32),
    /// Last for so long.
    Time(Micros),
    /// Clear rows of garbage, which rise as others go.
    Dig {
        /// How many in all.
        rows: u32,
        /// How many are in the well at once.
        showing: u32,
    },
    /// Nothing ends it: a top-out empties the well.
    Endless,
    /// Last longer than the rivals, while clears send them garbage.
    Outlast,
}

impl Goal {
    /// The game time at which it ends.
    pub fn time_limit(self) -> Option<Micros> {
        if let Self::Time(limit) = self { Some(limit) } else { None }
    }

    /// The lines that finish it.
    pub fn lines(self) -> Option<u32> {
        if let Self::Lines(lines) = self { Some(lines) } else { None }
    }

    /// The lines, or the rows of garbage, that finish it.
    pub fn length(self) -> Option<u32> {
        match self {
            Self::Lines(length) | Self::Dig { rows: length, .. } => Some(length),
            _ => None,
        }
    }

    /// Whether a round with this goal can ever make a call.
    pub fn can_make(self, call: Call) -> bool {
        match call {
            Call::Receive { .. } => self == Self::Outlast,
            Call::Raise { .. } => matches!(self, Self::Dig { .. }),
            Call::Wipe => self == Self::Endless,
            _ => true,
        }
    }
}

/// One player's way to a goal. Show it every call that their game gets.
#[derive(Clone, Debug)]
pub struct GoalProgress {
    goal: Goal,
    /// For the rows that a dig raises.
    holes: Holes,
    rows_raised: u32,
}

impl GoalProgress {
    /// At the start of a round. A dig's holes follow from `seed`.
    pub fn new(goal: Goal, rules: &Rules, seed: u64) -> Self {
        Self { goal, holes: Holes::new(rules, seed), rows_raised: 0 }
    }

    /// Takes note of a call that has been made.
    pub fn watch(&mut self, call: Call) {
        if let Call::Raise { .. } = call {
            self.rows_raised += 1;
            self.holes.elsewhere();
        }
    }

    /// The call that the goal wants made before any other: a dig's next row, or a wipe.
    pub fn due_call(&self, game: &Game) -> Option<Call> {
        match self.goal {
            Goal::Endless => game.is_over().then_some(Call::Wipe),
            Goal::Dig { rows, showing } if !game.is_over() => {
                let is_due = self.rows_raised < rows && garbage_rows(game) < showing;
                is_due.then(|| Call::Raise { hole: self.holes.clone().elsewhere() })
            }
            _ => None,
        }
    }

    /// The rows of a dig that show, and those still to rise.
    pub fn garbage_left(&self, game: &Game) -> u32 {
        let Goal::Dig { rows, .. } = self.goal else { return 0 };
        rows.saturating_sub(self.rows_raised) + garbage_rows(game)
    }

    /// The lines that count towards the goal. In a dig, only those of garbage do.
    pub fn lines_done(&self, game: &Game) -> u32 {
        match self.goal {
            Goal::Dig { rows, .. } => rows.saturating_sub(self.garbage_left(game)),
            _ => game.lines(),
        }
    }

    /// How a game's own calls have ended its round, if they have. It knows nothing of the time.
    pub fn exit(&self, game: &Game) -> Option<Exit> {
        if self.is_reached(game) {
            Some(Exit::Finished)
        } else if game.is_over() && self.goal != Goal::Endless {
            Some(Exit::ToppedOut)
        } else {
            None
        }
    }

    /// Whether the lines or the rows have all gone.
    pub fn is_reached(&self, game: &Game) -> bool {
        self.goal.length().is_some_and(|length| self.lines_done(game) >= length)
    }
}

/// How many rows of garbage lie at the bottom of a well.
pub fn garbage_rows(game: &Game) -> u32 {
    // A row of garbage has only one hole, so two columns are enough to know it.
    let is_garbage = |y: &i32| (0..2).any(|x| game.board().block((x, *y)) == Some(Block::Garbage));
    (0..).take_while(is_garbage).count() as u32
}
