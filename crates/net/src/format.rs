//! What a room plays.

use serde::{Deserialize, Serialize};
use tetris_core::{Deal, Game, Goal, Micros, Rules, Setup, WinBy};

use crate::limits::{LONGEST_BATTLE, LONGEST_RACE, MOST_WINS};
use crate::spelling::{GoalSpelling, WinBySpelling};

const LONGEST_MODE_NAME: usize = 24;
const MOST_DIG_ROWS_SHOWING: u32 = 16;

/// The kind of match, and its length.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Format {
    /// Who plays whom, and for what.
    pub kind: FormatKind,
    /// How many rounds win it: 1 to 15.
    pub first_to: u32,
}

/// Who plays whom, and for what.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FormatKind {
    /// Everybody against everybody, with garbage.
    Battle,
    /// A battle between teams.
    Teams,
    /// A battle of two, and a queue.
    WinnerStays,
    /// Everybody has the same deal, and nobody sends garbage.
    Race(Race),
}

/// All that a server needs to referee a mode, so that it needs no list of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Race {
    /// What the players' games call it.
    pub mode: String,
    /// The rule set's name.
    pub rules: String,
    /// The starting level.
    pub level: u32,
    /// Whether lines raise that.
    pub level_rises: bool,
    /// What ends a player's game.
    #[serde(with = "GoalSpelling")]
    pub goal: Goal,
    /// What ranks the players.
    #[serde(with = "WinBySpelling")]
    pub win_by: WinBy,
}

impl Format {
    /// The usual one.
    pub fn battle(first_to: u32) -> Self {
        Self { kind: FormatKind::Battle, first_to }
    }

    /// `None` for any kind of battle.
    pub fn race(&self) -> Option<&Race> {
        if let FormatKind::Race(race) = &self.kind { Some(race) } else { None }
    }

    /// What ends a player's game.
    pub fn goal(&self) -> Goal {
        self.race().map_or(Goal::Outlast, |race| race.goal)
    }

    pub(crate) fn win_by(&self) -> WinBy {
        self.race().map_or(WinBy::LastStanding, |race| race.win_by)
    }

    pub(crate) fn longest_round(&self) -> Micros {
        if self.race().is_some() { LONGEST_RACE } else { LONGEST_BATTLE }
    }

    /// How every well starts in a round with this seed.
    pub fn setup(&self, seed: u64) -> Setup {
        let rules = self.race().and_then(|race| Rules::named(&race.rules).ok());
        let mut setup = Setup::new(rules.unwrap_or(Rules::MODERN), Deal::Seeded(seed));
        if let Some(race) = self.race() {
            setup.level = race.level;
            setup.level_rises = race.level_rises;
        }
        setup
    }

    /// Whether it can be played. Both ends ask before they take one.
    pub(crate) fn is_valid(&self) -> bool {
        (1..=MOST_WINS).contains(&self.first_to)
            && self.race().is_none_or(Race::is_valid)
            && Game::new(&self.setup(0)).is_ok()
    }
}

impl Race {
    fn is_valid(&self) -> bool {
        let has_an_end = match self.goal {
            Goal::Survive | Goal::Lines(1..) | Goal::Time(1..=LONGEST_RACE) => true,
            Goal::Dig { rows, showing } => {
                rows > 0 && (1..=MOST_DIG_ROWS_SHOWING).contains(&showing)
            }
            _ => false,
        };
        let is_a_word = (1..=LONGEST_MODE_NAME).contains(&self.mode.len())
            && self.mode.bytes().all(|byte| byte.is_ascii_alphanumeric());
        has_an_end
            && is_a_word
            && self.win_by != WinBy::LastStanding
            && Rules::named(&self.rules).is_ok_and(|rules| rules.name() == self.rules)
    }
}
