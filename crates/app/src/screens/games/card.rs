//! One game as the menus show it: its picture, the player's best and the next medal.

use crate::base::words;
use crate::library::daily::Daily;
use crate::library::{Category, ListedGame};
use crate::mode::{Choice, Medals, Source};
use crate::screens::menu::Row;
use crate::screens::screen::Transition;
use crate::screens::services::Services;
use crate::screens::share;
use crate::view::{Picture, Preview, RowKind, Tone};

#[derive(Clone)]
pub(in crate::screens) struct Card {
    pub(super) choice: Choice,
    pub(super) name: String,
    pub(super) picture: &'static [&'static str],
    pub(super) description: &'static str,
    /// From its starting level.
    pub(super) best: Option<u64>,
    /// From any.
    pub(super) medal_merit: Option<u64>,
    pub(super) daily: Option<Daily>,
}

impl Card {
    pub(in crate::screens) fn new(choice: Choice, services: &mut Services) -> Self {
        Self::among(&services.library.listing(), choice, services)
    }

    /// Listing thousands of games is slow, so the cards of one screen share a listing.
    pub(super) fn among(listing: &[ListedGame], choice: Choice, services: &mut Services) -> Self {
        let (plan, date) = (choice.plan(), services.date());
        let library = &mut services.library;
        Self {
            choice,
            name: words::capitalised(choice.mode.kind),
            picture: choice.mode.picture,
            description: choice.mode.description,
            best: library.best_merit(listing, Category::of(&plan)),
            medal_merit: library.medal_merit(listing, &plan),
            daily: (plan.mode.source == Source::Daily).then(|| Daily::on(date, library)),
        }
    }

    fn medals(&self) -> Option<Medals> {
        let plan = self.choice.plan();
        Medals::of(plan.mode, plan.rules)
    }

    /// `best 1:32.500`, or nothing.
    pub(super) fn best_in_words(&self) -> String {
        let words = |merit| format!("best {}", self.choice.plan().mode.ranking.words(merit));
        self.best.map(words).unwrap_or_default()
    }

    /// The medal that the player has and the next one, and a daily's streak.
    pub(in crate::screens) fn notes(&self) -> Vec<(String, Tone)> {
        let mut notes = Vec::new();
        if let Some(medals) = self.medals() {
            let highest = medals.highest(self.medal_merit);
            notes.extend(highest.map(|name| (format!("{name} medal."), Tone::Good)));
            notes.push((medals.next_in_words(self.medal_merit), Tone::Plain));
        }
        notes.extend(self.daily.as_ref().map(|daily| (daily.streak_in_words(), Tone::Plain)));
        notes
    }

    /// Makes a row the way to this game.
    pub(super) fn show_on<'a>(&self, row: &'a mut Row) -> &'a mut Row {
        row.card(self.picture, self.description)
            .with_notes(self.notes())
            .with_value(self.best_in_words())
            .of_kind(RowKind::Submenu)
    }

    /// With all of its medals.
    pub(in crate::screens) fn preview(&self) -> Preview {
        Preview {
            title: self.name.clone(),
            picture: Some(Picture::of(self.picture)),
            description: self.description.to_owned(),
            notes: self.medals().map(|it| medal_ladder(it, self.medal_merit)).unwrap_or_default(),
        }
    }
}

/// Those that are earned stand out, and so does the next.
fn medal_ladder(medals: Medals, best: Option<u64>) -> Vec<(String, Tone)> {
    let earned = medals.earned(best);
    let line = |(index, (name, need)): (usize, (&str, String))| match index {
        _ if index < earned => (format!("{name}: {need} (earned)"), Tone::Good),
        _ if index == earned => (format!("{name}: {need}"), Tone::Plain),
        _ => (format!("{name}: {need}"), Tone::Quiet),
    };
    medals.list().enumerate().map(line).collect()
}

pub(in crate::screens) fn copy_daily_result(services: &mut Services) -> Transition {
    match Daily::on(services.date(), &mut services.library).result_text() {
        Some(text) => {
            share::show_copied("Today's result", &text, "Paste it into a chat.", services)
        }
        None => Transition::Stay,
    }
}
