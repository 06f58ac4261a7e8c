//! How far the stored games have got towards a mode's medals.

use tiny_sort::stable::sort_by_key;

use super::category::Category;
use super::finished::{Library, ListedGame};
use crate::mode::{Opponent, Outcome, Plan};
use crate::play::RecordedGame;

/// Versus has no merit in its files' names, so only this many of the latest matches are read.
const MOST_MATCHES: usize = 500;

impl Library {
    /// The best merit in a plan's mode and rules, from any level. In versus it is the strength of
    /// the strongest bot that has been beaten.
    pub(crate) fn medal_merit(&mut self, listing: &[ListedGame], plan: &Plan) -> Option<u64> {
        let mut games: Vec<&ListedGame> = listing.iter().collect();
        let wanted = Category::of(plan);
        games.retain(|game| Category { level: wanted.level, ..game.name.category } == wanted);
        if plan.mode.is_versus() {
            let latest = games.iter().rev().take(MOST_MATCHES);
            return latest.filter_map(|game| beaten_bot(&self.storage.game(&game.key)?.game)).max();
        }
        let order = |merit: u64| plan.mode.ranking.order(merit);
        games.retain(|game| game.name.merit.is_some());
        sort_by_key(&mut games, |game| game.name.merit.map(order));
        games.iter().find_map(|game| self.open(game)?.name.merit)
    }
}

/// What [`Library::medal_merit`] becomes once a game that has just been finished is stored.
pub(super) fn merit_with(game: &RecordedGame, before: Option<u64>) -> Option<u64> {
    let mode = game.plan.mode;
    let own = if mode.is_versus() { beaten_bot(game) } else { game.merit() };
    own.into_iter().chain(before).min_by_key(|&merit| mode.ranking.order(merit))
}

/// Only a bot at its own pace counts.
fn beaten_bot(game: &RecordedGame) -> Option<u64> {
    let Opponent::Bot(strength) = game.plan.opponent else { return None };
    let is_fair = !game.is_practice && game.plan.bot_pace.is_none();
    (is_fair && game.result?.outcome == Outcome::Won).then_some(strength.number().into())
}
