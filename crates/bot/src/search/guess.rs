//! One piece past the previews. That piece is shown after the first move, so a first move is worth
//! the mean, over the pieces that may come, of the best sequence for each.

use tetris_core::Piece;

use super::Candidate;
use super::node::LOST;
use super::outlook::Outlook;
use crate::Placement;

/// A piece that ends the game counts for this much less than the sequence before it.
const DEATH: i32 = 10_000;

#[derive(Clone, Debug, Default)]
pub(super) struct Guesses {
    /// Each piece that may come, and what would be known after it.
    pub(super) pieces: Vec<(Piece, Outlook)>,
    firsts: Vec<FirstMove>,
}

#[derive(Clone, Debug)]
struct FirstMove {
    placement: Placement,
    /// The best score so far for each of the pieces.
    scores: [i32; 7],
    /// The end of its most promising sequence.
    end: Candidate,
}

impl Guesses {
    /// `bag` is what is left of the bag after the queue.
    pub(super) fn new(bag: &[Piece]) -> Self {
        let after = |&piece: &Piece| {
            let rest: Vec<Piece> = bag.iter().copied().filter(|&it| it != piece).collect();
            (piece, Outlook::of(&[], if rest.is_empty() { &Piece::ALL } else { &rest }))
        };
        let pieces = Piece::ALL.iter().filter(|piece| bag.contains(piece)).map(after).collect();
        Self { pieces, firsts: Vec::new() }
    }

    /// Takes the best score for each piece after a sequence. Gives what its first move is now
    /// worth, and the end of that move's most promising sequence.
    pub(super) fn add(
        &mut self,
        first: Placement,
        end: Candidate,
        scores: [i32; 7],
    ) -> (i32, Candidate) {
        let known = self.firsts.iter().position(|it| it.placement == first);
        let index = known.unwrap_or_else(|| {
            self.firsts.push(FirstMove { placement: first, scores: [LOST; 7], end });
            self.firsts.len() - 1
        });
        let (first, count) = (&mut self.firsts[index], self.pieces.len());
        first.end = first.end.max(end);
        for (best, score) in first.scores.iter_mut().zip(scores) {
            *best = score.max(end.score - DEATH).max(*best);
        }
        (first.scores[..count].iter().sum::<i32>() / count as i32, first.end)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn end(score: i32, x: i32) -> Candidate {
        Candidate { score, parent: 0, placement: Placement::new(Piece::O, 0, (x, 0)) }
    }

    #[test]
    fn a_first_move_is_worth_the_mean_of_its_best_sequence_for_each_piece() {
        let mut guesses = Guesses::new(&[Piece::T, Piece::I]);
        let (first, other) = (end(0, 0).placement, end(0, 2).placement);
        assert_eq!(guesses.add(first, end(5, 4), [100, 0, 0, 0, 0, 0, 0]), (50, end(5, 4)));
        assert_eq!(guesses.add(other, end(9, 6), [60, 60, 0, 0, 0, 0, 0]), (60, end(9, 6)));
        assert_eq!(guesses.add(first, end(3, 8), [0, 80, 0, 0, 0, 0, 0]), (90, end(5, 4)));
    }

    #[test]
    fn a_piece_that_ends_the_game_is_costly_but_does_not_hide_the_others() {
        let mut guesses = Guesses::new(&[Piece::T, Piece::I]);
        let (worth, _) = guesses.add(end(0, 0).placement, end(0, 0), [100, LOST, 0, 0, 0, 0, 0]);
        assert_eq!(worth, (100 - DEATH) / 2);
    }
}
