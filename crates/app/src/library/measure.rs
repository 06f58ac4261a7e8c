//! The stats in which a player can get better, and their averages.

use super::entry::Entry;
use crate::mode::Mode;

/// Each is a whole number of some small unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Measure {
    /// In milliseconds.
    Time,
    Score,
    /// Garbage rows a minute, in thousandths.
    Attack,
    /// Pieces a second, in thousandths.
    Pace,
    /// The pieces that had no fault, in thousandths of one in a hundred.
    Finesse,
}

impl Measure {
    /// The first is what a game of the mode is played for.
    pub(crate) fn of(mode: &Mode) -> [Self; 3] {
        let result = match (mode.is_versus(), mode.is_timed()) {
            (true, _) => Self::Attack,
            (false, true) => Self::Time,
            (false, false) => Self::Score,
        };
        [result, Self::Pace, Self::Finesse]
    }

    /// Rounded down, so that rounding it again for show gives what the results did.
    pub(crate) fn value(self, Entry { result, stats, .. }: &Entry) -> u64 {
        let a_second = |count: u64| (count * 1_000_000).checked_div(result.time_ms).unwrap_or(0);
        let pieces = u64::from(stats.pieces);
        match self {
            Self::Time => result.time_ms,
            Self::Score => result.score,
            Self::Attack => a_second(60 * u64::from(stats.attack)),
            Self::Pace => a_second(pieces),
            Self::Finesse => {
                let clean = pieces.saturating_sub(stats.faults.into());
                (clean * 100_000).checked_div(pieces).unwrap_or(100_000)
            }
        }
    }

    pub(crate) fn better(self, one: u64, other: u64) -> u64 {
        if self == Self::Time { one.min(other) } else { one.max(other) }
    }
}

/// The mean of the last `count` values without their best and their worst, so that neither one
/// disaster nor one fluke moves it. `None` if there are fewer.
pub(crate) fn average_of_last(count: usize, values: &[u64]) -> Option<u64> {
    let values = &values[values.len().checked_sub(count)?..];
    let extremes = u128::from(*values.iter().min()?) + u128::from(*values.iter().max()?);
    let sum: u128 = values.iter().copied().map(u128::from).sum();
    Some(((sum - extremes) / (count as u128 - 2)) as u64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_average_drops_one_best_and_one_worst_and_needs_all_its_games() {
        assert_eq!(average_of_last(5, &[999, 10, 10, 20, 900, 33]), Some(21));
        assert_eq!(average_of_last(5, &[10, 10, 20, 900]), None);
    }
}
