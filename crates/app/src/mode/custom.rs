//! A game whose rules and goal the player has filled in.

use std::ops::RangeInclusive;
use std::sync::{Mutex, PoisonError};

use serde::{Deserialize, Serialize};
use tetris_core::{CustomRules, Goal, Holes, Rules};

use super::definition::Mode;
use super::plan::Plan;
use super::stat_kind::StatKind::{GarbageLeft, Level, Lines, Pace, Score, Time};
use crate::base::{Error, SECOND, words};

/// So many rows at the top are always free of garbage.
const FREE_ROWS: u32 = 4;

/// As `choice.json` and a game's file have it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Custom {
    pub(crate) width: u32,
    pub(crate) height: u32,
    /// The level whose speed it starts with, or 0 for none.
    pub(crate) gravity: u32,
    pub(crate) speeds_up: bool,
    pub(crate) lock_delay_tenths: u32,
    pub(crate) previews: u32,
    pub(crate) hold: bool,
    /// Rows in the well at the start.
    pub(crate) garbage: u32,
    pub(crate) goal: CustomGoal,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum CustomGoal {
    Survive,
    Lines(u32),
    Minutes(u32),
    ClearTheGarbage,
}

impl CustomGoal {
    pub(crate) const ALL: [Self; 11] = [
        Self::Survive,
        Self::Lines(10),
        Self::Lines(20),
        Self::Lines(40),
        Self::Lines(100),
        Self::Lines(150),
        Self::Minutes(1),
        Self::Minutes(2),
        Self::Minutes(5),
        Self::Minutes(10),
        Self::ClearTheGarbage,
    ];

    pub(crate) fn words(self) -> String {
        match self {
            Self::Survive => "survive".to_owned(),
            Self::Lines(lines) => words::counted(lines.into(), "line"),
            Self::Minutes(minutes) => words::counted(minutes.into(), "minute"),
            Self::ClearTheGarbage => "dig it out".to_owned(),
        }
    }
}

impl Default for Custom {
    fn default() -> Self {
        Self {
            width: 10,
            height: 20,
            gravity: 1,
            speeds_up: true,
            lock_delay_tenths: 5,
            previews: 5,
            hold: true,
            garbage: 0,
            goal: CustomGoal::Survive,
        }
    }
}

impl Custom {
    pub(crate) const GRAVITIES: RangeInclusive<u32> = 0..=20;

    /// Digging needs at least one row.
    pub(crate) fn garbage_range(self) -> RangeInclusive<u32> {
        u32::from(self.goal == CustomGoal::ClearTheGarbage)..=self.height.saturating_sub(FREE_ROWS)
    }

    /// With as much of its garbage as its well and its goal allow.
    #[must_use]
    pub(crate) fn with_fitting_garbage(self) -> Self {
        let range = self.garbage_range();
        Self { garbage: self.garbage.max(*range.start()).min(*range.end()), ..self }
    }

    /// With no seed. It fails for values that the menu does not offer, which only a file can have.
    pub(crate) fn plan(self) -> Result<Plan, Error> {
        let Self { width, height, lock_delay_tenths, previews, hold, .. } = self;
        let is_offered = Self::GRAVITIES.contains(&self.gravity)
            && self.garbage_range().contains(&self.garbage)
            && CustomGoal::ALL.contains(&self.goal);
        let rules = CustomRules { width, height, lock_delay_tenths, previews, hold }.rules();
        let rules = rules.filter(|_| is_offered);
        let rules = rules.ok_or_else(|| Error::new("its custom game has a value out of range"))?;
        let level = self.gravity.max(1);
        Ok(Plan { mode: self.mode(), rules, level, custom: Some(self), ..Plan::default() })
    }

    /// The table's row, filled in. There are a few hundred at most, and each is made once.
    fn mode(self) -> &'static Mode {
        static MADE: Mutex<Vec<&Mode>> = Mutex::new(Vec::new());
        let goal = match self.goal {
            CustomGoal::Survive => Goal::Survive,
            CustomGoal::Lines(lines) => Goal::Lines(lines),
            CustomGoal::Minutes(minutes) => Goal::Time(u64::from(minutes) * 60 * SECOND),
            CustomGoal::ClearTheGarbage => Goal::Dig { rows: self.garbage, showing: self.garbage },
        };
        let stats: &[_] = match goal {
            Goal::Dig { .. } => &[GarbageLeft, Time, Score, Lines, Level, Pace],
            _ => &[Score, Lines, Time, Level, Pace],
        };
        let (has_gravity, level_rises) = (self.gravity > 0, self.speeds_up);
        let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
        let is_it = |mode: &&Mode| {
            (mode.goal, mode.has_gravity, mode.level_rises) == (goal, has_gravity, level_rises)
        };
        made.iter().copied().find(is_it).unwrap_or_else(|| {
            let mode = Mode { goal, stats, has_gravity, level_rises, ..*Mode::custom() };
            *made.push_mut(Box::leak(Box::new(mode)))
        })
    }

    /// The picture of its garbage. A dig has none, since its goal raises the rows.
    pub(super) fn board(self, rules: &Rules, seed: u64) -> Vec<String> {
        let rows = if self.goal == CustomGoal::ClearTheGarbage { 0 } else { self.garbage };
        let mut holes = Holes::new(rules, seed);
        let row = |_| {
            let hole = u32::from(holes.elsewhere());
            (0..self.width).map(|x| if x == hole { '.' } else { '#' }).collect()
        };
        (0..rows).map(row).collect()
    }
}
