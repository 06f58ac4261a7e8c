//! The games that are ranked against each other.

use crate::mode::{Mode, Plan, Ranking};

/// A mode, a rule set and a starting level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Category {
    pub(crate) mode: &'static Mode,
    pub(crate) rules: &'static str,
    pub(super) revision: u32,
    pub(crate) level: u32,
}

impl Category {
    pub(crate) fn of(plan: &Plan) -> Self {
        Self {
            mode: plan.mode,
            rules: plan.rules.name(),
            revision: plan.rules.revision(),
            level: plan.level,
        }
    }

    /// The category whose history it is shown in. The menus choose no level for a match, so all
    /// matches share one, as all custom games do.
    pub(crate) fn of_history(self) -> Self {
        if self.mode.ranking == Ranking::Unranked { Self { level: 0, ..self } } else { self }
    }
}
