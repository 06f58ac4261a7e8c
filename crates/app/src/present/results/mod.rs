//! A finished game in words and stats, with what went well first.

pub(crate) mod details;
mod places;
pub(crate) mod rates;

pub(crate) use self::places::Places;

use self::rates::RATES;
use tetris_core::SeatId;

use super::captions::player_name;
use crate::base::words;
use crate::library::{Standing, StoredResult};
use crate::mode::{Outcome, Ranking};
use crate::play::{FinishedGame, ME, MatchStats, RIVAL, Scene};
use crate::view::Tone;

/// Of a player's name, so that two fit beside a well.
const NAME_WIDTH: usize = 10;
/// With the menu, so many fill a panel. The details have the rest.
const MOST_SOLO_ROWS: usize = 8;
/// Its line, a blank one, and the row that deals from it again.
const LINES_FOR_A_SEED: usize = 3;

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
        (Standing::NotCompleted, _) => quiet("Reach the goal for a rank."),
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

pub(crate) fn tables(game: &FinishedGame, for_an_expert: bool) -> Vec<TextTable> {
    let scene = &game.scene();
    if Places::suit(scene.plan) {
        return vec![places(game).short_table(scene.plan, MOST_SOLO_ROWS)];
    }
    if scene.plan.mode.is_versus() {
        return match_tables(scene);
    }
    let mut rows = solo_rows(scene, for_an_expert);
    let seed = seed(scene);
    rows.truncate(MOST_SOLO_ROWS - if seed.is_some() { LINES_FOR_A_SEED } else { 0 });
    let mut tables = vec![TextTable { header: Vec::new(), rows }];
    // It is too long to share a column with the others.
    tables.extend(seed.map(|seed| TextTable { header: Vec::new(), rows: vec![seed] }));
    tables
}

/// Takes rows off the longest table until all, each with a blank line before it, fit so many lines.
pub(crate) fn shorten(tables: &mut Vec<TextTable>, lines: usize) {
    let height = |table: &TextTable| 1 + usize::from(!table.header.is_empty()) + table.rows.len();
    while tables.iter().map(height).sum::<usize>() > lines
        && let Some(longest) = tables.iter_mut().max_by_key(|table| table.rows.len())
    {
        longest.rows.pop();
        tables.retain(|table| !table.rows.is_empty());
    }
}

fn row_of(name: &str, value: impl ToString) -> Vec<String> {
    vec![name.to_owned(), value.to_string()]
}

fn solo_rows(scene: &Scene, for_an_expert: bool) -> Vec<Vec<String>> {
    let stats = scene.stats();
    let round = &scene.round.me().log.stats;
    let score = row_of("Score", stats.of(ME).score);
    let is_timed = scene.plan.mode.is_timed();
    let in_words = if is_timed { words::exact_time } else { words::time };
    let time = row_of("Time", in_words(stats.time));
    let lines = row_of("Lines", stats.of(ME).lines);
    let (merit, others) = if is_timed { (time, [score, lines]) } else { (score, [time, lines]) };

    let mut rows = vec![merit];
    let combo =
        if scene.plan.rules.has_bonuses() { round.longest_chain.saturating_sub(1) } else { 0 };
    let feats = [("Fours", round.fours), ("Spins", round.spins), ("Longest combo", combo)];
    for (name, count) in feats {
        if count > 0 {
            rows.push(row_of(name, count));
        }
    }
    if !is_timed {
        rows.extend(others.clone());
    }
    if for_an_expert {
        rows.extend([
            row_of("Pieces a second", words::pieces_a_second(stats.of(ME).placed, stats.time)),
            row_of("Finesse faults", round.faults),
            row_of("Keys a piece", words::ratio(round.keys, stats.of(ME).placed.into())),
        ]);
    }
    rows.push(row_of("Pieces", stats.of(ME).placed));
    if is_timed {
        rows.extend(others);
    }
    rows
}

/// Unless it did not deal the pieces.
fn seed(scene: &Scene) -> Option<Vec<String>> {
    scene.plan.pieces.is_none().then(|| row_of("Seed", scene.plan.seed))
}

fn match_tables(scene: &Scene) -> Vec<TextTable> {
    let stats = scene.stats();
    let mut whole_match =
        vec![row_of("Rounds", format!("{} - {}", stats.of(ME).wins, stats.of(RIVAL).wins))];
    whole_match.extend(seed(scene));

    let name =
        |seat: SeatId| words::first_characters(&player_name(scene, seat), NAME_WIDTH).to_owned();
    let header = vec![String::new(), name(ME), name(RIVAL)];
    let row = |name: &str, value: fn(&MatchStats, SeatId) -> String| {
        vec![name.to_owned(), value(&stats, ME), value(&stats, RIVAL)]
    };
    let on_the_results = RATES.iter().filter(|rate| rate.is_on_the_results);
    let rows = on_the_results.map(|rate| row(rate.name, rate.of)).collect();
    vec![TextTable { header: Vec::new(), rows: whole_match }, TextTable { header, rows }]
}
