//! The kind of game that was last chosen in the menus, kept from one launch to the next.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tetris_core::Rules;
use tetris_net::limits::MOST_BOTS;

use super::finished::Library;
use super::format::Format;
use crate::base::Error;
use crate::mode::{Choice, Custom, MOST_WINS, Mode, Opponent, Pace, Plan};

pub(super) const KEY: &str = "choice.json";

#[derive(Serialize, Deserialize)]
struct ChoiceFile {
    mode: String,
    /// The modes whose length is not the usual one of their kind.
    #[serde(default)]
    lengths: Vec<String>,
    rules: String,
    /// Of the chosen rules, above their first.
    levels_up: u32,
    /// The starting level for each rule set, by its name.
    #[serde(default)]
    levels: BTreeMap<String, u32>,
    custom: Option<Custom>,
    bot: u32,
    bots: Option<usize>,
    race: Option<String>,
    bot_pace_tenths: Option<u32>,
    friend: bool,
    first_to: u32,
}

/// The usual one if there is none, or if it cannot be read. The marathon that can be won is only
/// for a newcomer: somebody with games and no choice has been playing the endless one.
pub(crate) fn load(library: &mut Library) -> Choice {
    let storage = &mut library.storage;
    let choice = storage.text(KEY).and_then(|text| storage.unless_faulty(KEY, read(&text)));
    choice.unwrap_or_else(|| match library.has_games() {
        true => Choice::default().with_mode(Plan::default().mode),
        false => Choice::default(),
    })
}

/// Stores only what differs between `before` and `after`, so that another launch's choices stay.
pub(crate) fn store(library: &mut Library, before: Choice, after: Choice) {
    let storage = &mut library.storage;
    let Ok(text) = storage.get(KEY) else { return };
    let Some(text) = text else {
        storage.write(KEY, &text_of(after));
        return;
    };
    let stored = read(&text);
    let choice = stored.as_ref().map_or(after, |stored| stored.with_changes(before, after));
    let may_write = stored.map_or_else(|_| storage.set_aside(KEY), |stored| stored != choice);
    if may_write {
        storage.write(KEY, &text_of(choice));
    }
}

fn text_of(choice: Choice) -> String {
    let lengths = choice.lengths.iter().filter(|mode| mode.name != mode.kind);
    let file = ChoiceFile {
        mode: choice.mode.name.to_owned(),
        lengths: lengths.map(|mode| mode.name.to_owned()).collect(),
        rules: choice.rules.name().to_owned(),
        levels_up: choice.level() - choice.rules.first_level(),
        levels: Rules::ALL.iter().map(|rules| rules.name().to_owned()).zip(choice.levels).collect(),
        custom: Some(choice.custom),
        bot: choice.bot.number(),
        bots: Some(choice.bots),
        race: choice.race.map(|mode| mode.name.to_owned()),
        bot_pace_tenths: choice.bot_pace.map(Pace::tenths),
        friend: choice.is_between_friends,
        first_to: choice.first_to,
    };
    Format::Choice.write(file)
}

pub(super) fn read(text: &str) -> Result<Choice, Error> {
    let file: ChoiceFile = Format::Choice.read(text)?;
    let mut choice = Choice {
        custom: file.custom.unwrap_or_default(),
        bot: Opponent::bot(file.bot)?,
        bots: file.bots.unwrap_or(1).clamp(1, MOST_BOTS),
        race: file.race.as_deref().map(Mode::named).transpose()?.filter(|it| it.can_be_raced()),
        bot_pace: file.bot_pace_tenths.map(Pace::from_tenths).transpose()?,
        is_between_friends: file.friend,
        first_to: file.first_to.clamp(1, MOST_WINS),
        ..Choice::default()
    };
    choice.custom.plan()?;
    for kind in Mode::kinds() {
        choice = choice.with_length(kind);
    }
    for name in &file.lengths {
        choice = choice.with_length(Mode::named(name)?);
    }
    for (name, &level) in &file.levels {
        choice = choice.with_rules(Rules::named(name)?).with_level(level);
    }
    let rules = Rules::named(&file.rules)?;
    let level = file.levels_up.saturating_add(rules.first_level());
    Ok(choice.with_rules(rules).with_level(level).with_mode(Mode::named(&file.mode)?))
}
