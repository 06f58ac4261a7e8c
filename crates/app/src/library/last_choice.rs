//! The kind of game that was last chosen in the menus, kept from one launch to the next.

use serde::{Deserialize, Serialize};
use tetris_core::Rules;
use tetris_net::limits::MOST_BOTS;

use super::finished::Library;
use super::format::Format;
use crate::base::Error;
use crate::mode::{Choice, MOST_WINS, Mode, Opponent, Pace};

pub(super) const KEY: &str = "choice.json";

#[derive(Serialize, Deserialize)]
struct ChoiceFile {
    mode: String,
    /// The modes whose length is not the usual one of their kind.
    #[serde(default)]
    lengths: Vec<String>,
    rules: String,
    levels_up: u32,
    bot: u32,
    bots: Option<usize>,
    race: Option<String>,
    bot_pace_tenths: Option<u32>,
    friend: bool,
    first_to: u32,
}

/// The usual one if there is none, or if it cannot be read.
pub(crate) fn load(library: &mut Library) -> Choice {
    let storage = &mut library.storage;
    let choice = storage.text(KEY).and_then(|text| storage.unless_faulty(KEY, read(&text)));
    choice.unwrap_or_default()
}

/// Stores only what differs between `before` and `after`, so that another launch's choices stay.
pub(crate) fn store(library: &mut Library, before: Choice, after: Choice) {
    let storage = &mut library.storage;
    let Ok(text) = storage.get(KEY) else { return };
    let stored = text.map_or(Ok(Choice::default()), |text| read(&text));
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
        levels_up: choice.levels_up,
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
        rules: Rules::named(&file.rules)?,
        levels_up: file.levels_up.min(Rules::HIGHEST_START - 1),
        bot: Opponent::bot(file.bot)?,
        bots: file.bots.unwrap_or(1).clamp(1, MOST_BOTS),
        race: file.race.as_deref().map(Mode::named).transpose()?.filter(|it| it.can_be_raced()),
        bot_pace: file.bot_pace_tenths.map(Pace::from_tenths).transpose()?,
        is_between_friends: file.friend,
        first_to: file.first_to.clamp(1, MOST_WINS),
        ..Choice::default()
    };
    for name in &file.lengths {
        choice = choice.with_length(Mode::named(name)?);
    }
    Ok(choice.with_mode(Mode::named(&file.mode)?))
}
