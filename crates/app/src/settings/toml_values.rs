//! Reads and writes single values of `settings.toml`.

use tetris_bot::Hands;
use toml_edit::{Array, Value};

use super::bindings::MOST_KEYS;
use super::keymap::Keymap;
use super::table::{DAS, FASTEST_FACTOR, INSTANT, Kind};
use crate::base::Control;

/// Of the file's format.
pub(super) const VERSION: i64 = 1;

pub(super) fn to_toml(kind: Kind, value: u32) -> Value {
    match kind {
        Kind::Time { .. } if value.is_multiple_of(1000) => i64::from(value / 1000).into(),
        Kind::Time { .. } => (f64::from(value) / 1000.0).into(),
        Kind::Factor if value == INSTANT => "instant".into(),
        Kind::Taps if value == DAS => "das".into(),
        Kind::Count { .. } | Kind::Factor | Kind::Taps => i64::from(value).into(),
        Kind::Switch => (value != 0).into(),
        Kind::Choice(names) => names[value as usize].into(),
    }
}

/// A string, a number or a boolean as text, so that each reads the same in quotes or not.
pub(super) fn as_text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.value().clone()),
        Value::Integer(whole) => Some(whole.value().to_string()),
        Value::Float(float) => Some(float.value().to_string()),
        Value::Boolean(switch) => Some(switch.value().to_string()),
        _ => None,
    }
}

/// What a kind takes, in words.
pub(super) fn expected(kind: Kind) -> String {
    match kind {
        Kind::Time { most, .. } => format!("a number of milliseconds from 0 to {most}"),
        Kind::Count { most, .. } => format!("a whole number from 0 to {most}"),
        Kind::Factor => format!("a whole number from 1 to {FASTEST_FACTOR}, or \"instant\""),
        Kind::Taps => {
            let (least, most) = Hands::TAPS_A_SECOND.into_inner();
            format!("a whole number from {least} to {most}, or \"das\"")
        }
        Kind::Switch => "true or false".to_owned(),
        Kind::Choice(names) => format!("\"{}\"", names.join("\" or \"")),
    }
}

pub(super) fn keys_to_toml(keys: &[Control]) -> Value {
    keys.iter().map(Control::to_string).collect::<Array>().into()
}

/// One key or a list of them. An error is the rest of a sentence about the entry.
pub(super) fn keys_from_toml(value: &Value, keymap: Keymap) -> Result<Vec<Control>, String> {
    let noun = keymap.noun();
    let values: Vec<&Value> = match value.as_array() {
        Some(list) => list.iter().collect(),
        None => vec![value],
    };
    let mut keys = Vec::new();
    for value in values {
        let name = as_text(value)
            .ok_or_else(|| format!("takes a {noun}'s name in quotes, or a list of them"))?;
        let key = control_named(&name, keymap)?;
        if !keys.contains(&key) {
            keys.push(key);
        }
        if keys.len() > MOST_KEYS {
            return Err(format!("has more than {MOST_KEYS} {noun}s"));
        }
    }
    Ok(keys)
}

fn control_named(name: &str, keymap: Keymap) -> Result<Control, String> {
    if keymap == Keymap::Gamepad {
        let button = name.trim().parse().map(Control::Button);
        return button.map_err(|_| format!("has an unknown button \"{name:.20}\""));
    }
    name.parse().map(Control::Key).map_err(|unknown| format!("has an {unknown}"))
}
