//! A category's history as a chart, averages and totals.

use crate::base::{Date, MILLISECOND, words};
use crate::library::{History, HistoryStats, Measure, average_of_last};
use crate::view::{Chart, Plot, Shape, Tone, Unit};

pub(crate) const HEADER: [&str; 5] = ["Trend", "Best", "Last 5", "Last 12", "First 12"];

pub(crate) fn name(measure: Measure) -> &'static str {
    match measure {
        Measure::Time => "Time",
        Measure::Score => "Score",
        Measure::Lines => "Lines",
        Measure::Attack => "APM",
        Measure::Pace => "PPS",
        Measure::Finesse => "Finesse",
        Measure::TetrisRate => "Tetris rate",
        Measure::Transition => "Transition",
        Measure::ScorePace => "Pace",
        Measure::LongestBurn => "Top burn",
        Measure::LongestDrought => "Top drought",
        Measure::IPieces => "I pieces",
    }
}

pub(crate) fn in_words(measure: Measure, value: u64) -> String {
    let to_a_tenth = || format!("{}.{}", (value + 50) / 1000, (value + 50) % 1000 / 100);
    match measure {
        Measure::Time => words::exact_time(value * MILLISECOND),
        Measure::Score
        | Measure::Lines
        | Measure::Transition
        | Measure::ScorePace
        | Measure::LongestBurn
        | Measure::LongestDrought => value.to_string(),
        Measure::Attack => to_a_tenth(),
        Measure::Pace => words::ratio(value, 1000),
        Measure::Finesse | Measure::TetrisRate | Measure::IPieces => to_a_tenth() + "%",
    }
}

/// Under the [`HEADER`].
pub(crate) fn cells(history: &History, measure: Measure) -> Vec<String> {
    let values = history.values(measure);
    let numbers = [
        values.iter().copied().reduce(|one, other| measure.better(one, other)),
        average_of_last(5, &values),
        average_of_last(12, &values),
        average_of_last(12, &values[..values.len().min(12)]),
    ];
    let cell = |number: Option<u64>| number.map_or("-".to_owned(), |it| in_words(measure, it));
    [name(measure).to_owned()].into_iter().chain(numbers.map(cell)).collect()
}

/// `today` is the date now.
pub(crate) fn chart(history: &History, measure: Measure, today: Date) -> Chart {
    let (Some(first), Some(last)) = (history.counted().next(), history.counted().next_back())
    else {
        return Chart::empty(why_empty(history));
    };
    let (title, unit) = match measure {
        Measure::Time => ("Time", Unit::Milliseconds),
        Measure::Score | Measure::Lines => (name(measure), Unit::Whole),
        Measure::Attack => ("Attack a minute", Unit::Thousandths),
        Measure::Pace => ("Pieces a second", Unit::Thousandths),
        Measure::Finesse | Measure::TetrisRate | Measure::IPieces => (name(measure), Unit::Percent),
        Measure::Transition => ("Score at the transition", Unit::Whole),
        Measure::ScorePace => ("Pace for 230 lines", Unit::Whole),
        Measure::LongestBurn => ("Longest burn", Unit::Whole),
        Measure::LongestDrought => ("Longest drought", Unit::Whole),
    };
    let ends = [first, last].map(|entry| words::ago(today.saturating_sub(entry.name.date)));
    Chart::of(title, unit, ends, &plots(&history.values(measure), measure))
}

fn why_empty(history: &History) -> &'static str {
    match history.games.last() {
        None => "No games yet. Each one that you finish is kept here.",
        Some(game) if game.entry.is_between_friends => "Matches between friends are not charted.",
        Some(game) if game.entry.is_practice => "Practice is not charted.",
        Some(_) => "Play a game to its end to start the chart.",
    }
}

fn plots(values: &[u64], measure: Measure) -> [Plot; 3] {
    let span = match values.len() {
        ..30 => 5,
        30..1000 => 12,
        _ => 100,
    };
    let ceiling = if measure == Measure::Time { slowest_to_show(values) } else { u64::MAX };
    let plot =
        |name: &str, shape, tone| Plot { name: name.to_owned(), shape, tone, values: Vec::new() };
    let mut games = plot("game", Shape::Dots, Tone::Quiet);
    let mut bests = plot("best", Shape::Steps, Tone::Good);
    let mut averages = plot(&format!("last {span}"), Shape::Line, Tone::Plain);
    let mut best = values[0];
    for (index, &value) in values.iter().enumerate() {
        best = measure.better(best, value);
        let average = average_of_last(span, &values[..=index]);
        games.values.push(Some(value.min(ceiling)));
        // A line of one point would only hide the game's dot.
        bests.values.push((values.len() > 1).then_some(best.min(ceiling)));
        averages.values.push(average.map(|average| average.min(ceiling)));
    }
    [games, bests, averages]
}

/// A run that was left to idle would flatten all the others, so it is drawn at the top edge.
fn slowest_to_show(times: &[u64]) -> u64 {
    let mut times = times.to_vec();
    let slow = (times.len() - 1) * 19 / 20;
    let (_, &mut slow, _) = times.select_nth_unstable(slow);
    if times.len() < 5 { u64::MAX } else { slow + slow / 2 }
}

/// `300 games, 5:12:40 played, 11840 lines`.
pub(crate) fn totals(stats: HistoryStats) -> String {
    let games = words::counted(stats.games.into(), "game");
    let time = words::time(stats.time_ms * MILLISECOND);
    let lines = words::counted(stats.lines, "line");
    format!("{games}, {time} played, {lines}")
}

/// `12 won, 8 lost: 60%`.
pub(crate) fn wins(HistoryStats { won, lost, .. }: HistoryStats) -> String {
    match won + lost {
        0 => "None yet".to_owned(),
        decided => format!("{won} won, {lost} lost: {}", words::percentage(won, decided)),
    }
}
