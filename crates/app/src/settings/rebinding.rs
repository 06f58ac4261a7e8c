//! Changing keys, and saying what a change did to the others.

use super::bindings::{Binding, MOST_KEYS, own_binding_of};
use super::keymap::Keymap;
use super::values::Settings;
use crate::base::Control;

#[derive(Clone, Copy)]
pub(crate) enum Rebinding {
    Add(Control),
    Remove(Control),
}

/// Gives a key to a binding or takes it away, and says what happened.
pub(crate) fn rebind(settings: &mut Settings, binding: Binding, change: Rebinding) -> String {
    let label = binding.label();
    let key = match change {
        Rebinding::Add(key) => key,
        Rebinding::Remove(key) => {
            return format!("{key} is no longer {label}.{}", take_away(settings, binding, key));
        }
    };
    let bindings = settings.bindings();
    let owner = bindings.owner(binding.keymap, key);
    let mut keys = bindings.keys(binding).to_vec();
    if owner != Some(binding) {
        if keys.len() >= MOST_KEYS {
            let noun = binding.keymap.noun();
            return format!("{label} already has {MOST_KEYS} {noun}s. Take one away first.");
        }
        keys.insert(0, key);
        settings.own_keys.insert(binding, keys);
    }
    match owner.filter(|&owner| owner != binding) {
        Some(old) => match take_away(settings, old, key).as_str() {
            "" => format!("{key} was {}; it is now {label}.", old.label()),
            warning => format!("{key} is now {label}.{warning}"),
        },
        None => format!("{key} is now {label}."),
    }
}

/// Gives a sentence to add if that was the binding's last key.
fn take_away(settings: &mut Settings, binding: Binding, key: Control) -> String {
    let mut keys = settings.bindings().keys(binding).to_vec();
    keys.retain(|&other| other != key);
    let warning = format!(" {} has no {} left.", binding.label(), binding.keymap.noun());
    let warning = if keys.is_empty() { warning } else { String::new() };
    settings.own_keys.insert(binding, keys);
    warning
}

/// A usual key of one binding that the player has given to another.
struct Conflict {
    key: Control,
    loser: Binding,
    owner: Binding,
}

fn conflicts(settings: &Settings) -> Vec<Conflict> {
    let mut conflicts = Vec::new();
    for loser in Binding::all().filter(|binding| !settings.own_keys.contains_key(binding)) {
        for key in loser.keymap.usual_keys(loser.action, settings.layout()) {
            if let Some(owner) = own_binding_of(&settings.own_keys, loser.keymap, key) {
                conflicts.push(Conflict { key, loser, owner });
            }
        }
    }
    conflicts
}

/// Names the conflicts between the layout and the player's own keys, if there are any.
pub(crate) fn describe_conflicts(settings: &Settings) -> Option<String> {
    let sentence = |Conflict { key, loser, owner }: Conflict| {
        format!("{key} stays {}, not {}.", owner.label(), loser.label())
    };
    let of_keys = conflicts(settings).into_iter().filter(|it| it.loser.keymap != Keymap::Gamepad);
    let sentences: Vec<String> = of_keys.map(sentence).collect();
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

/// Names an action that such conflicts have left with no key.
pub(crate) fn describe_unbound(settings: &Settings) -> Option<String> {
    let bindings = settings.bindings();
    let mut conflicts = conflicts(settings).into_iter();
    let Conflict { key, loser, owner } = conflicts.find(|it| bindings.keys(it.loser).is_empty())?;
    let noun = loser.keymap.noun();
    Some(format!("{} has no {noun} left, since {} has {key}", loser.name(), owner.name()))
}
