//! A room's format as a plan, and back.

use tetris_core::Rules;
use tetris_net::{Format, Race};

use crate::mode::{Mode, Opponent, Plan};

pub(crate) fn race_of(mode: &Mode, rules: &Rules, level: u32) -> Race {
    let levels = rules.start_levels();
    Race {
        mode: mode.name.to_owned(),
        rules: rules.name().to_owned(),
        level: level.clamp(*levels.start(), *levels.end()),
        level_rises: mode.level_rises,
        goal: mode.goal,
        win_by: mode.win_by(),
    }
}

/// With no seed and no players. `None` for a race in a mode that this version does not have.
pub(crate) fn plan_of(format: &Format) -> Option<Plan> {
    let (opponent, first_to) = (Opponent::Online, format.first_to);
    let battle = Plan { mode: Mode::versus(), opponent, first_to, ..Plan::default() };
    let Some(race) = format.race() else { return Some(battle) };
    let (mode, rules) = (Mode::named(&race.mode).ok()?, Rules::named(&race.rules).ok()?);
    let is_known = *race == race_of(mode, rules, race.level);
    is_known.then_some(Plan { mode, rules, level: race.level, ..battle })
}
