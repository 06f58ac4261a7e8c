//! A finished game's file name, which says enough to find the best of thousands unopened.
//!
//! The name is only a pointer: a game is shown or ranked after its file has been played through.

use tetris_core::Rules;

use super::{Stored, Summary};
use crate::game::{Mode, Plan};

pub(super) const FOLDER: &str = "games";

/// The games that are ranked against each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct League {
    pub(crate) mode: Mode,
    pub(crate) rules: &'static str,
    revision: u32,
    pub(crate) level: u32,
}

impl League {
    pub(crate) fn of(plan: &Plan) -> Self {
        Self {
            mode: plan.mode,
            rules: plan.rules.name(),
            revision: plan.rules.revision(),
            level: plan.level,
        }
    }

    /// The same mode and rules, on any level.
    pub(super) fn is_akin_to(&self, other: Self) -> bool {
        Self { level: other.level, ..*self } == other
    }

    /// Sorts the better of two merits first.
    pub(crate) fn rank(&self, merit: u64) -> u64 {
        if self.mode.is_a_race() { merit } else { u64::MAX - merit }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Card {
    pub(crate) date: u64,
    pub(crate) league: League,
    /// `None` for a game that is not ranked.
    pub(crate) merit: Option<u64>,
    pub(crate) id: u64,
}

impl Card {
    pub(super) fn of(stored: &Stored, result: Option<Summary>) -> Self {
        let merit =
            result.filter(|_| !stored.practice).and_then(|result| result.merit(stored.plan.mode));
        Self { date: stored.date, league: League::of(&stored.plan), merit, id: stored.id }
    }

    /// `nonce` keeps two finishes of one saved game apart.
    pub(super) fn key(&self, nonce: u32) -> String {
        let Self { date, league: League { mode, rules, revision, level }, merit, id } = self;
        let merit = merit.map_or("x".to_owned(), |merit| merit.to_string());
        format!(
            "{FOLDER}/{date}-{mode}-{rules}-{revision}-{level}-{merit}-{id:016x}-{nonce:08x}.json"
        )
    }

    pub(super) fn from_key(key: &str) -> Option<Self> {
        let mut fields = key.strip_prefix(FOLDER)?.strip_prefix('/')?.split('-');
        let (date, mode) = (fields.next()?.parse().ok()?, fields.next()?);
        let league = League {
            mode: Mode::ALL.into_iter().find(|known| known.name() == mode)?,
            rules: Rules::named(fields.next()?).ok()?.name(),
            revision: fields.next()?.parse().ok()?,
            level: fields.next()?.parse().ok()?,
        };
        let merit = match fields.next()? {
            "x" => None,
            merit => Some(merit.parse().ok()?),
        };
        Some(Self { date, league, merit, id: u64::from_str_radix(fields.next()?, 16).ok()? })
    }
}
