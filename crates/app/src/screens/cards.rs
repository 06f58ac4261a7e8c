//! What the screens of cards have in common.

use super::menu::Row;
use super::services::Services;
use crate::base::words;
use crate::library::Category;
use crate::mode::{Choice, Mode};

pub(super) fn of_mode<Name>(name: Name, mode: &Mode) -> Row<Name> {
    let row = Row::button(name, words::capitalised(mode.kind));
    row.described(mode.description).with_picture(mode.picture)
}

/// The player's best in each of some kinds of game, in words. Empty where there is none yet.
pub(super) fn bests(choices: impl Iterator<Item = Choice>, services: &mut Services) -> Vec<String> {
    let categories: Vec<Category> = choices.map(|choice| Category::of(&choice.plan())).collect();
    let merits = services.library.best_merits(&categories);
    let in_words = |(category, merit): (&Category, Option<u64>)| match merit {
        Some(merit) => format!("best {}", category.mode.ranking.words(merit)),
        None => String::new(),
    };
    categories.iter().zip(merits).map(in_words).collect()
}
