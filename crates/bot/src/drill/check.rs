//! How a game of a puzzle stands.

use tetris_core::{Game, Spin};

use super::goals::{ComboGoal, SpinGoal};
use super::outline::OutlineGoal;
use super::puzzle::{Puzzle, Task};
use crate::Placement;
use crate::solve::{Goal, GoalSearch, PerfectClearGoal};

/// How a game of a [`Puzzle`] stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleStatus {
    /// The goal has been met.
    Solved,
    /// It can still be met, starting with this placement.
    Next(Placement),
    /// It no longer can, at least without a half turn.
    Failed,
}

/// Works out a [`PuzzleStatus`], in slices. Start one after every landing, until the game is solved or
/// failed, and for a hint: it takes the falling piece from where it is now.
pub struct PuzzleCheck {
    /// The ways to meet the goal that are left. The last is being tried.
    ways: Vec<(GoalSearch, Box<dyn Goal>)>,
    status: Option<PuzzleStatus>,
}

impl PuzzleCheck {
    /// `game` must have started from the puzzle's [`setup`](Puzzle::setup).
    pub fn new(puzzle: &Puzzle, game: &Game) -> Self {
        let landings = puzzle.landings_left(game);
        let way = |goal| (GoalSearch::new(game, puzzle.coming(game), landings), goal);
        Self {
            ways: goals(puzzle, game).into_iter().map(way).collect(),
            status: has_just_met(&puzzle.task, game).then_some(PuzzleStatus::Solved),
        }
    }

    /// Thinks for under a millisecond. Gives the status once it has one.
    pub fn think(&mut self) -> Option<PuzzleStatus> {
        let mut work = 0;
        while self.status.is_none() {
            let Some((search, goal)) = self.ways.last_mut() else {
                return Some(PuzzleStatus::Failed);
            };
            if !search.think(goal.as_mut(), &mut work) {
                break;
            }
            match search.solution() {
                Some([]) => self.status = Some(PuzzleStatus::Solved),
                Some([first, ..]) => self.status = Some(PuzzleStatus::Next(*first)),
                None => _ = self.ways.pop(),
            }
        }
        self.status
    }

    /// The whole way to the goal, once the status is [`PuzzleStatus::Next`].
    pub(super) fn solution(&self) -> Option<&[Placement]> {
        self.ways.last()?.0.solution()
    }
}

/// For the goals that the last landing tells more about than the board does.
fn has_just_met(task: &Task, game: &Game) -> bool {
    game.last_landing().is_some_and(|landing| match *task {
        Task::Empty { .. } => landing.clear.perfect,
        Task::Spin { rows } => landing.clear.spin == Spin::Full && landing.clear.rows >= rows,
        Task::Combo | Task::Build(_) => false,
    })
}

fn goals(puzzle: &Puzzle, game: &Game) -> Vec<Box<dyn Goal>> {
    match puzzle.task {
        // A perfect clear in fewer rows is one too.
        Task::Empty { rows } => (1..=rows.saturating_sub(game.lines()))
            .rev()
            .step_by(2)
            .map(|rows| Box::new(PerfectClearGoal::new(rows)) as _)
            .collect(),
        Task::Spin { rows } => vec![Box::new(SpinGoal { rows })],
        Task::Combo if game.chain().combo() < game.placed() => Vec::new(),
        Task::Combo => vec![Box::new(ComboGoal { pieces: puzzle.landings_left(game) })],
        Task::Build(ref outline) => {
            vec![Box::new(OutlineGoal::new(outline.clone(), game.placed(), game.lines()))]
        }
    }
}
