//! Which key or button does what: the usual keys, and the player's own over them.

use std::collections::HashMap;

use super::choices::Layout;
use super::keymap::Keymap;
use crate::base::{Action, Control, GamepadButton, Key, words};

/// For one binding.
pub(super) const MOST_KEYS: usize = 6;

/// One action of one player: the thing that keys are bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Binding {
    pub(crate) keymap: Keymap,
    pub(crate) action: Action,
}

/// A binding that is not here has its usual keys.
pub(super) type OwnKeys = HashMap<Binding, Vec<Control>>;

impl Binding {
    pub(crate) fn solo(action: Action) -> Self {
        Self { keymap: Keymap::Solo, action }
    }

    pub(super) fn all() -> impl Iterator<Item = Self> {
        let of_keymap =
            |keymap: Keymap| keymap.actions().map(move |action| Self { keymap, action });
        Keymap::ALL.into_iter().flat_map(of_keymap)
    }

    /// `Hold`, or `right player's Hold`.
    pub(crate) fn label(self) -> String {
        match self.keymap {
            Keymap::Solo | Keymap::Gamepad => self.action.label().to_owned(),
            keymap => format!("{}'s {}", keymap.label(), self.action.label()),
        }
    }

    /// As a message about the file names it: `hold`, or `right_player.hold`.
    pub(super) fn name(self) -> String {
        match self.keymap {
            Keymap::Solo => self.action.name().to_owned(),
            keymap => format!("{}.{}", keymap.name(), self.action.name()),
        }
    }
}

/// The binding to which the player has given a key, among those in use with a keymap.
pub(super) fn own_binding_of(own_keys: &OwnKeys, keymap: Keymap, key: Control) -> Option<Binding> {
    let mut own = own_keys.iter().filter(|(binding, _)| binding.keymap.shares_keys_with(keymap));
    own.find(|(_, keys)| keys.contains(&key)).map(|(&binding, _)| binding)
}

/// The keys of every binding, worked out once from the settings.
pub(crate) struct Bindings(Vec<Bound>);

struct Bound {
    binding: Binding,
    keys: Vec<Control>,
    /// Of the first key, ready to show: every view of a game names a dozen.
    name: Option<String>,
}

impl Bindings {
    pub(super) fn new(layout: Layout, own_keys: &OwnKeys) -> Self {
        let keys_of = |binding: Binding| {
            if let Some(own) = own_keys.get(&binding) {
                return own.clone();
            }
            let mut usual = binding.keymap.usual_keys(binding.action, layout);
            usual.retain(|&key| own_binding_of(own_keys, binding.keymap, key).is_none());
            usual
        };
        let bound = |binding: Binding| {
            let keys = keys_of(binding);
            let name = keys.first().map(|key| words::printable(&key.to_string(), 24));
            Bound { binding, keys, name }
        };
        Self(Binding::all().map(bound).collect())
    }

    pub(crate) fn keys(&self, binding: Binding) -> &[Control] {
        self.find(binding).map_or(&[], |bound| &bound.keys)
    }

    /// What a hint calls the binding's first key, if it has one.
    pub(crate) fn first_name(&self, binding: Binding) -> Option<&str> {
        self.find(binding)?.name.as_deref()
    }

    fn find(&self, binding: Binding) -> Option<&Bound> {
        self.0.iter().find(|bound| bound.binding == binding)
    }

    /// The binding that has this very key, among those in use with a keymap.
    pub(super) fn owner(&self, keymap: Keymap, key: Control) -> Option<Binding> {
        let mut in_use = self.0.iter().filter(|it| it.binding.keymap.shares_keys_with(keymap));
        in_use.find(|bound| bound.keys.contains(&key)).map(|bound| bound.binding)
    }

    /// What a key does for a player alone.
    pub(crate) fn alone(&self, key: Key) -> Option<Binding> {
        // However the keys are bound, there is a way out of a game.
        let way_out = (key == Key::Esc).then_some(Binding::solo(Action::Pause));
        self.meaning(Keymap::Solo, key).or(way_out)
    }

    /// What a gamepad's button does.
    pub(crate) fn on_a_gamepad(&self, button: GamepadButton) -> Option<Action> {
        let way_out = (button == GamepadButton::Start).then_some(Action::Pause);
        let binding = self.owner(Keymap::Gamepad, Control::Button(button));
        binding.map(|binding| binding.action).or(way_out)
    }

    /// What a key does between friends.
    pub(crate) fn between_friends(&self, key: Key) -> Option<Binding> {
        let is_shared = |binding: &Binding| binding.action.is_shared_by_friends();
        self.meaning(Keymap::LeftPlayer, key).or_else(|| self.alone(key).filter(is_shared))
    }

    fn meaning(&self, keymap: Keymap, key: Key) -> Option<Binding> {
        let owner = |key: Key| self.owner(keymap, Control::Key(key));
        owner(key).or_else(|| owner(key.latin()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn in_every_layout_no_key_does_two_things_and_every_action_has_one_that_is_no_letter() {
        for layout in [Layout::Arrows, Layout::Wasd, Layout::Vim] {
            let bindings = Bindings::new(layout, &OwnKeys::default());
            for binding in Binding::all() {
                let keys = bindings.keys(binding);
                let is_its_own = |&key| bindings.owner(binding.keymap, key) == Some(binding);
                assert!(keys.iter().all(is_its_own), "{binding:?}");
                let may_have_none = binding.keymap == Keymap::Gamepad
                    && matches!(binding.action, Action::Restart | Action::Mute);
                assert!(!keys.is_empty() || may_have_none, "{binding:?}");
                let has_no_letter =
                    keys.iter().any(|key| !matches!(key, Control::Key(Key::Char('a'..='z'))));
                assert!(has_no_letter || binding.keymap != Keymap::Solo, "{binding:?}");
            }
        }
    }
}
