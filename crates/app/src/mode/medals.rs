//! Five medals for each mode, from one that a first evening earns to one that takes a year.

use tetris_core::Rules;

use super::definition::Mode;
use super::ranking::Ranking;
use crate::base::{MILLISECOND, words};

const NAMES: [&str; 5] = ["Bronze", "Silver", "Gold", "Platinum", "Diamond"];

/// A mode, its rule set, and what each medal takes: points, seconds, or the strength of a beaten bot.
#[rustfmt::skip]
const TABLE: &[(&str, &Rules, [u64; 5])] = &[
    ("marathon150", Rules::MODERN, [5_000, 40_000, 150_000, 400_000, 700_000]),
    ("marathon", Rules::MODERN, [5_000, 40_000, 200_000, 600_000, 1_500_000]),
    ("marathon", Rules::CLASSIC, [3_000, 30_000, 150_000, 500_000, 999_999]),
    ("sprint20", Rules::MODERN, [150, 75, 42, 27, 18]),
    ("sprint", Rules::MODERN, [300, 150, 90, 55, 35]),
    ("sprint100", Rules::MODERN, [750, 400, 240, 145, 95]),
    ("sprint1000", Rules::MODERN, [7_200, 4_200, 2_520, 1_560, 1_020]),
    ("ultra", Rules::MODERN, [1_500, 6_000, 20_000, 60_000, 150_000]),
    ("daily", Rules::MODERN, [1_500, 6_000, 20_000, 60_000, 150_000]),
    ("dig10", Rules::MODERN, [150, 70, 40, 24, 15]),
    ("dig", Rules::MODERN, [300, 140, 80, 48, 30]),
    ("dig100", Rules::MODERN, [1_800, 900, 500, 320, 210]),
    ("zen", Rules::MODERN, [5_000, 50_000, 250_000, 1_000_000, 10_000_000]),
    ("versus", Rules::MODERN, [1, 2, 3, 4, 5]),
];

/// Those of one mode under one rule set. A game from any starting level earns them.
#[derive(Clone, Copy)]
pub(crate) struct Medals {
    ranking: Ranking,
    /// The merit that each takes.
    merits: [u64; 5],
}

impl Medals {
    pub(crate) fn of(mode: &Mode, rules: &Rules) -> Option<Self> {
        let &(.., needs) = TABLE.iter().find(|row| row.0 == mode.name && row.1 == rules)?;
        let merits = if mode.is_timed() { needs.map(|seconds| seconds * 1000) } else { needs };
        Some(Self { ranking: mode.ranking, merits })
    }

    /// How many a player with this best has.
    pub(crate) fn earned(self, best: Option<u64>) -> usize {
        let is_earned = |merit: &&u64| {
            best.is_some_and(|best| self.ranking.order(best) <= self.ranking.order(**merit))
        };
        self.merits.iter().filter(is_earned).count()
    }

    /// The highest of those, by name.
    pub(crate) fn highest(self, best: Option<u64>) -> Option<&'static str> {
        Some(NAMES[self.earned(best).checked_sub(1)?])
    }

    /// `Next medal: Silver, for 6000 points.`
    pub(crate) fn next_in_words(self, best: Option<u64>) -> String {
        match self.list().nth(self.earned(best)) {
            Some((name, need)) => format!("Next medal: {name}, for {need}."),
            None => "You have every medal here.".to_owned(),
        }
    }

    /// Each one's name and what it takes, the easiest first.
    pub(crate) fn list(self) -> impl Iterator<Item = (&'static str, String)> {
        let need = move |merit: u64| match self.ranking {
            Ranking::MostPoints => format!("{merit} points"),
            Ranking::LeastTime => words::time(merit * MILLISECOND),
            Ranking::Unranked => format!("beating Bot {merit}"),
        };
        NAMES.into_iter().zip(self.merits.map(need))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mode::Source;

    #[test]
    fn every_mode_but_the_custom_one_has_medals_that_get_harder() {
        for mode in Mode::all().filter(|mode| mode.source != Source::Custom) {
            let medals = Medals::of(mode, Rules::MODERN).unwrap_or_else(|| panic!("{mode}"));
            let earned = medals.merits.map(|merit| medals.earned(Some(merit)));
            assert_eq!((medals.earned(None), earned), (0, [1, 2, 3, 4, 5]), "{mode}");
        }
    }
}
