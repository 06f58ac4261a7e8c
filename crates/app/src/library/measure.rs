//! The stats in which a player can get better, and their averages.

use tetris_core::{Piece, Rules};

use super::category::Category;
use super::entry::Entry;
use crate::mode::RuleSet;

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
    /// The lines that went four at once, likewise.
    TetrisRate,
    /// The score when the level first rose, or at the end if it never did.
    Transition,
    /// The score that the game was heading for at 230 lines.
    ScorePace,
    Lines,
    LongestBurn,
    LongestDrought,
    /// The pieces that were an I, in thousandths of one in a hundred.
    IPieces,
}

impl Measure {
    /// The first is what a game of the mode is played for.
    pub(crate) fn of(Category { mode, rules, .. }: Category) -> Vec<Self> {
        let result = match (mode.is_versus(), mode.is_timed()) {
            (true, _) => Self::Attack,
            (false, true) => Self::Time,
            (false, false) => Self::Score,
        };
        let classic = [
            Self::TetrisRate,
            Self::Transition,
            Self::ScorePace,
            Self::LongestBurn,
            Self::LongestDrought,
            Self::IPieces,
            Self::Lines,
        ];
        let has_them = Rules::named(rules).is_ok_and(|rules| RuleSet::of(rules).has_classic_stats);
        let classic = classic.into_iter().filter(|_| has_them && !mode.is_versus());
        [result].into_iter().chain(classic).chain([Self::Pace, Self::Finesse]).collect()
    }

    /// Rounded down, so that rounding it again for show gives what the results did.
    pub(crate) fn value(self, Entry { result, stats, .. }: &Entry) -> u64 {
        let a_second = |count: u64| (count * 1_000_000).checked_div(result.time_ms).unwrap_or(0);
        let pieces = u64::from(stats.pieces);
        let classic = stats.classic.unwrap_or_default();
        let share = |part: u32, whole: u32| (u64::from(part) * 100_000).checked_div(whole.into());
        match self {
            Self::TetrisRate => share(4 * stats.tetrises, result.lines).unwrap_or(0),
            Self::Transition => classic.transition.unwrap_or(result.score),
            Self::ScorePace => classic.pace.unwrap_or(0),
            Self::LongestBurn => classic.longest_burn.into(),
            Self::LongestDrought => classic.longest_drought.into(),
            Self::IPieces => share(classic.counts[Piece::I as usize], stats.pieces).unwrap_or(0),
            Self::Time => result.time_ms,
            Self::Score => result.score,
            Self::Lines => result.lines.into(),
            Self::Attack => a_second(60 * u64::from(stats.attack)),
            Self::Pace => a_second(pieces),
            Self::Finesse => {
                let clean = pieces.saturating_sub(stats.faults.into());
                (clean * 100_000).checked_div(pieces).unwrap_or(100_000)
            }
        }
    }

    pub(crate) fn better(self, one: u64, other: u64) -> u64 {
        let less_is_better = matches!(self, Self::Time | Self::LongestBurn | Self::LongestDrought);
        if less_is_better { one.min(other) } else { one.max(other) }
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
