//! A finished game's file name, which says enough to find the best of thousands unopened.
//!
//! The name is only a pointer: a game is shown or ranked after its file has been played through.

use tetris_core::{CustomRules, Rules};

use super::category::Category;
use crate::base::Date;
use crate::mode::Mode;
use crate::play::RecordedGame;

pub(super) const FOLDER: &str = "games";
/// In place of a merit.
const NOT_RANKED: &str = "x";

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct FileName {
    pub(crate) date: Date,
    pub(crate) category: Category,
    /// What it is ranked by: its score, or its time. `None` for a game that is not ranked.
    pub(crate) merit: Option<u64>,
    pub(crate) id: u64,
}

impl FileName {
    /// It takes the game's result on trust.
    pub(super) fn of(game: &RecordedGame, date: Date) -> Self {
        Self { date, category: Category::of(&game.plan), merit: game.merit(), id: game.id }
    }

    /// `nonce` keeps two finishes of one saved game apart.
    pub(super) fn key(&self, nonce: u32) -> String {
        let Self { date, category, merit, id } = self;
        let Category { mode, rules, revision, level } = category;
        let merit = merit.map_or(NOT_RANKED.to_owned(), |merit| merit.to_string());
        format!(
            "{FOLDER}/{date}-{mode}-{rules}-{revision}-{level}-{merit}-{id:016x}-{nonce:08x}.json"
        )
    }

    pub(super) fn from_key(key: &str) -> Option<Self> {
        let mut fields = key.strip_prefix(FOLDER)?.strip_prefix('/')?.split('-');
        let date = fields.next()?.parse().ok()?;
        let category = Category {
            mode: Mode::named(fields.next()?).ok()?,
            rules: match fields.next()? {
                CustomRules::NAME => CustomRules::NAME,
                name => Rules::named(name).ok()?.name(),
            },
            revision: fields.next()?.parse().ok()?,
            level: fields.next()?.parse().ok()?,
        };
        let merit = match fields.next()? {
            NOT_RANKED => None,
            merit => Some(merit.parse().ok()?),
        };
        let id = u64::from_str_radix(fields.next()?, 16).ok()?;
        Some(Self { date, category, merit, id })
    }

    /// A key that sorts the better game first, if this one is ranked in a category.
    pub(super) fn order_in(&self, category: Category) -> Option<u64> {
        let merit = self.merit.filter(|_| self.category == category)?;
        Some(category.mode.ranking.order(merit))
    }
}
