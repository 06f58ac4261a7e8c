//! The words around a game in play: its heading, its keys and its pad.
//!
//! They seldom change, and making them for every view would slow each key's answer.

use crate::base::{Abilities, Action};
use crate::controls::Players;
use crate::library::fumen::OpenFumen;
use crate::mode::Opponent;
use crate::play::LiveGame;
use crate::screens::hints::{self, GameKeys};
use crate::screens::services::Services;
use crate::screens::start::StartFlags;
use crate::view::{KeyHint, PadButton};

#[derive(Clone)]
pub(super) struct Labels {
    pub(super) heading: String,
    pub(super) hints: Vec<KeyHint>,
    pub(super) first_keys: Vec<KeyHint>,
    pub(super) pad: Vec<PadButton>,
    made_for: LabelInputs,
}

/// All that the labels depend on and that can change during a game.
#[derive(Clone, Copy, PartialEq)]
struct LabelInputs {
    abilities: Abilities,
    settings_revision: u32,
    is_practice: bool,
    steers_used: usize,
}

impl LabelInputs {
    fn of(game: &LiveGame, services: &Services) -> Self {
        Self {
            abilities: services.abilities,
            settings_revision: services.preferences.revision(),
            is_practice: game.recorded().is_practice,
            steers_used: game.scene().round.me().log.stats.steers_used.len(),
        }
    }
}

pub(super) fn game_keys(game: &LiveGame, flags: &StartFlags) -> GameKeys {
    let plan = game.plan();
    let is_steered = flags.demo.is_none();
    GameKeys {
        rules: is_steered.then_some(plan.rules),
        players: Players::of(plan),
        has_aids: plan.mode.has_aids && is_steered,
        has_targets: plan.has_targets(),
    }
}

impl Labels {
    /// `is_first_game` adds the keys beside the well.
    pub(super) fn new(
        game: &LiveGame,
        flags: &StartFlags,
        is_first_game: bool,
        services: &Services,
    ) -> Self {
        let keys = game_keys(game, flags);
        let page = flags.fumen.as_ref().and_then(OpenFumen::place);
        let mut hints = keys.hints(services);
        if page.is_some() {
            hints.insert(0, hints::hint("PageUp/PageDown", "page", None));
        }
        let is_alone = keys.players == Players::One && flags.demo.is_none();
        if is_alone {
            hints.extend(hints::of_action(Action::Restart, "restart", services));
            hints.extend(hints::help(services));
        }
        let mut first_keys = Vec::new();
        if is_alone && is_first_game {
            let used = &game.scene().round.me().log.stats.steers_used;
            first_keys = keys.first_keys(|steer| used.contains(&steer), services);
        }
        let heading = match (flags.demo, page) {
            (Some(strength), _) => format!("Demo: {}", Opponent::Bot(strength).name()),
            (None, Some(page)) => format!("{}, {page}", game.recorded().name()),
            (None, None) => game.recorded().name(),
        };
        let made_for = LabelInputs::of(game, services);
        Self { heading, hints, first_keys, pad: keys.pad(), made_for }
    }

    pub(super) fn is_up_to_date(&self, game: &LiveGame, services: &Services) -> bool {
        self.made_for == LabelInputs::of(game, services)
    }
}
