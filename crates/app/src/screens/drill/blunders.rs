//! Finds the player's blunders in their stored games, the latest game first.

use std::collections::VecDeque;

use tetris_bot::{Grade, Hands};

use crate::coach::GameReview;
use crate::drill::RetryExercise;
use crate::library::{DrillLog, Library};
use crate::play::PieceNumber;

/// It stops looking once so many wait, so that one that was missed soon comes back.
const ENOUGH: usize = 5;

#[derive(Clone)]
pub(super) struct Blunder {
    pub(super) game_id: u64,
    pub(super) piece: PieceNumber,
    pub(super) exercise: RetryExercise,
}

pub(super) struct BlunderSearch {
    /// The keys of the games that it has yet to open, the latest last.
    unopened: Vec<String>,
    /// A game's id, and its review.
    in_hand: Option<(u64, GameReview)>,
    /// Those that are not mended. The next to be dealt is first.
    waiting: VecDeque<Blunder>,
}

impl BlunderSearch {
    pub(super) fn new(log: &DrillLog, library: &mut Library) -> Self {
        Self { unopened: log.games_to_search(library), in_hand: None, waiting: VecDeque::new() }
    }

    pub(super) fn think(&mut self) {
        if let Some((_, review)) = &mut self.in_hand {
            review.think();
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        self.in_hand.is_some() || (self.waiting.len() < ENOUGH && !self.unopened.is_empty())
    }

    pub(super) fn has_one(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub(super) fn progress(&self) -> String {
        let percent = self.in_hand.as_ref().map_or(0, |(_, review)| review.percent_done());
        format!("Looking through a game: {percent}%. {} more to go.", self.unopened.len())
    }

    /// Collects what a finished review has found, and opens the next game.
    pub(super) fn move_on(&mut self, log: &mut DrillLog, library: &mut Library) {
        if let Some((game_id, review)) = self.in_hand.take_if(|(_, review)| review.is_done()) {
            let waited = self.waiting.len();
            for piece in review.turning_points(usize::MAX) {
                let is_open = !log.is_mended(game_id, piece.piece);
                if let Some(exercise) = RetryExercise::of(piece)
                    && piece.grade() == Some(Grade::Blunder)
                    && is_open
                {
                    self.waiting.push_back(Blunder { game_id, piece: piece.piece, exercise });
                }
            }
            if self.waiting.len() == waited {
                log.change(library, |log| log.mend_game(game_id));
            }
        }
        if self.in_hand.is_none() && self.is_busy() {
            let game = self.unopened.pop().and_then(|key| library.own_game(&key));
            self.in_hand = game.and_then(|game| {
                // With no threads, since it goes on during play and must leave the cores to that.
                let review: GameReview = GameReview::new(&game, Hands::USUAL, 0).ok()?;
                Some((game.id, review))
            });
        }
    }

    /// It goes back in, a few places on, until it is mended.
    pub(super) fn deal(&mut self) -> Option<Blunder> {
        let blunder = self.waiting.pop_front()?;
        self.waiting.insert(self.waiting.len().min(ENOUGH), blunder.clone());
        Some(blunder)
    }

    pub(super) fn forget(&mut self, game_id: u64, piece: PieceNumber) {
        self.waiting.retain(|it| it.game_id != game_id || it.piece != piece);
    }
}
