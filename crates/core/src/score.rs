//! Points.

use crate::clear::entry;
use crate::{Clear, Rules, Spin};

#[derive(Clone, Copy)]
pub(crate) enum Scoring {
    /// Points by the number of rows.
    ByClear([u64; 5]),
    /// So many points times the level, for each row in turn.
    ByRowAndLevel(u64),
    /// Points by the number of rows, times one more than the level that the clear reaches.
    /// Soft drop earns 1 a row.
    ByClearAndNewLevel([u64; 5]),
    /// Spins, chains and drops count too.
    WithBonuses(Bonuses),
}

/// The tables go by the number of rows. All but the drops are multiplied by the level.
#[derive(Clone, Copy)]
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
    pub fn points(&self, clear: &Clear, start_level: u32, lines: u32) -> u64 {
        let level = |lines: u32| u64::from(self.level(start_level, lines));
        match &self.scoring {
            Scoring::ByClear(table) => entry(table, clear.rows),
            Scoring::ByRowAndLevel(rate) => {
                (0..clear.rows).map(|row| rate * level(lines + row)).sum()
            }
            Scoring::ByClearAndNewLevel(table) => {
                entry(table, clear.rows) * (level(lines + clear.rows) + 1)
            }
            Scoring::WithBonuses(bonuses) => bonuses.points(clear) * level(lines),
        }
    }

    pub(crate) fn soft_drop_points(&self) -> u64 {
        match &self.scoring {
            Scoring::ByClear(_) | Scoring::ByRowAndLevel(_) => 0,
            Scoring::ByClearAndNewLevel(_) => 1,
            Scoring::WithBonuses(bonuses) => bonuses.soft_drop,
        }
    }

    pub(crate) fn hard_drop_points(&self) -> u64 {
        if let Scoring::WithBonuses(bonuses) = &self.scoring { bonuses.hard_drop } else { 0 }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Chain;

    /// What a clear earns on level 1 of `modern`, after a chain.
    fn points(mut chain: Chain, rows: u32, spin: Spin, perfect: bool) -> u64 {
        Rules::MODERN.points(&chain.land(rows, spin, perfect), 1, 0)
    }

    const FRESH: Chain = Chain::new(0, false);
    const AFTER_A_HARD_CLEAR: Chain = Chain::new(0, true);

    #[test]
    fn each_clear_earns_its_line_of_the_table_and_a_hard_one_half_again_back_to_back() {
        for (spin, rows, alone, back_to_back) in [
            (Spin::None, 0, 0, 0),
            (Spin::None, 1, 100, 100),
            (Spin::None, 2, 300, 300),
            (Spin::None, 3, 500, 500),
            (Spin::None, 4, 800, 1200),
            (Spin::Mini, 0, 100, 100),
            (Spin::Mini, 1, 200, 300),
            (Spin::Mini, 2, 400, 600),
            (Spin::Full, 0, 400, 400),
            (Spin::Full, 1, 800, 1200),
            (Spin::Full, 2, 1200, 1800),
            (Spin::Full, 3, 1600, 2400),
        ] {
            let earned = [FRESH, AFTER_A_HARD_CLEAR].map(|chain| points(chain, rows, spin, false));
            assert_eq!(earned, [alone, back_to_back], "{spin:?} with {rows} rows");
        }
    }

    #[test]
    fn a_perfect_clear_adds_to_the_row_points() {
        let earned = [1, 2, 3, 4].map(|rows| points(FRESH, rows, Spin::None, true));
        assert_eq!(earned, [100 + 800, 300 + 1200, 500 + 1800, 800 + 2000]);
    }

    #[test]
    fn only_a_perfect_clear_of_four_rows_adds_more_back_to_back() {
        assert_eq!(points(AFTER_A_HARD_CLEAR, 4, Spin::None, true), 1200 + 3200);
        assert_eq!(points(AFTER_A_HARD_CLEAR, 3, Spin::Full, true), 2400 + 1800);
    }

    #[test]
    fn each_earlier_clear_of_a_combo_adds_50_which_back_to_back_does_not_multiply() {
        let earned = [0, 1, 2, 20].map(|n| points(Chain::new(n, false), 1, Spin::None, false));
        assert_eq!(earned, [100, 150, 200, 1100]);
        assert_eq!(points(Chain::new(2, true), 4, Spin::None, false), 1200 + 100);
        assert_eq!(points(Chain::new(2, true), 0, Spin::Full, false), 400);
    }

    #[test]
    fn the_level_before_the_clear_multiplies_rows_combo_and_perfect_clear() {
        let clear = Chain::new(1, false).land(2, Spin::None, true);
        let earned = [(1, 9), (1, 10), (7, 10)]
            .map(|(start, lines)| Rules::MODERN.points(&clear, start, lines));
        assert_eq!(earned, [1550, 2 * 1550, 7 * 1550]);
    }
}
