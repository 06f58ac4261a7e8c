//! What the bot can do under each rule set, and its advice under any.

use tetris_core::{Game, Rules};

use crate::classic::Advice;
use crate::{Aim, Hands, Placement, Search};

const HINT_NODES: u64 = 48_000;
const SLICE_NODES: u64 = 4_000;

/// The engine of one rule set. Under any, a plain bot can at least take part in a race.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    Modern,
    Classic,
    Plain,
}

impl Engine {
    pub fn of(rules: &Rules) -> Self {
        match rules {
            _ if rules == Rules::MODERN => Self::Modern,
            _ if rules == Rules::CLASSIC => Self::Classic,
            _ => Self::Plain,
        }
    }

    /// It plays well enough to give hints, to grade a game and to be watched.
    pub fn advises(self) -> bool {
        self != Self::Plain
    }

    /// It can play with garbage.
    pub fn battles(self) -> bool {
        self == Self::Modern
    }

    /// It plays and advises within the limits of some [`Hands`].
    pub fn has_hands(self) -> bool {
        self == Self::Classic
    }
}

/// What advice must take into account, besides the game.
#[derive(Clone, Copy, Debug)]
pub struct Conditions {
    pub aim: Aim,
    /// False for a game whose pieces hang in the air on any level.
    pub has_gravity: bool,
    pub hands: Hands,
}

impl From<Aim> for Conditions {
    fn from(aim: Aim) -> Self {
        Self { aim, has_gravity: true, hands: Hands::USUAL }
    }
}

impl Conditions {
    pub(crate) fn search(self, game: &Game) -> Search {
        let search =
            if self.has_gravity { Search::new(game) } else { Search::without_gravity(game) };
        search.aiming(self.aim)
    }
}

/// Finds the best move for the piece in play, from where it is now, in slices.
pub struct Adviser(Job);

enum Job {
    Modern(Box<Search>),
    Classic(Box<Advice>),
    Done(Option<Placement>),
}

impl Adviser {
    pub fn new(game: &Game, conditions: Conditions) -> Self {
        Self(match Engine::of(game.rules()) {
            Engine::Modern => Job::Modern(Box::new(conditions.search(game))),
            Engine::Classic => Advice::now(game, conditions.hands, conditions.has_gravity)
                .map_or(Job::Done(None), |advice| Job::Classic(Box::new(advice))),
            Engine::Plain => Job::Done(None),
        })
    }

    /// Thinks for about a millisecond.
    pub fn think(&mut self) {
        let best = match &mut self.0 {
            Job::Modern(search) => {
                search.think_towards(HINT_NODES, SLICE_NODES).then(|| search.best())
            }
            Job::Classic(advice) => advice.think().then(|| advice.sequence().first().copied()),
            Job::Done(_) => None,
        };
        if let Some(best) = best {
            self.0 = Job::Done(best);
        }
    }

    pub fn is_done(&self) -> bool {
        matches!(self.0, Job::Done(_))
    }

    /// `None` while it thinks, and when there is no move.
    pub fn best(&self) -> Option<Placement> {
        if let Job::Done(best) = self.0 { best } else { None }
    }
}
