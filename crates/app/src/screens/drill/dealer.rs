//! Supplies one variant's exercises, and keeps the score of them.

use tetris_bot::{Puzzle, PuzzleKind, PuzzleMaker};
use tetris_core::Rules;

use super::blunders::BlunderSearch;
use super::messes::MessSearch;
use crate::drill::{Exercise, FinesseExercise, PuzzleExercise, RetryExercise, Source, Variant};
use crate::library::{DrillLog, Rate};
use crate::play::PieceNumber;
use crate::screens::Services;

pub(super) struct Dealer {
    /// Of the variant. `None` for a single position, which has no success rate.
    id: Option<String>,
    supply: Supply,
    log: DrillLog,
}

/// Each also remembers what it dealt last, as far as the log needs to know.
enum Supply {
    /// The next one is set while the last is played.
    Puzzles {
        theme: PuzzleKind,
        maker: Box<PuzzleMaker>,
        ready: Option<Puzzle>,
    },
    Finesse {
        dealt: String,
    },
    Blunders {
        search: Box<BlunderSearch>,
        dealt: Option<(u64, PieceNumber)>,
    },
    Messes(Box<MessSearch>),
    One(Box<RetryExercise>),
}

impl Dealer {
    pub(super) fn new(variant: &Variant, services: &mut Services) -> Self {
        let log = DrillLog::load(&mut services.library);
        let supply = match variant.source {
            Source::Puzzles(theme) => {
                let maker = Box::new(PuzzleMaker::new(theme, services.random()));
                Supply::Puzzles { theme, maker, ready: None }
            }
            Source::Finesse => Supply::Finesse { dealt: String::new() },
            Source::Blunders => {
                let search = Box::new(BlunderSearch::new(&log, &mut services.library));
                Supply::Blunders { search, dealt: None }
            }
            Source::Messes => {
                let games = services.library.games_under(Rules::MODERN).into_iter();
                Supply::Messes(Box::new(MessSearch::new(games.map(|(_, key)| key).collect())))
            }
        };
        Self { id: Some(variant.id.clone()), supply, log }
    }

    pub(super) fn of_one(exercise: RetryExercise) -> Self {
        Self { id: None, supply: Supply::One(Box::new(exercise)), log: DrillLog::default() }
    }

    pub(super) fn is_of_one(&self) -> bool {
        matches!(self.supply, Supply::One(_))
    }

    pub(super) fn rate(&self) -> Option<Rate> {
        Some(self.log.rate(self.id.as_ref()?))
    }

    /// Whether one try follows another with no menu between them.
    pub(super) fn flows(&self) -> bool {
        matches!(self.supply, Supply::Finesse { .. })
    }

    pub(super) fn think(&mut self) {
        match &mut self.supply {
            Supply::Puzzles { maker, ready: ready @ None, .. } => *ready = maker.think(),
            Supply::Blunders { search, .. } => search.think(),
            Supply::Messes(search) => search.think(),
            _ => {}
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        match &self.supply {
            Supply::Puzzles { ready, .. } => ready.is_none(),
            Supply::Blunders { search, .. } => search.is_busy(),
            Supply::Messes(search) => search.is_busy(),
            Supply::Finesse { .. } | Supply::One(_) => false,
        }
    }

    /// The part of its work that needs the library.
    pub(super) fn move_on(&mut self, services: &mut Services) {
        match &mut self.supply {
            Supply::Blunders { search, .. } => search.move_on(&mut self.log, &mut services.library),
            Supply::Messes(search) => search.move_on(&mut services.library),
            _ => {}
        }
    }

    pub(super) fn can_deal(&self) -> bool {
        match &self.supply {
            Supply::Puzzles { ready, .. } => ready.is_some(),
            Supply::Blunders { search, .. } => search.has_one(),
            Supply::Messes(search) => search.has_one(),
            Supply::Finesse { .. } | Supply::One(_) => true,
        }
    }

    /// Why it has nothing to deal now.
    pub(super) fn excuse(&self) -> String {
        match &self.supply {
            Supply::Blunders { search, .. } if search.is_busy() => search.progress(),
            Supply::Blunders { .. } => "No blunder is left in your games under the modern rules. \
                Any new ones will turn up here."
                .to_owned(),
            Supply::Messes(search) if !search.is_busy() => "Your games under the modern rules \
                have no mess to dig out of. Any new ones will turn up here."
                .to_owned(),
            _ => "Setting a position...".to_owned(),
        }
    }

    pub(super) fn deal(&mut self, services: &mut Services) -> Option<Box<dyn Exercise>> {
        match &mut self.supply {
            Supply::Puzzles { theme, maker, ready } => {
                let puzzle = ready.take()?;
                **maker = PuzzleMaker::new(*theme, services.random());
                Some(Box::new(PuzzleExercise::new(*theme, puzzle)))
            }
            Supply::Finesse { dealt } => {
                let exercise = FinesseExercise::deal(&self.log.finesse_misses, services.random());
                *dealt = exercise.name();
                Some(Box::new(exercise))
            }
            Supply::Blunders { search, dealt } => {
                let blunder = search.deal()?;
                *dealt = Some((blunder.game_id, blunder.piece));
                Some(Box::new(blunder.exercise))
            }
            Supply::Messes(search) => Some(Box::new(search.deal()?)),
            Supply::One(exercise) => Some(exercise.clone()),
        }
    }

    /// Counts a try at the exercise that it dealt last.
    pub(super) fn count(&mut self, is_solved: bool, services: &mut Services) {
        let Some(id) = &self.id else { return };
        let supply = &mut self.supply;
        self.log.change(&mut services.library, |log| {
            log.count_a_try(id, is_solved);
            match supply {
                Supply::Finesse { dealt } => log.count_a_place(dealt, is_solved),
                Supply::Blunders { search, dealt: Some((game_id, piece)) } if is_solved => {
                    log.mend(*game_id, *piece);
                    search.forget(*game_id, *piece);
                }
                _ => {}
            }
        });
    }
}
