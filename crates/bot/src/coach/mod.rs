//! Rates a placement by the harm that it did.
//!
//! A first search finds the bot's own move. If that is not the one played, each of the two gets a
//! search of its own. The difference between their best sequences is a cost only as far as it
//! shows as [`harm`]. The rest is taste.

mod classic;
mod harm;
mod outcome;
mod rating;
mod reason;
mod sequel;

use tetris_core::{Falling, Game, Landing, Steer};

use crate::bitboard::Bitboard;
use crate::shape::place_of;
use crate::{Aim, Conditions, Engine, Placement, Search};
use classic::ClassicCoach;
use harm::{Evidence, Prospect};
use outcome::Start;
pub use rating::{Grade, Rating, accuracy_in_tenths};
use rating::{INACCURACY, MOST_COST, hole_penalty};
pub use reason::Reason;
use sequel::Sequel;

const SLICE_NODES: u64 = 5_000;
/// For finding the bot's move, and then for each of the two moves.
const FINDING_NODES: u64 = 25_000;
const COMPARING_NODES: u64 = 15_000;
/// A move that looks bad gets this many in all, in case more search finds a way to make it work.
const RECHECK_NODES: u64 = 35_000;

/// A move that does no harm costs this part of what the bot holds against it.
const TASTE: u32 = 10;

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
/// assert_eq!(coach.finish().reason(), Some(Reason::CoversTheGarbageHole));
/// # Ok::<(), tetris_core::SetupError>(())
/// ```
pub struct Coach {
    /// A search that has not begun.
    fresh: Search,
    start: Start,
    sequel: Sequel,
    stage: Stage,
}

enum Stage {
    /// Looking for the bot's move, to set beside the one played.
    Finding(Box<Search>, Placement),
    Comparing(Box<Comparison>),
    Classic(Box<ClassicCoach>),
    Done(Rating),
}

/// The move played and the bot's, side by side.
struct Comparison {
    /// What the first search thought of the bot's.
    found_score: i32,
    after_better: Search,
    after_played: Search,
}

impl Coach {
    /// It looks no further than this at what the player went on to do.
    pub const MOST_FOLLOWING: usize = 12;

    /// Rates the `landing` that ended a turn, given the game as it stood when that turn began. It
    /// asks for no move that gravity or the hands rule out. Where the rule set's [`Engine`] does
    /// not advise, every landing is the best.
    pub fn new(game: &Game, landing: &Landing, conditions: impl Into<Conditions>) -> Self {
        let conditions = conditions.into();
        let (fresh, engine) = (conditions.search(game), Engine::of(game.rules()));
        let well = if engine.advises() { Bitboard::of(game.board()) } else { Bitboard::EMPTY };
        let stage = match engine {
            Engine::Modern => on_this_stack(&well, landing)
                .map(|played| Stage::Finding(Box::new(fresh.clone()), played)),
            Engine::Classic => ClassicCoach::new(game, landing, conditions)
                .map(|coach| Stage::Classic(Box::new(coach))),
            Engine::Plain => None,
        };
        // With no spins to be had, a T-slot is only an overhang.
        let aim = if engine == Engine::Modern { conditions.aim } else { Aim::Sprint };
        let (start, sequel) = (Start::of(game, well, aim), Sequel::new(well, *landing));
        Self { fresh, start, sequel, stage: stage.unwrap_or(Stage::Done(Rating::BEST)) }
    }

    /// Tells it of the last key that moved the piece sideways, or tried to, and where that left
    /// the piece. It can then tell a wrong choice from a right one that did not arrive.
    #[must_use]
    pub fn last_moved(mut self, shift: Option<(Steer, Falling)>) -> Self {
        if let Stage::Classic(coach) = &mut self.stage {
            coach.last_moved = shift;
        }
        self
    }

    /// Shows it the turns that came next in the same round, each as the game stood and the landing
    /// that followed. What the player made good is then no fault. Call it before any thought.
    #[must_use]
    pub fn followed_by<'a>(
        mut self,
        turns: impl IntoIterator<Item = (&'a Game, &'a Landing)>,
    ) -> Self {
        if !matches!(self.stage, Stage::Done(_)) {
            for (game, landing) in turns.into_iter().take(Self::MOST_FOLLOWING) {
                self.sequel.add(game, *landing);
            }
        }
        self
    }

    /// Thinks for about a millisecond. Gives the rating once it has one, within 40 calls.
    pub fn think(&mut self) -> Option<Rating> {
        match &mut self.stage {
            Stage::Finding(search, played) => {
                if search.think_towards(FINDING_NODES, SLICE_NODES) {
                    self.stage = match search.best().filter(|found| found != played) {
                        Some(better) => Stage::Comparing(Box::new(Comparison {
                            found_score: search.score(),
                            after_better: self.fresh.clone().starting_with(better),
                            after_played: self.fresh.clone().starting_with(*played),
                        })),
                        None => Stage::Done(Rating::BEST),
                    };
                }
                None
            }
            Stage::Comparing(comparison) => comparison.think(&self.start, &self.sequel),
            Stage::Classic(coach) => coach.think(&self.start),
            Stage::Done(rating) => Some(rating.clone()),
        }
    }

    /// Thinks until it has the rating.
    pub fn finish(&mut self) -> Rating {
        loop {
            if let Some(rating) = self.think() {
                return rating;
            }
        }
    }
}

impl Comparison {
    /// Does one slice. Gives the rating once it is known.
    fn think(&mut self, start: &Start, sequel: &Sequel) -> Option<Rating> {
        if !self.after_better.has_searched(COMPARING_NODES) {
            self.after_better.think(SLICE_NODES);
            return None;
        }
        if self.after_played.has_searched(COMPARING_NODES) {
            let rating = self.rating(start, sequel);
            if rating.cost < INACCURACY || self.after_played.has_searched(RECHECK_NODES) {
                return Some(rating);
            }
        }
        self.after_played.think(SLICE_NODES);
        None
    }

    fn rating(&self, start: &Start, sequel: &Sequel) -> Rating {
        if self.after_better.is_lost() {
            return Rating::BEST;
        }
        let better = self.after_better.sequence();
        let played = self.after_played.sequence();
        let best = self.found_score.max(self.after_better.score());
        let regret = (best - self.after_played.score()).clamp(0, MOST_COST as i32) as u32;
        let evidence = Evidence {
            regret,
            start,
            played: Prospect::new(start, &played, self.after_played.is_lost()),
            better: Prospect::new(start, &better, false),
            sequel,
        };
        let with_holes = regret + hole_penalty(evidence.extra_covered());
        match evidence.harm().filter(|_| with_holes >= INACCURACY) {
            Some(harm) => Rating {
                cost: harm.size.min(with_holes),
                better,
                marks: harm.marks,
                reason: Some(harm.reason),
            },
            None if regret == 0 => Rating::BEST,
            None => {
                let cost = regret.div_ceil(TASTE).min(INACCURACY / 2);
                Rating { cost, better, ..Rating::BEST }
            }
        }
    }
}

/// The landing as a placement on the stack that its turn began with. Garbage that rose during the
/// turn lifted it, so it goes down to the first place where it rests.
fn on_this_stack(well: &Bitboard, landing: &Landing) -> Option<Placement> {
    let lowered = (0..=place_of(landing.piece).1).map(|rows| landing.piece.shifted(0, -rows));
    let mut resting = lowered.filter(|&at| well.fits(at) && !well.fits(at.shifted(0, -1)));
    Some(Placement::of(resting.next()?).with_spin(landing.clear.spin))
}
