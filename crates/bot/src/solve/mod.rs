//! Exact searches through a finite queue: for a perfect clear, and for the goals of drills.

mod goal_search;
mod key_cache;
mod perfect_clear;
mod tiling;

use tetris_core::{Game, Piece};

use crate::Placement;
pub(crate) use goal_search::{Goal, GoalSearch, Outlook, Step};
pub(crate) use perfect_clear::PerfectClearGoal;

/// Finds a perfect clear, or proves that there is none.
///
/// It uses hold but no half turns, and no square may land above what is left of the rows. Once
/// the queue has run out, the held piece may still be played.
///
/// ```
/// use tetris_bot::Solver;
/// use tetris_core::{Board, Deal, Game, Piece, Rules, Setup};
///
/// let pieces = Piece::from_letters("JSJ")?;
/// let mut setup = Setup::new(Rules::MODERN, Deal::Fixed(pieces.clone()));
/// setup.board = Board::from_picture(Rules::MODERN, &["######....", "######...."])?;
/// let mut solver = Solver::new(&Game::new(&setup)?, &pieces[1..], 2);
/// while !solver.think() {}
/// assert_eq!(solver.solution().map(<[_]>::len), Some(2));
/// # Ok::<(), tetris_core::SetupError>(())
/// ```
pub struct Solver {
    search: GoalSearch,
    goal: PerfectClearGoal,
}

impl Solver {
    /// Asks whether the bottom `rows` rows can be filled exactly, by the falling piece from where
    /// it is now, the held piece, and `queue`: all the pieces that follow, previews included.
    /// Under other rules than `modern`, and for over 20 rows, they cannot.
    pub fn new(game: &Game, queue: &[Piece], rows: u32) -> Self {
        Self { search: GoalSearch::new(game, queue, usize::MAX), goal: PerfectClearGoal::new(rows) }
    }

    /// Like [`new`](Self::new), but keeps what it has learnt about shapes. That changes no
    /// answer, and makes those about similar boards much quicker.
    pub fn restart(&mut self, game: &Game, queue: &[Piece], rows: u32) {
        self.search = GoalSearch::new(game, queue, usize::MAX);
        self.goal.rows = rows;
    }

    /// Thinks for under a millisecond. Says whether it has its answer.
    pub fn think(&mut self) -> bool {
        self.search.think(&mut self.goal, &mut 0)
    }

    /// The placements in order, each on the board that the one before leaves. `None` while it
    /// thinks, and when there is no perfect clear.
    pub fn solution(&self) -> Option<&[Placement]> {
        self.search.solution()
    }
}
