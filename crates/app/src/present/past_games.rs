//! Finished games as the rows of a table, with the columns that matter in their mode.

use super::trends;
use crate::base::{Date, MILLISECOND, words};
use crate::library::{Entry, Measure, PastGame};
use crate::mode::{Mode, Outcome};

#[derive(Clone, Copy)]
pub(crate) enum Column {
    Measured(Measure),
    Lines,
    /// To the second, where it is not what the game is played for.
    Length,
    /// Keys a piece.
    Keys,
    Players,
    Rounds,
    When,
}

/// After the first, which says which game it is.
pub(crate) fn columns(mode: &Mode) -> &'static [Column] {
    use Column::{Keys, Length, Lines, Measured, Players, Rounds, When};
    use Measure::{Attack, Finesse, Pace, Score, Time};
    match (mode.is_versus(), mode.is_timed()) {
        (true, _) => &[Players, Rounds, Measured(Attack), When],
        (false, true) => &[Measured(Time), Measured(Pace), Keys, Measured(Finesse), When],
        (false, false) => &[Measured(Score), Lines, Length, Measured(Pace), When],
    }
}

pub(crate) fn header(first: &'static str, mode: &Mode) -> Vec<&'static str> {
    let name = |column: &Column| match *column {
        Column::Measured(measure) => trends::name(measure),
        Column::Lines => "Lines",
        Column::Length => "Time",
        Column::Keys => "KPP",
        Column::Players => "Players",
        Column::Rounds => "Rounds",
        Column::When => "When",
    };
    [first].into_iter().chain(columns(mode).iter().map(name)).collect()
}

/// `today` is the date now.
pub(crate) fn cells(first: String, entry: &Entry, today: Date) -> Vec<String> {
    let Entry { result, stats, .. } = entry;
    let cell = |column: &Column| match *column {
        Column::Measured(measure) => trends::in_words(measure, measure.value(entry)),
        Column::Lines => result.lines.to_string(),
        Column::Length => words::time(result.time_ms * MILLISECOND),
        Column::Keys => words::ratio(stats.keys, stats.pieces.into()),
        Column::Players if entry.is_between_friends => "Left - Right".to_owned(),
        Column::Players => format!("You - {}", entry.rival_name),
        Column::Rounds => format!("{} - {}", stats.rounds_won, stats.rounds_lost),
        Column::When => words::ago(today.saturating_sub(entry.name.date)),
    };
    [first].into_iter().chain(columns(entry.name.category.mode).iter().map(cell)).collect()
}

/// What sets a game apart, if anything does.
pub(crate) fn remark(PastGame { entry, was_best, is_abandoned }: &PastGame) -> String {
    let mode = entry.name.category.mode;
    let remark = match entry.result.outcome {
        _ if entry.taken_over.is_some() => "taken over",
        Outcome::Won if entry.is_between_friends => "Left won",
        Outcome::Lost if entry.is_between_friends => "Right won",
        Outcome::Won if entry.is_practice => "won, practice",
        Outcome::Lost if entry.is_practice => "lost, practice",
        Outcome::Won if entry.is_forfeited => "won, forfeit",
        Outcome::Lost if entry.is_forfeited => "lost, forfeit",
        Outcome::Won => "won",
        Outcome::Lost => "lost",
        _ if *is_abandoned && mode.is_timed() => return format!("to line {}", entry.result.lines),
        _ if *is_abandoned => "ended",
        Outcome::ToppedOut if mode.is_timed() => "topped out",
        _ if entry.is_practice => "practice",
        _ if *was_best => "best",
        _ if entry.name.merit.is_none() => "not ranked",
        _ => "",
    };
    remark.to_owned()
}
