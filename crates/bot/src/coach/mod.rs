//! Rates a placement against the best that the player could have seen.
//!
//! A first search finds the bot's own move. If that is not the one played, each of the two gets a
//! search of its own, and the cost is the difference of their best sequences.

mod outcome;
mod rating;
mod reason;

use tetris_core::{Game, Landing};

use crate::bitboard::Bitboard;
use crate::shape::place_of;
use crate::{Aim, Placement, Search, knows};
use outcome::{Outcome, Start};
pub use rating::{Grade, Rating, accuracy_in_tenths};
use rating::{INACCURACY, MOST_COST};
pub use reason::Reason;

const SLICE_NODES: u64 = 5_000;
/// For finding the bot's move, and then for each of the two moves.
const FINDING_NODES: u64 = 25_000;
const COMPARING_NODES: u64 = 15_000;
/// A move that looks bad gets this many in all, in case more search finds a way to make it work.
const RECHECK_NODES: u64 = 35_000;

/// A hole costs a person more than it costs a search that finds the one way to mend it. So a
/// placement pays this much for each square, up to four, that it shuts in and the bot's does not.
const HOLE_PENALTY: [i32; 5] = [0, 125, 150, 175, 200];

/// Rates one placement, in slices. The same game gives the same rating on every machine.
///
/// ```
/// use tetris_bot::{Aim, Coach, Reason};
/// use tetris_core::{Board, Deal, Game, Piece, Rules, Setup, Steer};
///
/// let mut setup = Setup::new(Rules::MODERN, Deal::Fixed(Piece::from_letters("OTLJSZI")?));
/// setup.board = Board::from_picture(Rules::MODERN, &["#####.....", "####...###", "#####.####"])?;
/// let before = Game::new(&setup)?;
/// let mut game = before.clone();
/// game.steer(Steer::HardDrop);
///
/// let mut coach = Coach::new(&before, game.last_landing().unwrap(), Aim::Attack);
/// let rating = std::iter::repeat_with(|| coach.think()).flatten().next().unwrap();
/// assert_eq!(rating.reason(), Some(Reason::WastesTheSlot));
/// # Ok::<(), tetris_core::SetupError>(())
/// ```
pub struct Coach {
    /// A search that has not begun.
    fresh: Search,
    start: Start,
    stage: Stage,
}

enum Stage {
    /// Looking for the bot's move, to set beside the one played.
    Finding(Box<Search>, Placement),
    Comparing(Box<Comparison>),
    Done(Rating),
}

/// The move played and the bot's, side by side.
struct Comparison {
    better: Placement,
    /// What the first search thought of the bot's.
    found_score: i32,
    after_better: Search,
    after_played: Search,
    penalty: i32,
    reason: Reason,
}

impl Coach {
    /// Rates the `landing` that ended a turn, given the game as it stood when that turn began.
    /// Like [`Search::new`], it asks for no move that the level's gravity rules out. Under rules
    /// that the bot does not [know](knows), every landing is the best.
    pub fn new(game: &Game, landing: &Landing, aim: Aim) -> Self {
        Self::with(Search::new(game), game, landing, aim)
    }

    /// Like [`new`](Self::new), for a game whose pieces hang in the air on any level.
    pub fn without_gravity(game: &Game, landing: &Landing, aim: Aim) -> Self {
        Self::with(Search::without_gravity(game), game, landing, aim)
    }

    fn with(search: Search, game: &Game, landing: &Landing, aim: Aim) -> Self {
        let fresh = search.aiming(aim);
        let well = if knows(game.rules()) { Bitboard::of(game.board()) } else { Bitboard::EMPTY };
        let start = Start::of(game, well, aim);
        let stage = match on_this_stack(&well, landing) {
            Some(played) => Stage::Finding(Box::new(fresh.clone()), played),
            None => Stage::Done(Rating::BEST),
        };
        Self { fresh, start, stage }
    }

    /// Thinks for about a millisecond. Gives the rating once it has one, within 20 calls.
    pub fn think(&mut self) -> Option<Rating> {
        match &mut self.stage {
            Stage::Finding(search, played) => {
                if search.think_towards(FINDING_NODES, SLICE_NODES) {
                    let (found, found_score, played) = (search.best(), search.score(), *played);
                    self.stage = match found.filter(|&found| found != played) {
                        Some(better) => self.start_comparing(played, better, found_score),
                        None => Stage::Done(Rating::BEST),
                    };
                }
                None
            }
            Stage::Comparing(comparison) => comparison.think(),
            Stage::Done(rating) => Some(*rating),
        }
    }

    fn start_comparing(&self, played: Placement, better: Placement, found_score: i32) -> Stage {
        let (ours, best) = (Outcome::of(&self.start, played), Outcome::of(&self.start, better));
        Stage::Comparing(Box::new(Comparison {
            better,
            found_score,
            after_better: self.fresh.clone().starting_with(better),
            after_played: self.fresh.clone().starting_with(played),
            penalty: HOLE_PENALTY[ours.new_holes.saturating_sub(best.new_holes).min(4)],
            reason: reason::why(&self.start, &ours, &best),
        }))
    }
}

impl Comparison {
    /// Does one slice. Gives the rating once it is known.
    fn think(&mut self) -> Option<Rating> {
        let nodes = if self.cost() >= INACCURACY { RECHECK_NODES } else { COMPARING_NODES };
        let search = if !self.after_better.has_searched(COMPARING_NODES) {
            &mut self.after_better
        } else if !self.after_played.has_searched(nodes) {
            &mut self.after_played
        } else {
            return Some(self.rating());
        };
        search.think(SLICE_NODES);
        None
    }

    fn rating(&self) -> Rating {
        let cost = self.cost();
        let reason = if self.after_played.is_lost() { Reason::TopsOut } else { self.reason };
        Rating {
            cost,
            better: (cost > 0).then_some(self.better),
            reason: (cost >= INACCURACY).then_some(reason),
        }
    }

    fn cost(&self) -> u32 {
        if self.after_better.is_lost() {
            return 0;
        }
        let best = self.found_score.max(self.after_better.score());
        (best - self.after_played.score() + self.penalty).clamp(0, MOST_COST as i32) as u32
    }
}

/// The landing as a placement on the stack that its turn began with. Garbage that rose during the
/// turn lifted it, so it goes down to the first place where it rests.
fn on_this_stack(well: &Bitboard, landing: &Landing) -> Option<Placement> {
    let lowered = (0..=place_of(landing.piece).1).map(|rows| landing.piece.shifted(0, -rows));
    let mut resting = lowered.filter(|&at| well.fits(at) && !well.fits(at.shifted(0, -1)));
    Some(Placement::of(resting.next()?).with_spin(landing.clear.spin))
}
