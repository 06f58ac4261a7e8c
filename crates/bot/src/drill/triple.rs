//! Drafts of a T-spin triple, which the bot hardly ever builds in a short game.

use tetris_core::{Board, Piece};

use super::puzzle::{Puzzle, Task};
use super::random::Random;
use crate::shape::{RULES, WIDTH};

/// A slot with no roof, and a T among three other pieces. It may have no solution.
pub(super) fn draft(random: &mut Random) -> Option<Puzzle> {
    let slot = 1 + random.below(WIDTH - 4);
    let height = |x: usize| match x {
        _ if x < slot => 3 + random.below(2),
        // The T comes in over these.
        _ if x <= slot + 2 => 3,
        _ => 3 + usize::from(random.below(4) == 0),
    };
    let heights: Vec<usize> = (0..WIDTH).map(height).collect();
    let is_mirrored = random.below(2) == 1;
    let square = |x: usize, y: usize| {
        let x = if is_mirrored { WIDTH - 1 - x } else { x };
        let is_in_the_slot = x == slot || (x, y) == (slot + 1, 1);
        if y < heights[x] && !is_in_the_slot { '#' } else { '.' }
    };
    let row = |y| (0..WIDTH).map(|x| square(x, y)).collect::<String>();
    let board = Board::from_picture(RULES, &[3, 2, 1, 0].map(row)).ok()?;

    let mut pieces = random.bags(Piece::ALL.len());
    pieces.retain(|&piece| piece != Piece::T);
    pieces.truncate(3);
    pieces.insert(random.below(3), Piece::T);
    Some(Puzzle { board, pieces, task: Task::Spin { rows: 3 } })
}
