//! The key hints and the pad buttons that screens share.

use tetris_bot::Engine;
use tetris_core::{Rules, Steer};

use super::services::Services;
use crate::base::{Action, Control, GamepadButton, Key, words};
use crate::controls::{HELP_BUTTON, HELP_KEY, Players, STATS_KEY, Scheme, buttons_for};
use crate::settings::{Binding, Keymap};
use crate::view::{Aim, KeyHint, PadButton, Target};

/// After "move", the most useful first.
const STEERS: [(Steer, &str); 6] = [
    (Steer::Clockwise, "rotate"),
    (Steer::HardDrop, "drop"),
    (Steer::Hold, "hold"),
    (Steer::SoftDrop, "soft drop"),
    (Steer::Anticlockwise, "rotate left"),
    (Steer::HalfTurn, "rotate 180"),
];
/// So many steers come before the keys that are not steers.
const MAIN_STEERS: usize = 4;
const LONGEST_NAME: usize = 24;

/// `keys` must be printable.
pub(super) fn hint(keys: impl ToString, label: &'static str, target: Option<Target>) -> KeyHint {
    KeyHint { keys: keys.to_string(), label, target }
}

/// A key that no setting changes, or while a gamepad is in use, the button that stands in for it.
fn fixed_control(key: Key, scheme: Scheme, services: &Services) -> Control {
    let button = buttons_for(key, scheme).next().filter(|_| services.abilities.gamepads.is_in_use);
    button.map_or(Control::Key(key), Control::Button)
}

pub(super) fn of_menu_key(key: Key, label: &'static str, services: &Services) -> KeyHint {
    hint(fixed_control(key, Scheme::Menu(Players::One), services), label, None)
}

pub(super) fn choose() -> KeyHint {
    hint("Up/Down", "choose", None)
}

pub(super) fn select(services: &Services) -> KeyHint {
    of_menu_key(Key::Enter, "select", services)
}

pub(super) fn left_right(label: &'static str) -> KeyHint {
    hint("Left/Right", label, None)
}

/// For a watcher. It is a button too.
pub(super) fn next_well(services: &Services) -> KeyHint {
    hint("Left/Right", "next well", Some(services.target(Aim::Key(Key::Right))))
}

/// `None` if the player has given its key or button to something else.
pub(super) fn help(services: &Services) -> Option<KeyHint> {
    let bindings = services.bindings();
    if services.abilities.gamepads.is_in_use {
        bindings.on_a_gamepad(HELP_BUTTON).is_none().then(|| hint(HELP_BUTTON, "help", None))
    } else {
        bindings.alone(HELP_KEY).is_none().then(|| hint(HELP_KEY, "help", None))
    }
}

/// The same in a menu, where it is a button too.
pub(super) fn help_button(services: &Services) -> Option<KeyHint> {
    Some(KeyHint { target: Some(services.target(Aim::Key(HELP_KEY))), ..help(services)? })
}

/// `None` if the player has given its key to something else, or uses a gamepad.
pub(super) fn stats(services: &Services) -> Option<KeyHint> {
    let works =
        services.bindings().alone(STATS_KEY).is_none() && !services.abilities.gamepads.is_in_use;
    works.then(|| hint(STATS_KEY, "stats", None))
}

pub(super) fn escape(label: &'static str, services: &Services) -> KeyHint {
    escape_from(Scheme::Menu(Players::One), label, services)
}

pub(super) fn escape_from(scheme: Scheme, label: &'static str, services: &Services) -> KeyHint {
    button(Key::Esc, scheme, label, services)
}

/// A key that no setting changes, which is a button too.
pub(super) fn button(
    key: Key,
    scheme: Scheme,
    label: &'static str,
    services: &Services,
) -> KeyHint {
    hint(fixed_control(key, scheme, services), label, Some(services.target(Aim::Key(key))))
}

/// Choose and select, and then some more.
pub(super) fn of_menu_with(
    more: impl IntoIterator<Item = KeyHint>,
    services: &Services,
) -> Vec<KeyHint> {
    [choose(), select(services)].into_iter().chain(more).collect()
}

/// What a menu has unless it says otherwise.
pub(super) fn of_menu(has_arrows: bool, services: &Services) -> Vec<KeyHint> {
    let change = has_arrows.then(|| left_right("change"));
    of_menu_with(change.into_iter().chain([escape("back", services)]), services)
}

/// The keymap of a player alone.
pub(super) fn keymap_in_use(services: &Services) -> Keymap {
    if services.abilities.gamepads.is_in_use { Keymap::Gamepad } else { Keymap::Solo }
}

/// All that the player can press for something: `Up, X`.
pub(super) fn control_names(binding: Binding, services: &Services) -> String {
    let controls = services.bindings().keys(binding);
    let names: Vec<String> = controls.iter().map(Control::to_string).collect();
    if names.is_empty() { "none".to_owned() } else { words::printable(&names.join(", "), 48) }
}

fn first_key(binding: Binding, services: &Services) -> Option<&str> {
    services.bindings().first_name(binding)
}

/// For an action that has a key, or a button if a gamepad is in use.
pub(super) fn of_action(
    action: Action,
    label: &'static str,
    services: &Services,
) -> Option<KeyHint> {
    let binding = Binding { keymap: keymap_in_use(services), action };
    Some(hint(first_key(binding, services)?, label, None))
}

/// What a game takes, besides its pause.
pub(super) struct GameKeys {
    /// `None` for a game that nobody steers.
    pub(super) rules: Option<&'static Rules>,
    pub(super) players: Players,
    /// Undo and hints.
    pub(super) has_aids: bool,
    /// A choice of whom to attack.
    pub(super) has_targets: bool,
}

impl GameKeys {
    /// Only the steers of one player.
    pub(super) const fn steering(rules: &'static Rules) -> Self {
        Self { rules: Some(rules), players: Players::One, has_aids: false, has_targets: false }
    }

    pub(super) fn hints(&self, services: &Services) -> Vec<KeyHint> {
        self.hints_with_pause_as("pause", services)
    }

    pub(super) fn hints_with_pause_as(
        &self,
        label: &'static str,
        services: &Services,
    ) -> Vec<KeyHint> {
        let relabel = |(action, hint)| match action {
            Action::Pause => KeyHint { label, ..hint },
            _ => hint,
        };
        self.hints_by_action(services).into_iter().map(relabel).collect()
    }

    /// The most useful first. Left stands for both ways to move.
    pub(super) fn hints_by_action(&self, services: &Services) -> Vec<(Action, KeyHint)> {
        let mut hints = Vec::new();
        if self.rules.is_some() {
            let hint = self.steer_hint(&[Steer::Left, Steer::Right], "move", services);
            hints.extend(hint.map(|hint| (Action::Steer(Steer::Left), hint)));
        }
        for (steer, label) in self.steers() {
            let hint = self.steer_hint(&[steer], label, services);
            hints.extend(hint.map(|hint| (Action::Steer(steer), hint)));
        }
        let lesser_steers = hints.split_off(hints.len().min(MAIN_STEERS));
        hints.push((Action::Pause, self.pause_hint(services)));
        for (action, label) in self.aids() {
            hints.extend(of_action(action, label, services).map(|hint| (action, hint)));
        }
        hints.extend(lesser_steers);
        hints
    }

    /// The few that matter to a newcomer, less those that have been used.
    pub(super) fn first_keys(
        &self,
        is_used: impl Fn(Steer) -> bool,
        services: &Services,
    ) -> Vec<KeyHint> {
        let mut hints = Vec::new();
        if !is_used(Steer::Left) && !is_used(Steer::Right) {
            hints.extend(self.steer_hint(&[Steer::Left, Steer::Right], "move", services));
        }
        for (steer, label) in self.steers().take(MAIN_STEERS - 1) {
            if !is_used(steer) && steer != Steer::Anticlockwise {
                hints.extend(self.steer_hint(&[steer], label, services));
            }
        }
        hints
    }

    pub(super) fn pad(&self) -> Vec<PadButton> {
        let mut actions = vec![Action::Pause];
        if self.rules.is_some() {
            actions.extend([Action::Steer(Steer::Left), Action::Steer(Steer::Right)]);
        }
        actions.extend(self.steers().map(|(steer, _)| Action::Steer(steer)));
        actions.extend(self.aids().map(|(action, _)| action));
        actions.into_iter().map(|action| PadButton { action, label: action.label() }).collect()
    }

    fn steers(&self) -> impl Iterator<Item = (Steer, &'static str)> {
        let is_allowed = |steer: Steer| self.rules.is_some_and(|rules| rules.allows(steer));
        STEERS.into_iter().filter(move |&(steer, _)| is_allowed(steer))
    }

    fn aids(&self) -> impl Iterator<Item = (Action, &'static str)> {
        let mut aids = Vec::new();
        if self.has_aids {
            aids.push((Action::Undo, "undo"));
        }
        if self.has_aids && self.rules.is_some_and(|rules| Engine::of(rules).advises()) {
            aids.push((Action::Hint, "hint"));
        }
        if self.has_targets {
            aids.push((Action::Target, "target"));
        }
        aids.into_iter()
    }

    /// Those of the players, from the left. Friends' stay as they are, whoever pressed last.
    fn keymaps(&self, services: &Services) -> &'static [Keymap] {
        let gamepads = services.abilities.gamepads;
        match (self.players, gamepads.plays_left, gamepads.plays_right) {
            (Players::One, ..) if gamepads.is_in_use => &[Keymap::Gamepad],
            (Players::One, ..) => &[Keymap::Solo],
            (Players::Friends, true, true) => &[Keymap::Gamepad],
            (Players::Friends, true, false) => &[Keymap::Gamepad, Keymap::RightPlayer],
            (Players::Friends, false, true) => &[Keymap::LeftPlayer, Keymap::Gamepad],
            (Players::Friends, false, false) => &[Keymap::LeftPlayer, Keymap::RightPlayer],
        }
    }

    fn pause_hint(&self, services: &Services) -> KeyHint {
        let (keymap, way_out) = match self.keymaps(services) {
            [Keymap::Gamepad] => (Keymap::Gamepad, Control::Button(GamepadButton::Start)),
            _ => (Keymap::Solo, Control::Key(Key::Esc)),
        };
        match first_key(Binding { keymap, action: Action::Pause }, services) {
            Some(name) => hint(name, "pause", None),
            None => hint(way_out, "pause", None),
        }
    }

    /// `Left/Right` for one player, and `A/D | Left/Right` for two.
    fn steer_hint(
        &self,
        steers: &[Steer],
        label: &'static str,
        services: &Services,
    ) -> Option<KeyHint> {
        let mut keys = String::with_capacity(LONGEST_NAME);
        for &keymap in self.keymaps(services) {
            let mut separator = if keys.is_empty() { "" } else { " | " };
            for &steer in steers {
                keys += separator;
                keys += first_key(Binding { keymap, action: Action::Steer(steer) }, services)?;
                separator = "/";
            }
        }
        if keys.len() > LONGEST_NAME {
            keys = words::printable(&keys, LONGEST_NAME);
        }
        Some(KeyHint { keys, label, target: None })
    }
}
