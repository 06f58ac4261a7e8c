//! What the screens of cards have in common.

use super::menu::{Menu, Row};
use super::services::Services;
use super::start;
use crate::base::words;
use crate::library::Category;
use crate::mode::{Choice, Mode};

/// A card that starts a game of this mode.
pub(super) fn add_mode<'a, S: 'static>(
    menu: &'a mut Menu<S>,
    mode: &'static Mode,
) -> &'a mut Row<S> {
    let row = menu.button(words::capitalised(mode.kind), move |_, services| {
        start::chosen_game(services.choice.with_mode(mode), services)
    });
    row.card(mode.picture, mode.description)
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
