//! Which opener a game began with, and how far it kept to it.

use tetris_core::{Block, Game, Landing, Spin};

use super::openers::{Opener, Picture};
use super::stage::Stage;
use crate::Placement;
use crate::shape::{RULES, WIDTH};

/// Fewer pieces could be anything.
const TO_BE_NAMED: usize = 5;

/// The start of one round, as far as the book knows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening {
    pub opener: &'static Opener,
    pub is_mirrored: bool,
    /// How many pieces, from the first, went where the book has them.
    pub pieces: usize,
    /// Whether the next piece went elsewhere, and not because the book or the round ended.
    pub was_left: bool,
}

impl Opening {
    /// No opener has more pieces.
    pub const MOST_PIECES: usize = 15;

    /// Each turn is the game as it stood, and the landing that followed, from a round's first.
    pub fn of<'a>(turns: impl IntoIterator<Item = (&'a Game, &'a Landing)>) -> Option<Self> {
        let turns: Vec<(&Game, &Landing)> = turns.into_iter().take(Self::MOST_PIECES).collect();
        turns
            .first()
            .filter(|(game, _)| game.rules() == RULES && game.board().stack_height() == 0)?;
        let played: Vec<Placement> = turns.into_iter().map(above_the_garbage).collect();
        let mut found = Vec::new();
        for opener in Opener::ALL {
            let variations = opener.variations.iter().map(std::slice::from_ref);
            for stages in variations.chain([opener.stages]) {
                for is_mirrored in [true, false] {
                    let (pieces, was_left) = follow(stages, is_mirrored, &played);
                    found.push(Self { opener, is_mirrored, pieces, was_left });
                }
            }
        }
        found.retain(|opening| opening.pieces >= TO_BE_NAMED);
        found.into_iter().max_by_key(|opening| (opening.pieces, !opening.was_left))
    }
}

/// Where the piece would have landed if no garbage had lifted the stack.
fn above_the_garbage((game, landing): (&Game, &Landing)) -> Placement {
    let is_garbage =
        |&y: &i32| (0..WIDTH as i32).any(|x| game.board().block((x, y)) == Some(Block::Garbage));
    let lowest = landing.piece.cells().into_iter().map(|(_, y)| y).min().unwrap_or(0);
    let lift = (0..lowest).take_while(is_garbage).count();
    Placement::of(landing.piece.shifted(0, -(lift as i32))).with_spin(Spin::None)
}

/// How many pieces kept to these stages, and whether the next one did not.
fn follow(pictures: &[Picture], is_mirrored: bool, played: &[Placement]) -> (usize, bool) {
    let stages = pictures.iter().map(|picture| Stage::read(picture, is_mirrored).placements);
    let mut stages: Vec<Vec<Placement>> = stages.collect();
    for (index, placement) in played.iter().enumerate() {
        stages.retain(|missing| !missing.is_empty());
        match stages.as_mut_slice() {
            [] => return (index, false),
            [missing, ..] if missing.contains(placement) => missing.retain(|it| it != placement),
            // The T may spin before a piece that it does not need. The book ends there.
            [missing, spin, ..] if missing.len() == 1 && spin == &[*placement] => {
                return (index + 1, false);
            }
            _ => return (index, true),
        }
    }
    (played.len(), false)
}
