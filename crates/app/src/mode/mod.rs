//! What a game is played for: one table of modes, a game's plan, and its outcome.

mod choice;
mod custom;
mod definition;
mod medals;
mod outcome;
mod pace;
mod plan;
mod ranking;
mod rule_sets;
mod stat_kind;
mod table;

pub(crate) use choice::Choice;
pub(crate) use custom::{Custom, CustomGoal};
pub(crate) use definition::{Mode, Source};
pub(crate) use medals::Medals;
pub(crate) use outcome::{GameResult, Outcome};
pub(crate) use pace::Pace;
pub(crate) use plan::{Opponent, Plan, PlayerPlan};
pub(crate) use ranking::Ranking;
pub(crate) use rule_sets::RuleSet;
pub(crate) use stat_kind::StatKind;
pub(crate) use table::DRILL;
pub(crate) use tetris_net::limits::MOST_WINS;
