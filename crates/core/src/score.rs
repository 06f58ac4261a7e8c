//! Points.

use crate::clear::entry;
use crate::{Clear, Rules, Spin};

pub(crate) enum Scoring {
    /// Points by the number of rows.
    ByClear([u64; 5]),
    /// So many points times the level, for each row in turn.
    ByRowAndLevel(u64),
    WithBonuses(Bonuses),
}

/// The tables go by the number of rows. All but the drops are multiplied by the level.
pub(crate) struct Bonuses {
    pub(crate) plain: [u64; 5],
    pub(crate) mini: [u64; 3],
    pub(crate) full: [u64; 4],
    pub(crate) perfect: [u64; 5],
    pub(crate) perfect_four_back_to_back: u64,
    pub(crate) combo: u64,
    pub(crate) soft_drop: u64,
    pub(crate) hard_drop: u64,
}

impl Rules {
    /// Whether combos, back-to-back and perfect clears earn anything.
    pub const fn has_bonuses(&self) -> bool {
        matches!(self.scoring, Scoring::WithBonuses(_))
    }

    /// What a clear earns when `lines` had been cleared before it.
    pub(crate) fn points(&self, clear: &Clear, start_level: u32, lines: u32) -> u64 {
        let level = |lines: u32| u64::from(self.level(start_level, lines));
        match &self.scoring {
            Scoring::ByClear(table) => entry(table, clear.rows),
            Scoring::ByRowAndLevel(rate) => {
                (0..clear.rows).map(|row| rate * level(lines + row)).sum()
            }
            Scoring::WithBonuses(bonuses) => bonuses.points(clear) * level(lines),
        }
    }

    pub(crate) fn drop_points(&self, rows: u32, hard: bool) -> u64 {
        let Scoring::WithBonuses(bonuses) = &self.scoring else { return 0 };
        u64::from(rows) * if hard { bonuses.hard_drop } else { bonuses.soft_drop }
    }
}

impl Bonuses {
    fn points(&self, clear: &Clear) -> u64 {
        let table: &[u64] = match clear.spin {
            Spin::None => &self.plain,
            Spin::Mini => &self.mini,
            Spin::Full => &self.full,
        };
        let rows = entry(table, clear.rows);
        let rows = if clear.back_to_back { rows * 3 / 2 } else { rows };
        let perfect = match clear.perfect {
            true if clear.rows >= 4 && clear.back_to_back => self.perfect_four_back_to_back,
            true => entry(&self.perfect, clear.rows),
            false => 0,
        };
        rows + perfect + self.combo * u64::from(clear.combo.saturating_sub(1))
    }
}
