//! The review of one game, made a slice at a time.

use std::cmp::Reverse;

use tetris_bot::{Coach, Grade, Rating, accuracy_in_tenths};
use tetris_core::{Falling, Fault};

use super::turns::{Position, Turn, Turns};
use crate::base::{Error, words};
use crate::play::{ME, PieceNumber, RecordedGame, Round};

/// One of my pieces.
#[derive(Clone)]
pub(crate) struct Reviewed {
    pub(crate) piece: PieceNumber,
    pub(crate) place: Falling,
    pub(crate) fault: Option<Fault>,
    pub(crate) covered_a_hole: bool,
    /// `None` under rules that the bot does not know.
    pub(crate) rating: Option<Rating>,
    /// Kept only where there was something to do better.
    pub(crate) before: Option<Position>,
}

impl Reviewed {
    fn of(turn: Turn, rating: Option<Rating>) -> Self {
        let has_a_reason = rating.is_some_and(|rating| rating.reason().is_some());
        Self {
            piece: turn.piece,
            place: turn.landing.piece,
            fault: turn.fault,
            covered_a_hole: turn.landing.covered_a_hole,
            rating,
            before: has_a_reason.then_some(turn.before),
        }
    }

    pub(crate) fn grade(&self) -> Option<Grade> {
        self.rating.map(|rating| rating.grade())
    }

    pub(crate) fn judgement(&self) -> Option<String> {
        judgement(self.rating?)
    }

    /// With no grade to go by, any fault or hole is.
    pub(crate) fn is_worth_a_look(&self) -> bool {
        match self.rating {
            Some(rating) => rating.reason().is_some(),
            None => self.fault.is_some() || self.covered_a_hole,
        }
    }
}

/// `Mistake: it leaves a hole.` A good move has none.
pub(crate) fn judgement(rating: Rating) -> Option<String> {
    let grade = words::capitalised(rating.grade().name());
    Some(format!("{grade}: it {}.", rating.reason()?.text()))
}

pub(crate) struct GameReview {
    turns: Turns,
    /// The turn that is being rated. There is none once the review is done.
    in_hand: Option<(Turn, Coach)>,
    pieces: Vec<Reviewed>,
    piece_count: usize,
}

impl GameReview {
    pub(crate) fn new(game: &RecordedGame) -> Result<Self, Error> {
        let mut recordings = Vec::new();
        let keep_mine = |round: &Round| recordings.push(round.me().driver().recording().clone());
        let piece_count = game.play_and_visit(keep_mine)?.stats().of(ME).placed as usize;
        let turns = Turns::new(game.plan.mode, recordings)?;
        let mut review = Self { turns, in_hand: None, pieces: Vec::new(), piece_count };
        if tetris_bot::knows(game.plan.rules) {
            review.take_the_next_turn();
        } else {
            review.pieces = review.turns.by_ref().map(|turn| Reviewed::of(turn, None)).collect();
        }
        Ok(review)
    }

    fn take_the_next_turn(&mut self) {
        self.in_hand = self.turns.next().map(|turn| {
            let coach = turn.before.coach(&turn.landing);
            (turn, coach)
        });
    }

    /// Thinks for about a millisecond.
    pub(crate) fn think(&mut self) {
        let rating = self.in_hand.as_mut().and_then(|(_, coach)| coach.think());
        if let Some((turn, _)) = self.in_hand.take_if(|_| rating.is_some()) {
            self.pieces.push(Reviewed::of(turn, rating));
            self.take_the_next_turn();
        }
    }

    pub(crate) fn is_done(&self) -> bool {
        self.in_hand.is_none()
    }

    pub(crate) fn percent_done(&self) -> usize {
        (100 * self.pieces.len()).checked_div(self.piece_count).unwrap_or(100)
    }

    /// Those so far, in the order in which they were played.
    pub(crate) fn pieces(&self) -> &[Reviewed] {
        &self.pieces
    }

    pub(crate) fn piece(&self, number: PieceNumber) -> Option<&Reviewed> {
        let index = self.pieces.binary_search_by_key(&number, |piece| piece.piece).ok()?;
        self.pieces.get(index)
    }

    /// In tenths, from 0 to 1,000. `None` with no rated piece.
    pub(crate) fn accuracy(&self) -> Option<u32> {
        let ratings: Vec<Rating> = self.pieces.iter().filter_map(|piece| piece.rating).collect();
        accuracy_in_tenths(&ratings)
    }

    /// The pieces that cost most, the costliest first. Of equals, the earlier is.
    pub(crate) fn turning_points(&self, count: usize) -> Vec<&Reviewed> {
        let mut points: Vec<&Reviewed> =
            self.pieces.iter().filter(|piece| piece.before.is_some()).collect();
        points.sort_by_key(|piece| Reverse(piece.rating.map(|rating| rating.cost())));
        points.truncate(count);
        points
    }
}
