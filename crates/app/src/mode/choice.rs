//! The kind of game that the menus are set to.

use tetris_bot::{Engine, Strength};
use tetris_core::Rules;
use tetris_net::limits::MOST_BOTS;

use super::PlayerPlan;
use super::custom::Custom;
use super::definition::{Mode, Source};
use super::pace::Pace;
use super::plan::{Opponent, Plan};
use super::table::{KIND_COUNT, KINDS};

/// It keeps what the present mode or rules have no use for, so that going back finds it again.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Choice {
    pub(crate) mode: &'static Mode,
    /// Each kind of mode, at the length that was last chosen for it.
    pub(crate) lengths: [&'static Mode; KIND_COUNT],
    pub(crate) rules: &'static Rules,
    /// The starting level for each rule set, in the order of `Rules::ALL`.
    pub(crate) levels: [u32; Rules::ALL.len()],
    pub(crate) custom: Custom,
    pub(crate) bot: Strength,
    /// How many of them, up to `MOST_BOTS`.
    pub(crate) bots: usize,
    /// What versus against bots races in. `None` is a battle.
    pub(crate) race: Option<&'static Mode>,
    pub(crate) bot_pace: Option<Pace>,
    pub(crate) is_between_friends: bool,
    pub(crate) first_to: u32,
}

impl Default for Choice {
    fn default() -> Self {
        let Plan { rules, first_to, .. } = Plan::default();
        let mode = Mode::for_a_newcomer();
        Self {
            mode,
            lengths: KINDS.each_ref().map(|kind| if kind.kind == mode.kind { mode } else { kind }),
            rules,
            levels: std::array::from_fn(|index| Rules::ALL[index].first_level()),
            custom: Custom::default(),
            bot: Opponent::USUAL_STRENGTH,
            bots: 1,
            race: None,
            bot_pace: None,
            is_between_friends: false,
            first_to,
        }
    }
}

impl Choice {
    pub(crate) fn plan(self) -> Plan {
        match self.mode.source {
            Source::Chosen => self.chosen_plan(),
            Source::Daily => Plan { mode: self.mode, ..Plan::default() },
            Source::Custom => self.custom.plan().expect("it was checked when it was read"),
        }
    }

    fn chosen_plan(self) -> Plan {
        let has_bots = self.mode.is_versus() && !self.is_between_friends;
        let mode = self.race.filter(|_| has_bots).unwrap_or(self.mode);
        let is_one_against_one = mode.is_versus() && self.bots == 1;
        let players = if has_bots && !is_one_against_one { 1 + self.bots } else { 0 };
        let rules = if mode.is_versus() { Rules::MODERN } else { self.rules };
        Plan {
            mode,
            players: PlayerPlan::one_each(players),
            rules,
            level: if self.offers_levels() { self.level() } else { rules.first_level() },
            opponent: if self.is_between_friends {
                Opponent::Friend
            } else {
                Opponent::Bot(self.bot)
            },
            first_to: self.first_to,
            bot_pace: self.bot_pace.filter(|_| has_bots && !self.races_hands()),
            ..Plan::default()
        }
    }

    pub(crate) fn offers_levels(self) -> bool {
        (self.offers_rules() || self.races_hands()) && self.rules.has_levels()
    }

    /// Against bots with hands, whose pace is the level's.
    pub(crate) fn races_hands(self) -> bool {
        let is_a_race = self.mode.is_versus() && !self.is_between_friends && self.race.is_some();
        is_a_race && Engine::of(self.rules).has_hands()
    }

    pub(crate) fn offers_rules(self) -> bool {
        !self.mode.is_versus() && self.mode.source == Source::Chosen
    }

    fn rules_index(self) -> usize {
        Rules::ALL.iter().position(|rules| rules.name() == self.rules.name()).unwrap_or(0)
    }

    /// The starting level that was last chosen for its rule set.
    pub(crate) fn level(self) -> u32 {
        self.levels[self.rules_index()]
    }

    /// With the nearest starting level that its rule set has.
    #[must_use]
    pub(crate) fn with_level(mut self, level: u32) -> Self {
        let levels = self.rules.start_levels();
        self.levels[self.rules_index()] = level.clamp(*levels.start(), *levels.end());
        self
    }

    /// The lengths are remembered for the modern rules, so a classic marathon changes none.
    #[must_use]
    pub(crate) fn with_mode(self, mode: &'static Mode) -> Self {
        let remembering = if self.rules == Rules::MODERN { self.with_length(mode) } else { self };
        Self { mode, ..remembering }
    }

    #[must_use]
    pub(crate) fn with_rules(self, rules: &'static Rules) -> Self {
        Self { rules, ..self }
    }

    /// With this as the length of its kind, whichever kind is chosen.
    #[must_use]
    pub(crate) fn with_length(mut self, length: &'static Mode) -> Self {
        for mode in self.lengths.iter_mut().chain([&mut self.mode]) {
            if mode.kind == length.kind {
                *mode = length;
            }
        }
        self
    }

    /// The mode of a kind, at its chosen length.
    pub(crate) fn length_of(self, kind: &'static Mode) -> &'static Mode {
        self.lengths.into_iter().find(|mode| mode.kind == kind.kind).unwrap_or(kind)
    }

    /// With each part that differs between `before` and `after` as `after` has it.
    #[must_use]
    pub(crate) fn with_changes(self, before: Self, after: Self) -> Self {
        fn newest<T: PartialEq>(own: T, before: T, after: T) -> T {
            if before == after { own } else { after }
        }
        let length = |kind| newest(self.lengths[kind], before.lengths[kind], after.lengths[kind]);
        let level = |rules| newest(self.levels[rules], before.levels[rules], after.levels[rules]);
        Self {
            mode: newest(self.mode, before.mode, after.mode),
            lengths: std::array::from_fn(length),
            rules: newest(self.rules, before.rules, after.rules),
            levels: std::array::from_fn(level),
            custom: newest(self.custom, before.custom, after.custom),
            bot: newest(self.bot, before.bot, after.bot),
            bots: newest(self.bots, before.bots, after.bots),
            race: newest(self.race, before.race, after.race),
            bot_pace: newest(self.bot_pace, before.bot_pace, after.bot_pace),
            is_between_friends: newest(
                self.is_between_friends,
                before.is_between_friends,
                after.is_between_friends,
            ),
            first_to: newest(self.first_to, before.first_to, after.first_to),
        }
    }

    /// Set to as much of a plan as the menus can choose.
    #[must_use]
    pub(crate) fn like(mut self, plan: &Plan) -> Self {
        match plan.mode.source {
            Source::Chosen if plan.is_a_match() => self.mode = Mode::versus(),
            Source::Chosen => {
                return self.with_rules(plan.rules).with_mode(plan.mode).with_level(plan.level);
            }
            Source::Daily => return Self { mode: plan.mode, ..self },
            Source::Custom => return Self { mode: Mode::custom(), ..self },
        }
        self.first_to = plan.first_to;
        self.is_between_friends = plan.is_between_friends();
        if let Opponent::Bot(strength) = plan.opponent {
            self.bot = strength;
            self.bots = (plan.teams().len() - 1).clamp(1, MOST_BOTS);
            self.race = Some(plan.mode).filter(|mode| !mode.is_versus());
            self.bot_pace = plan.bot_pace;
        }
        self
    }
}
