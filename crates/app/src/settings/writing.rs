//! Writes `settings.toml`, without losing what people have put in it.

use strum::IntoEnumIterator;
use toml_edit::{DocumentMut, Item, TableLike, Value};

use super::bindings::Binding;
use super::keymap::Keymap;
use super::reading::read;
use super::table::Setting;
use super::texts::TextSetting;
use super::toml_values::{VERSION, expected, keys_from_toml, keys_to_toml, to_toml};
use super::typed::normalized;
use super::values::Settings;
use crate::base::{Control, Error};

const ABOUT_KEYS: &str = "
# Your own keys: a character, F1 to F12, or a name such as Left, Space, Enter, Tab or Shift.
# Two friends have theirs in the tables [left_player] and [right_player].
# The table [gamepad] takes buttons: A, B, X, Y, LB, RB, LT, RT, L3, R3, Select, Start, Up and so on.
# An action listed here loses the layout's keys. These are the keys of \"arrows\":
";

/// The file for someone who has none: every default, explained.
pub(crate) fn template() -> String {
    let defaults = Settings::default();
    let mut text = String::from("# Settings of every frontend. The game keeps your comments.\n");
    text += &format!("version = {VERSION}\n");
    for setting in Setting::iter() {
        let value = to_toml(setting.kind(), defaults.get(setting));
        text += &format!("\n# {}\n# It takes {}.\n", setting.help(), expected(setting.kind()));
        text += &format!("{} = {value}\n", setting.name());
    }
    for setting in TextSetting::iter() {
        text += &format!("\n# {}\n# It takes {}.\n", setting.help(), setting.expected());
        text += &format!("{} = \"\"\n", setting.name());
    }
    text += ABOUT_KEYS;
    let bindings = defaults.bindings();
    for action in Keymap::Solo.actions() {
        let keys = keys_to_toml(bindings.keys(Binding::solo(action)));
        text += &format!("#   {} = {keys}\n", action.name());
    }
    text + "[keys]\n"
}

/// Writes into a file's text only what differs between `old` and `new`, so that what someone else
/// has changed meanwhile stays. It refuses a text with a fault.
pub(crate) fn edit(text: &str, old: &Settings, new: &Settings) -> Result<String, Error> {
    read(text).into_settings()?;
    let mut document: DocumentMut = text.parse().map_err(Error::new)?;
    if spelling(document.as_table(), "version").is_none() {
        document["version"] = toml_edit::value(VERSION);
    }
    for setting in Setting::iter().filter(|&it| new.get(it) != old.get(it)) {
        set(document.as_table_mut(), setting.name(), to_toml(setting.kind(), new.get(setting)));
    }
    for setting in TextSetting::iter().filter(|&it| new.text(it) != old.text(it)) {
        set(document.as_table_mut(), setting.name(), new.text(setting).into());
    }
    let mut loose_comments = String::new();
    for binding in Binding::all().filter(|it| new.own_keys.get(it) != old.own_keys.get(it)) {
        let table = table_of(&mut document, binding.keymap)?;
        match new.own_keys.get(&binding) {
            Some(keys) if lists(table, binding, keys) => {}
            Some(keys) => set(table, binding.action.name(), keys_to_toml(keys)),
            None => loose_comments += &unset(table, binding.action.name()),
        }
    }
    let edited = (document.to_string() + &loose_comments).replace("\r\n", "\n");
    Ok(if text.contains("\r\n") { edited.replace('\n', "\r\n") } else { edited })
}

fn table_of(document: &mut DocumentMut, keymap: Keymap) -> Result<&mut dyn TableLike, Error> {
    let name = spelling(document.as_table(), keymap.name()).unwrap_or(keymap.name().to_owned());
    let table = document.entry(&name).or_insert(toml_edit::table()).as_table_like_mut();
    table.ok_or_else(|| Error::new(format!("{name} is not a table")))
}

/// A name as the file spells it.
fn spelling(table: &dyn TableLike, name: &str) -> Option<String> {
    let wanted = normalized(name);
    table.iter().map(|(key, _)| key).find(|key| normalized(key) == wanted).map(str::to_owned)
}

fn set(table: &mut dyn TableLike, name: &str, mut new: Value) {
    let name = spelling(table, name).unwrap_or(name.to_owned());
    let Some(old) = table.get_mut(&name).and_then(Item::as_value_mut) else {
        table.insert(&name, Item::Value(new));
        return;
    };
    *new.decor_mut() = old.decor().clone();
    *old = new;
}

/// Whether a table already gives a binding these keys, however it spells them.
fn lists(table: &dyn TableLike, binding: Binding, keys: &[Control]) -> bool {
    let listed = || {
        let value = table.get(&spelling(table, binding.action.name())?)?.as_value()?;
        keys_from_toml(value, binding.keymap).ok()
    };
    listed().as_deref() == Some(keys)
}

/// Removes an entry, and gives the comments that stood above and beside it.
fn unset(table: &mut dyn TableLike, name: &str) -> String {
    let Some(name) = spelling(table, name) else { return String::new() };
    let above = table.key(&name).and_then(|key| key.leaf_decor().prefix().cloned());
    let beside = table.remove(&name).and_then(|item| item.as_value()?.decor().suffix().cloned());
    let mut comments = String::new();
    for raw in [above, beside].into_iter().flatten() {
        if let Some(text) = raw.as_str().filter(|text| text.contains('#')) {
            comments += &format!("{}\n", text.trim());
        }
    }
    comments
}
