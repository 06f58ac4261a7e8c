//! Reads `settings.toml` as people write it.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use strum::IntoEnumIterator;
use toml_edit::{Document, Item, TableLike};

use super::bindings::{Binding, own_binding_of};
use super::keymap::Keymap;
use super::table::Setting;
use super::texts::TextSetting;
use super::toml_values::{VERSION, as_text, expected, keys_from_toml};
use super::typed::normalized;
use super::values::Settings;
use crate::base::{Control, Error};

const MOST_BYTES: usize = 1_000_000;
/// The most faults, and the most unknown names, to report. Finding the line of each is slow.
const MOST_MESSAGES: usize = 5;

/// What a file gave: every value that was right, and a line about each thing that was not.
#[derive(Default)]
pub(crate) struct Parsed {
    pub(crate) settings: Settings,
    /// While there is one, the file is not written.
    pub(crate) faults: Vec<Error>,
    /// Names that mean nothing to this version: likely typing slips, but kept.
    pub(crate) unknown: Vec<Error>,
}

impl Parsed {
    /// The settings, or the first fault if there is any.
    pub(crate) fn into_settings(self) -> Result<Settings, Error> {
        match self.faults.into_iter().next() {
            Some(fault) => Err(fault),
            None => Ok(self.settings),
        }
    }
}

pub(crate) fn read(text: &str) -> Parsed {
    let mut reader = Reader { text, known: known_names(), parsed: Parsed::default() };
    if text.len() > MOST_BYTES {
        reader.parsed.faults.push(Error::new("it is over the limit of 1 MB"));
        return reader.parsed;
    }
    match Document::parse(text) {
        Ok(document) => reader.top_level(document.as_table()),
        Err(error) => reader.fault(error.span(), error.message().trim_end()),
    }
    reader.parsed
}

/// What can stand at the top level.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum TopLevelName {
    Version,
    Setting(Setting),
    Text(TextSetting),
    Keymap(Keymap),
}

/// By normalized name.
fn known_names() -> HashMap<String, TopLevelName> {
    let settings = Setting::iter().map(|it| (it.name(), TopLevelName::Setting(it)));
    let texts = TextSetting::iter().map(|it| (it.name(), TopLevelName::Text(it)));
    let keymaps = Keymap::ALL.map(|it| (it.name(), TopLevelName::Keymap(it)));
    let all = settings.chain(texts).chain(keymaps).chain([("version", TopLevelName::Version)]);
    all.map(|(name, meaning)| (normalized(name), meaning)).collect()
}

/// Where in the text something stands.
type Span = Option<Range<usize>>;

struct Reader<'a> {
    text: &'a str,
    known: HashMap<String, TopLevelName>,
    parsed: Parsed,
}

impl Reader<'_> {
    fn top_level(&mut self, table: &dyn TableLike) {
        let mut seen = HashSet::new();
        for (name, item) in table.iter() {
            let span = table.key(name).and_then(toml_edit::Key::span);
            match self.known.get(&normalized(name)).copied() {
                None => self.unknown(span, &format!("unknown setting {name:.30} is ignored")),
                Some(known) if !seen.insert(known) => {
                    self.fault(span, &format!("{name} is set twice"));
                }
                Some(TopLevelName::Version) => self.version(item, span),
                Some(TopLevelName::Setting(setting)) => self.setting(setting, name, item, span),
                Some(TopLevelName::Text(setting)) => {
                    match item.as_str().and_then(|it| setting.read(it)) {
                        Some(text) => self.parsed.settings.set_text(setting, &text),
                        None => self.fault(span, &format!("{name} takes {}", setting.expected())),
                    }
                }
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
        match item.as_value().and_then(|value| as_text(value)?.trim().parse::<f64>().ok()) {
            Some(version) if version == VERSION as f64 => {}
            Some(newer @ 2.0..) => {
                self.fault(span, &format!("version {newer} is from a newer game"));
            }
            _ => self.fault(span, &format!("version takes {VERSION}")),
        }
    }

    fn setting(&mut self, setting: Setting, name: &str, item: &Item, span: Span) {
        let kind = setting.kind();
        match item.as_value().and_then(|value| setting.read(&as_text(value)?)) {
            Some(value) => self.parsed.settings.set(setting, value),
            None => {
                let found = item.span().and_then(|span| self.text.get(span)).unwrap_or_default();
                self.fault(span, &format!("{name} takes {}, not {found:.30}", expected(kind)));
            }
        }
    }

    fn keymap(&mut self, keymap: Keymap, table: &dyn TableLike) {
        let actions: HashMap<String, _> =
            keymap.actions().map(|action| (normalized(action.name()), action)).collect();
        for (name, item) in table.iter() {
            let span = table.key(name).and_then(toml_edit::Key::span);
            let normalized_name = normalized(name);
            if let Some(&action) = actions.get(&normalized_name) {
                let binding = Binding { keymap, action };
                match self.keys(binding, item) {
                    Ok(keys) => _ = self.parsed.settings.own_keys.insert(binding, keys),
                    Err(fault) => self.fault(span, &format!("{name} {fault}")),
                }
            } else if let Some(TopLevelName::Setting(_) | TopLevelName::Text(_)) =
                self.known.get(&normalized_name)
            {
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
        let own_keys = &self.parsed.settings.own_keys;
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
        if self.parsed.faults.len() < MOST_MESSAGES {
            self.parsed.faults.push(self.on_line(span, message));
        }
    }

    fn unknown(&mut self, span: Span, message: &str) {
        if self.parsed.unknown.len() < MOST_MESSAGES {
            self.parsed.unknown.push(self.on_line(span, message));
        }
    }

    fn on_line(&self, span: Span, message: &str) -> Error {
        let before = self.text.bytes().take(span.map_or(0, |span| span.start));
        let line = 1 + before.filter(|&byte| byte == b'\n').count();
        Error::new(format!("line {line}: {message}"))
    }
}
