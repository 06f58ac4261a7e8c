//! The review of one game, made a little at a time.

use std::cmp::Reverse;
use std::collections::VecDeque;

use tetris_bot::{Coach, Engine, Grade, Hands, Opening, Rating, accuracy_in_tenths};
use tetris_core::{Falling, Fault, Game, Landing};
use tiny_sort::stable::sort_by_key;

use super::ratings::RatingQueue;
use super::step::Step;
use super::turns::{Position, Turn, Turns};
use crate::base::{Error, words};
use crate::play::{PieceNumber, RecordedGame};

/// How many pieces of a fault's two lines can be stepped through.
const STEPS: usize = 5;

/// How many turns are begun in one slice. Each has to be played through, which a frame waits for.
const TURNS_A_SLICE: usize = 8;

/// One of my pieces.
#[derive(Clone)]
pub(crate) struct Reviewed {
    pub(crate) piece: PieceNumber,
    pub(crate) place: Falling,
    pub(crate) fault: Option<Fault>,
    pub(crate) covered_a_hole: bool,
    /// Of the stack, when its turn began.
    pub(crate) height: u32,
    pub(crate) holes: u32,
    /// `None` under rules whose engine gives no advice.
    pub(crate) rating: Option<Rating>,
    /// These two are kept only where there was something to do better.
    pub(crate) before: Option<Position>,
    pub(crate) played: Vec<Step>,
}

impl Reviewed {
    /// The first of some turns of one round.
    fn of(turns: &[&Turn], rating: Option<Rating>) -> Self {
        let turn = turns[0];
        let has_a_reason = rating.as_ref().is_some_and(|rating| rating.reason().is_some());
        let kept = turns.iter().take(if has_a_reason { STEPS } else { 0 });
        Self {
            piece: turn.piece,
            place: turn.landing.piece,
            fault: turn.fault.clone(),
            covered_a_hole: turn.landing.covered_a_hole,
            height: turn.before.game.board().stack_height(),
            holes: turn.before.game.board().holes(),
            rating,
            before: has_a_reason.then(|| turn.before.clone()),
            played: kept.map(|turn| Step::of(turn)).collect(),
        }
    }

    pub(crate) fn grade(&self) -> Option<Grade> {
        self.rating.as_ref().map(Rating::grade)
    }

    pub(crate) fn judgement(&self) -> Option<String> {
        judgement(self.rating.as_ref()?)
    }

    /// What could have been played instead of a fault.
    pub(crate) fn better(&self) -> Vec<Step> {
        let (Some(before), Some(rating)) = (&self.before, &self.rating) else { return Vec::new() };
        let sequence = rating.better_sequence();
        Step::all_of(&before.game, &sequence[..sequence.len().min(STEPS)])
    }

    /// With no grade to go by, any fault or hole is.
    pub(crate) fn is_worth_a_look(&self) -> bool {
        match &self.rating {
            Some(rating) => rating.reason().is_some(),
            None => self.fault.is_some() || self.covered_a_hole,
        }
    }
}

/// `Mistake: it leaves a hole.` A good move has none.
pub(crate) fn judgement(rating: &Rating) -> Option<String> {
    let grade = words::capitalised(rating.grade().name());
    Some(format!("{grade}: it {}.", rating.reason()?.text()))
}

pub(crate) struct GameReview {
    turns: Turns,
    /// The turns that are being rated, and those after them. It is empty once the review is done.
    upcoming: VecDeque<Turn>,
    /// One for each of the first upcoming turns.
    ratings: RatingQueue,
    is_rated: bool,
    pieces: Vec<Reviewed>,
    /// Each with its round.
    openings: Vec<(usize, Opening)>,
}

impl GameReview {
    /// With no `threads`, [`think`](Self::think) does the rating itself.
    pub(crate) fn new(game: &RecordedGame, hands: Hands, threads: usize) -> Result<Self, Error> {
        let is_rated: bool = Engine::of(game.plan.rules).advises();
        let mut review = Self {
            turns: Turns::of(game)?.with_hands(hands),
            upcoming: VecDeque::new(),
            ratings: RatingQueue::new(if is_rated { threads } else { 0 }),
            is_rated,
            pieces: Vec::new(),
            openings: Vec::new(),
        };
        review.look_ahead();
        while !review.is_rated && !review.is_done() {
            review.finish_a_turn(None);
        }
        Ok(review)
    }

    /// How many turns a rating may depend on, its own included.
    fn turns_in_view() -> usize {
        Opening::MOST_PIECES.max(1 + Coach::MOST_FOLLOWING)
    }

    fn look_ahead(&mut self) {
        let wanted: usize = self.ratings.len() + Self::turns_in_view();
        self.upcoming.extend(self.turns.by_ref().take(wanted - self.upcoming.len()));
    }

    /// One of the upcoming turns, and those in view after it in the same round.
    fn turns_from(&self, index: usize) -> Vec<&Turn> {
        let round = self.upcoming.get(index).map(|turn| turn.piece.round);
        let in_view = self.upcoming.iter().skip(index).take(Self::turns_in_view());
        in_view.take_while(|turn| Some(turn.piece.round) == round).collect()
    }

    fn finish_a_turn(&mut self, rating: Option<Rating>) {
        self.pieces.push(Reviewed::of(&self.turns_from(0), rating));
        self.upcoming.pop_front();
        self.look_ahead();
    }

    fn can_begin_a_turn(&self) -> bool {
        self.ratings.has_room() && self.ratings.len() < self.upcoming.len()
    }

    /// A piece of a known opener is the best, and needs no thought.
    fn begin_a_turn(&mut self) {
        let turns = self.turns_from(self.ratings.len());
        let Some((&turn, following)) = turns.split_first() else { return };
        let piece = turn.piece;
        let coach = turn.before.coach(&turn.landing).last_moved(turn.last_shift);
        let coach = coach.followed_by(following.iter().map(|turn| as_a_pair(turn)));
        if piece.number == 0
            && let Some(opening) = Opening::of(turns.into_iter().map(as_a_pair))
        {
            self.openings.push((piece.round, opening));
        }
        if self.opening(piece.round).is_some_and(|opening| piece.number < opening.pieces) {
            self.ratings.push_known(Rating::BEST);
        } else {
            self.ratings.push(coach);
        }
        self.look_ahead();
    }

    /// Works for about a millisecond at most, and never waits for a thread.
    pub(crate) fn think(&mut self) {
        for _ in 0..TURNS_A_SLICE {
            if self.can_begin_a_turn() {
                self.begin_a_turn();
            }
        }
        while let Some(rating) = self.ratings.try_pop() {
            self.finish_a_turn(Some(rating));
        }
    }

    /// Does all that is left, however long that takes.
    pub(crate) fn finish(&mut self) {
        while !self.is_done() {
            while self.can_begin_a_turn() {
                self.begin_a_turn();
            }
            let rating: Option<Rating> = self.ratings.pop();
            self.finish_a_turn(rating);
        }
    }

    pub(crate) fn has_threads(&self) -> bool {
        self.ratings.thread_count() > 0
    }

    pub(crate) fn is_rated(&self) -> bool {
        self.is_rated
    }

    pub(crate) fn is_done(&self) -> bool {
        self.upcoming.is_empty()
    }

    pub(crate) fn percent_done(&self) -> usize {
        (100 * self.pieces.len()).checked_div(self.turns.count_of_pieces).unwrap_or(100)
    }

    pub(crate) fn openings(&self) -> &[(usize, Opening)] {
        &self.openings
    }

    pub(crate) fn opening(&self, round: usize) -> Option<Opening> {
        self.openings.iter().find(|(of, _)| *of == round).map(|&(_, opening)| opening)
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
        accuracy_in_tenths(self.pieces.iter().filter_map(|piece| piece.rating.as_ref()))
    }

    /// The pieces that cost most, the costliest first. Of equals, the earlier is.
    pub(crate) fn turning_points(&self, count: usize) -> Vec<&Reviewed> {
        let mut points: Vec<&Reviewed> =
            self.pieces.iter().filter(|piece| piece.before.is_some()).collect();
        sort_by_key(&mut points, |piece| Reverse(piece.rating.as_ref().map(Rating::cost)));
        points.truncate(count);
        points
    }
}

fn as_a_pair(turn: &Turn) -> (&Game, &Landing) {
    (&turn.before.game, &turn.landing)
}

/// `TKI, mirrored, left at piece 7`.
pub(crate) fn opening_in_words(opening: &Opening) -> String {
    let mirrored = if opening.is_mirrored { ", mirrored" } else { "" };
    let name = opening.opener.name;
    if opening.was_left {
        format!("{name}{mirrored}, left at piece {}", opening.pieces + 1)
    } else {
        format!("{name}{mirrored}, by the book for {} pieces", opening.pieces)
    }
}
