//! The daily game: one deal for everybody on each UTC date, and the streak of dates played.

use super::date::{day_number, day_text};
use super::finished::Library;
use super::saves::{self, Save};
use crate::base::{Date, words};
use crate::mode::{GameResult, Outcome, Source};

const DAY: Date = 24 * 60 * 60 * 1000;

/// The date as a number, such as 20261231.
pub(crate) fn seed(date: Date) -> u64 {
    day_number(date)
}

/// Whether the player has a game of that date's deal, finished or saved.
pub(crate) fn has_been_dealt(date: Date, library: &mut Library) -> bool {
    let is_it = |save: &Save| {
        save.game.plan.mode.source == Source::Daily && save.game.plan.seed == seed(date)
    };
    Daily::on(date, library).first_try.is_some() || saves::list(library).iter().any(is_it)
}

/// How the daily stands on one date.
#[derive(Clone, Default)]
pub(crate) struct Daily {
    date: Date,
    /// Of that date's first try, which is the one that is ranked.
    pub(crate) first_try: Option<GameResult>,
    /// The dates in a row whose deal was played to its end, up to this one or the one before.
    pub(crate) streak: u32,
}

impl Daily {
    pub(crate) fn on(date: Date, library: &mut Library) -> Self {
        let mut daily = Self { date, ..Self::default() };
        let mut games = library.listing();
        games.retain(|game| game.name.category.mode.source == Source::Daily);
        let mut played = Vec::new();
        let mut earliest = date.saturating_sub(DAY);
        for listed in games.iter().rev() {
            // A deal cannot be finished before its date, so older files cannot lengthen the streak.
            if listed.name.date + DAY < earliest {
                break;
            }
            let Some(game) = library.storage.game(&listed.key).map(|file| file.game) else {
                continue;
            };
            if game.plan.seed == seed(date) && !game.is_practice {
                daily.first_try = game.result;
            }
            if game.result.is_some_and(|result| result.outcome != Outcome::Ended) {
                played.push(game.plan.seed);
            }
            while earliest >= DAY && played.contains(&seed(earliest)) {
                earliest -= DAY;
            }
        }
        let days_before = (date.saturating_sub(earliest) / DAY).saturating_sub(1);
        daily.streak = days_before as u32 + u32::from(played.contains(&seed(date)));
        daily
    }

    pub(crate) fn streak_in_words(&self) -> String {
        format!("Streak: {}.", words::counted(self.streak.into(), "day"))
    }

    /// To paste into a chat, once it has been played.
    pub(crate) fn result_text(&self) -> Option<String> {
        let GameResult { score, lines, .. } = self.first_try?;
        let (points, lines) =
            (words::counted(score, "point"), words::counted(lines.into(), "line"));
        Some(format!(
            "Tetris daily {}: {points}, {lines}. {}",
            day_text(self.date),
            self.streak_in_words()
        ))
    }
}
