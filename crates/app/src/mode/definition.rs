//! What a mode is, and what follows from its fields. The modes themselves are in `table.rs`.

use std::fmt;
use std::hash::{Hash, Hasher};

use tetris_bot::{Aim, Conditions, Hands};
use tetris_core::{Goal, WinBy};
use tiny_sort::stable::sort_by_key;

use super::ranking::Ranking;
use super::stat_kind::StatKind;
use super::table::{KINDS, OTHER_LENGTHS};
use crate::base::{Error, words};

#[derive(Debug)]
pub(crate) struct Mode {
    /// As flags and files have it.
    pub(crate) name: &'static str,
    /// The name of the mode that this is a length of, which may be itself.
    pub(crate) kind: &'static str,
    pub(crate) description: &'static str,
    /// For its card.
    pub(crate) picture: &'static [&'static str],
    pub(crate) goal: Goal,
    pub(crate) source: Source,
    /// What hints and the coach judge a move by.
    pub(crate) aim: Aim,
    pub(crate) ranking: Ranking,
    pub(crate) has_gravity: bool,
    /// Not in a long race, whose end would be played at full gravity.
    pub(crate) level_rises: bool,
    pub(crate) counts_down: bool,
    /// Undo, hints and finesse retry.
    pub(crate) has_aids: bool,
    /// It can run for long, so Restart and End game ask first.
    pub(crate) is_long: bool,
    /// Beside the well, the most important first.
    pub(crate) stats: &'static [StatKind],
}

/// Who decides a mode's rules, level and deal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Source {
    /// The player picks a rule set and a level.
    Chosen,
    /// The date does, so that they are the same for everybody.
    Daily,
    /// The player fills in a [`Custom`](super::Custom).
    Custom,
}

impl Mode {
    pub(crate) fn all() -> impl Iterator<Item = &'static Self> {
        KINDS.iter().chain(&OTHER_LENGTHS)
    }

    /// One of each kind, at its usual length.
    pub(crate) fn kinds() -> impl Iterator<Item = &'static Self> {
        KINDS.iter()
    }

    /// The modes of its kind, the shortest first.
    pub(crate) fn lengths(&self) -> Vec<&'static Self> {
        let mut lengths: Vec<&Self> = Self::all().filter(|mode| mode.kind == self.kind).collect();
        sort_by_key(&mut lengths, |mode| mode.goal.length());
        lengths
    }

    /// `Sprint`, or `Sprint 100` at another length than the usual one.
    pub(crate) fn title(&self) -> String {
        let kind = words::capitalised(self.kind);
        match self.goal.length() {
            Some(length) if self.name != self.kind => format!("{kind} {length}"),
            _ => kind,
        }
    }

    pub(crate) fn usual() -> &'static Self {
        &KINDS[0]
    }

    /// The one that a newcomer's Start leads to, since it can be won.
    pub(crate) fn for_a_newcomer() -> &'static Self {
        &OTHER_LENGTHS[0]
    }

    /// The row that a custom game fills in.
    pub(crate) fn custom() -> &'static Self {
        Self::all().find(|mode| mode.source == Source::Custom).expect("the table has one")
    }

    /// The one that two play.
    pub(crate) fn versus() -> &'static Self {
        Self::all().find(|mode| mode.is_versus()).expect("the table has a match")
    }

    /// `sprint40` for `sprint`: the name that it would have at any other length.
    fn name_with_length(&self) -> Option<String> {
        Some(format!("{}{}", self.kind, self.goal.length()?))
    }

    /// The mode with either of its names, in either case.
    pub(crate) fn named(name: &str) -> Result<&'static Self, Error> {
        let is_it = |known: &str| known.eq_ignore_ascii_case(name);
        let by_name = Self::all().find(|mode| is_it(mode.name));
        let by_length =
            || Self::all().find(|mode| mode.name_with_length().as_deref().is_some_and(is_it));
        by_name.or_else(by_length).ok_or_else(|| {
            let names: Vec<&str> = Self::all().map(|mode| mode.name).collect();
            Error::new(format!("unknown mode '{name:.40}'; the modes are {}", names.join(", ")))
        })
    }

    /// What advice in a game of it must take into account.
    pub(crate) fn conditions(&self, hands: Hands) -> Conditions {
        Conditions { aim: self.aim, has_gravity: self.has_gravity, hands }
    }

    /// Whether its players send each other garbage, and so it is never played alone.
    pub(crate) fn is_versus(&self) -> bool {
        self.goal == Goal::Outlast
    }

    /// Whether several can race in it: it has an end, and no garbage between them.
    pub(crate) fn can_be_raced(&self) -> bool {
        self.source == Source::Chosen && !matches!(self.goal, Goal::Endless | Goal::Outlast)
    }

    /// In the order of the menus, each kind with its lengths.
    pub(crate) fn for_races() -> impl Iterator<Item = &'static Self> {
        Self::kinds().filter(|kind| kind.can_be_raced()).flat_map(Self::lengths)
    }

    /// The stat that shows how far a rival has got, if it can be raced.
    pub(crate) fn race_stat(&self) -> Option<StatKind> {
        match self.goal {
            _ if !self.can_be_raced() => None,
            Goal::Dig { .. } => Some(StatKind::GarbageLeft),
            _ if self.is_timed() => Some(StatKind::Lines),
            _ => Some(StatKind::Score),
        }
    }

    /// What wins a round of it between several players.
    pub(crate) fn win_by(&self) -> WinBy {
        match self.goal {
            Goal::Outlast => WinBy::LastStanding,
            _ if self.is_timed() => WinBy::LeastTime,
            Goal::Survive => WinBy::MostPointsUntilAhead,
            _ => WinBy::MostPoints,
        }
    }

    /// `40 lines`, `18 rows` or `endless`. `None` if its kind has only one length.
    pub(crate) fn length_in_words(&self) -> Option<String> {
        let unit = if self.goal.lines().is_some() { "lines" } else { "rows" };
        let length = self.goal.length().map_or("endless".to_owned(), |it| format!("{it} {unit}"));
        (self.lengths().len() > 1).then_some(length)
    }

    /// Whether it is a race to a number of lines.
    pub(crate) fn is_a_sprint(&self) -> bool {
        self.goal.lines().is_some() && self.is_timed()
    }

    /// Whether the best game is the fastest, rather than the one with most points.
    pub(crate) fn is_timed(&self) -> bool {
        self.ranking == Ranking::LeastTime
    }
}

impl Default for &Mode {
    fn default() -> Self {
        Mode::usual()
    }
}

impl PartialEq for Mode {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Mode {}

impl Hash for Mode {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}
