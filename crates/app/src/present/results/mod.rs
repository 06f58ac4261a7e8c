//! A finished game in a few words and one number.

pub(crate) mod details;
mod places;
pub(crate) mod rates;

pub(crate) use self::places::Places;

use super::captions::player_name;
use crate::base::{MILLISECOND, words};
use crate::library::{Standing, StoredResult};
use crate::mode::{Medals, Opponent, Outcome, Ranking};
use crate::play::{FinishedGame, ME, RIVAL};
use crate::view::{Part, Tone};

/// Of a player's name, so that two fit beside a well.
const NAME_WIDTH: usize = 10;
/// With the menu, so many fill a panel. The stats have the rest.
const MOST_PLACES: usize = 6;

/// A table that is only there to be read.
#[derive(Clone)]
pub(crate) struct TextTable {
    pub(crate) header: Vec<String>,
    pub(crate) rows: Vec<Vec<String>>,
}

pub(crate) fn title(game: &FinishedGame) -> String {
    let scene = game.scene();
    let title = match game.result.outcome {
        Outcome::Lost if Places::suit(scene.plan) => {
            let places = places(game);
            return format!("{} of {}", words::ordinal(places.mine()), places.count());
        }
        Outcome::ToppedOut => "Game over",
        Outcome::Completed if scene.plan.mode.goal.time_limit().is_some() => "Time is up",
        Outcome::Completed if scene.plan.mode.ranking == Ranking::MostPoints => "You win",
        Outcome::Completed => "Finished",
        Outcome::Ended => "Game ended",
        Outcome::Won if scene.plan.is_between_friends() => "Left player wins",
        Outcome::Lost if scene.plan.is_between_friends() => "Right player wins",
        Outcome::Won => "You win",
        Outcome::Lost => return format!("{} wins", player_name(&scene, RIVAL)),
    };
    title.to_owned()
}

fn places(game: &FinishedGame) -> Places {
    Places::of(&game.recorded, game.scene().round, &game.scene().stats())
}

/// What a stored game counts for, and how far it is from the best before it.
pub(crate) fn standing(game: &FinishedGame, stored: &StoredResult) -> Option<(String, Tone)> {
    let gap = gap(game, stored);
    let quiet = |text: &str| Some((text.to_owned(), Tone::Quiet));
    match (stored.standing, gap) {
        (Standing::NewBest, Some(gap)) => Some((format!("New best! {gap} better."), Tone::Good)),
        (Standing::NewBest, None) => Some(("New best!".to_owned(), Tone::Good)),
        (Standing::Ranked(_), _) if game.result.lines == 0 => None,
        (Standing::Ranked(place), gap) => {
            let distance = match gap {
                Some(gap) => format!("{gap} from your best."),
                None if stored.old_best.is_some() => "Level with your best.".to_owned(),
                None => return None,
            };
            Some(match place {
                Some(place) => {
                    (format!("{} place! {distance}", words::ordinal(place as u32)), Tone::Good)
                }
                None => (distance, Tone::Plain),
            })
        }
        (Standing::Unranked, _) => None,
        _ if game.recorded.plan.is_a_match() => None,
        (Standing::Practice, _) => quiet("Practice: not ranked"),
        (Standing::NotCompleted, _) => quiet("Reach the goal for a time."),
        (Standing::FinishedElsewhere, _) => quiet("Already finished elsewhere: not ranked"),
        (Standing::OvertakenElsewhere, _) => quiet("Played further elsewhere: not ranked"),
    }
}

/// `None` if there is no difference, or nothing to compare.
fn gap(game: &FinishedGame, stored: &StoredResult) -> Option<String> {
    let ranking = game.recorded.plan.mode.ranking;
    match ranking.merit(game.result)?.abs_diff(stored.old_best.as_ref()?.merit) {
        0 => None,
        gap if ranking == Ranking::LeastTime => Some(format!("{}.{:03} s", gap / 1000, gap % 1000)),
        gap => Some(words::counted(gap, "point")),
    }
}

/// The one number that the game was played for, and its name. `None` where places say it all.
pub(crate) fn headline(game: &FinishedGame) -> Option<Part> {
    let (scene, result) = (game.scene(), game.result);
    let (name, number) = match scene.plan.mode {
        _ if Places::suit(scene.plan) => return None,
        mode if mode.is_versus() => {
            let wins = |seat| scene.stats_of(seat).wins;
            ("Rounds", format!("{} - {}", wins(ME), wins(RIVAL)))
        }
        mode if mode.goal.length().is_none() || mode.ranking == Ranking::MostPoints => {
            ("Score", result.score.to_string())
        }
        _ if result.outcome == Outcome::Completed => {
            ("Time", words::exact_time(result.time_ms * MILLISECOND))
        }
        _ => ("Lines", scene.round.me().progress.lines_done(scene.round.game()).to_string()),
    };
    Some(Part::Headline(name.to_owned(), number))
}

/// The first places, in a race or a crowd.
pub(crate) fn first_places(game: &FinishedGame) -> Option<TextTable> {
    let plan = game.scene().plan;
    Places::suit(plan).then(|| places(game).short_table(plan, MOST_PLACES))
}

/// A medal that the game has just earned, and the next one.
pub(crate) fn medal(game: &FinishedGame, stored: &StoredResult) -> Option<(String, Tone)> {
    let plan = &game.recorded.plan;
    let has_no_bot = plan.is_a_match() && !matches!(plan.opponent, Opponent::Bot(_));
    let medals =
        Medals::of(plan.mode, plan.rules).filter(|_| !game.recorded.is_practice && !has_no_bot)?;
    let [before, now] = stored.medal_merits;
    let next = medals.next_in_words(now);
    Some(match medals.highest(now).filter(|_| medals.earned(now) > medals.earned(before)) {
        Some(name) => (format!("{name} medal! {next}"), Tone::Good),
        None => (next, Tone::Quiet),
    })
}
