//! Reads `settings.toml` as people write it.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use toml_edit::{Document, Item, TableLike};

use super::bindings::{Binding, own_binding_of};
use super::keymap::Keymap;
use super::table::{SPECS, Setting};
use super::texts::TextSetting;
use super::toml_values::{VERSION, expected, from_toml, keys_from_toml, number, plain};
use super::values::Settings;
use crate::base::{Control, Error};

const MOST_BYTES: usize = 1_000_000;
/// Of each sort. It is enough to act on, and counting lines for each of thousands would be slow.
const MOST_MESSAGES: usize = 5;

/// What a file gave: every value that was right, and a line about each thing that was not.
#[derive(Default)]
pub(crate) struct Reading {
    pub(crate) settings: Settings,
    /// While there is one, the file is not written.
    pub(crate) faults: Vec<Error>,
    /// Names that mean nothing to this version: likely typing slips, but kept.
    pub(crate) unknown: Vec<Error>,
}

impl Reading {
    pub(crate) fn faultless(self) -> Result<Settings, Error> {
        match self.faults.into_iter().next() {
            Some(fault) => Err(fault),
            None => Ok(self.settings),
        }
    }
}

pub(crate) fn read(text: &str) -> Reading {
    let mut reader = Reader { text, known: known_names(), reading: Reading::default() };
    if text.len() > MOST_BYTES {
        reader.reading.faults.push(Error::new("it is over the limit of 1 MB"));
        return reader.reading;
    }
    match Document::parse(text) {
        Ok(document) => reader.top_level(document.as_table()),
        Err(error) => reader.fault(error.span(), error.message().trim_end()),
    }
    reader.reading
}

/// What can stand at the top level.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum TopLevelName {
    Version,
    Setting(Setting),
    Text(TextSetting),
    Keymap(Keymap),
}

/// By plain name.
fn known_names() -> HashMap<String, TopLevelName> {
    let mut known = HashMap::from([("version".to_owned(), TopLevelName::Version)]);
    known.extend(SPECS.iter().map(|spec| (plain(spec.name), TopLevelName::Setting(spec.setting))));
    known.extend(TextSetting::ALL.map(|setting| (plain(setting.name()), TopLevelName::Text(setting))));
    known.extend(Keymap::ALL.map(|keymap| (plain(keymap.name()), TopLevelName::Keymap(keymap))));
    known
}

/// Where in the text something stands.
type Span = Option<Range<usize>>;

struct Reader<'a> {
    text: &'a str,
    known: HashMap<String, TopLevelName>,
    reading: Reading,
}

impl Reader<'_> {
    fn top_level(&mut self, table: &dyn TableLike) {
        let mut seen = HashSet::new();
        for (name, item) in table.iter() {
            let span = table.key(name).and_then(toml_edit::Key::span);
            match self.known.get(&plain(name)).copied() {
                None => self.unknown(span, &format!("unknown setting {name:.30} is ignored")),
                Some(known) if !seen.insert(known) => {
                    self.fault(span, &format!("{name} is set twice"));
                }
                Some(TopLevelName::Version) => self.version(item, span),
                Some(TopLevelName::Setting(setting)) => self.setting(setting, name, item, span),
                Some(TopLevelName::Text(setting)) => match item.as_str().and_then(|it| setting.read(it)) {
                    Some(text) => self.reading.settings.set_text(setting, &text),
                    None => self.fault(span, &format!("{name} takes {}", setting.expected())),
                },
                Some(TopLevelName::Keymap(keymap)) => match item.as_table_like() {
                    Some(table) => self.keymap(keymap, table),
                    None => {
                        let name = keymap.name();
                        let fault =
                            format!("{name} is a table: write [{name}] on a line of its own");
                        self.fault(span, &fault);
                    }
                },
            }
        }
    }

    fn version(&mut self, item: &Item, span: Span) {
        match item.as_value().and_then(number) {
            Some(version) if version == VERSION as f64 => {}
            Some(newer @ 2.0..) => {
                self.fault(span, &format!("version {newer} is from a newer game"));
            }
            _ => self.fault(span, &format!("version takes {VERSION}")),
        }
    }

    fn setting(&mut self, setting: Setting, name: &str, item: &Item, span: Span) {
        let kind = setting.spec().kind;
        match item.as_value().and_then(|value| from_toml(kind, value)) {
            Some(value) => self.reading.settings.set(setting, value),
            None => {
                let found = item.span().and_then(|span| self.text.get(span)).unwrap_or_default();
                self.fault(span, &format!("{name} takes {}, not {found:.30}", expected(kind)));
            }
        }
    }

    fn keymap(&mut self, keymap: Keymap, table: &dyn TableLike) {
        let actions: HashMap<String, _> =
            keymap.actions().map(|action| (plain(action.name()), action)).collect();
        for (name, item) in table.iter() {
            let span = table.key(name).and_then(toml_edit::Key::span);
            let plain_name = plain(name);
            if let Some(&action) = actions.get(&plain_name) {
                let binding = Binding { keymap, action };
                match self.keys(binding, item) {
                    Ok(keys) => _ = self.reading.settings.own_keys.insert(binding, keys),
                    Err(fault) => self.fault(span, &format!("{name} {fault}")),
                }
            } else if let Some(TopLevelName::Setting(_) | TopLevelName::Text(_)) = self.known.get(&plain_name) {
                self.fault(span, &format!("{name} belongs above [{}]", keymap.name()));
            } else {
                self.unknown(span, &format!("unknown action {name:.30} is ignored"));
            }
        }
    }

    /// An error is the rest of a sentence about the entry.
    fn keys(&self, binding: Binding, item: &Item) -> Result<Vec<Control>, String> {
        let noun = binding.keymap.noun();
        let value = item.as_value().ok_or_else(|| format!("takes a list of {noun}s"))?;
        let keys = keys_from_toml(value, binding.keymap)?;
        let own_keys = &self.reading.settings.own_keys;
        if own_keys.contains_key(&binding) {
            return Err("is set twice".to_owned());
        }
        for &key in &keys {
            if let Some(owner) = own_binding_of(own_keys, binding.keymap, key) {
                return Err(format!("has the {noun} {key}, and so has {}", owner.name()));
            }
        }
        Ok(keys)
    }

    fn fault(&mut self, span: Span, message: &str) {
        if self.reading.faults.len() < MOST_MESSAGES {
            self.reading.faults.push(self.on_line(span, message));
        }
    }

    fn unknown(&mut self, span: Span, message: &str) {
        if self.reading.unknown.len() < MOST_MESSAGES {
            self.reading.unknown.push(self.on_line(span, message));
        }
    }

    fn on_line(&self, span: Span, message: &str) -> Error {
        let before = self.text.bytes().take(span.map_or(0, |span| span.start));
        let line = 1 + before.filter(|&byte| byte == b'\n').count();
        Error::new(format!("line {line}: {message}"))
    }
}
