//! A finished game in full: a sprint's splits, or a match round by round.

use tetris_core::{Micros, Piece, SeatId};

use super::rates::RATES;
use super::{NAME_WIDTH, TextTable};
use crate::base::{MILLISECOND, SECOND, words};
use crate::mode::{Plan, RuleSet};
use crate::play::{LINES_A_SPLIT, ME, MatchStats, RIVAL, Round};
use crate::present::captions::name_in;
use crate::view::{Chart, Plot, Shape, Tone, Unit};

/// A longer sprint has longer splits.
const MOST_SPLITS: u32 = 5;
/// The pace is taken over a bag of pieces, or over this share of a long game.
const LEAST_STRETCH: usize = 7;
const STRETCHES_A_GAME: usize = 20;

/// All of a game that one has played alone, in one row.
pub(crate) fn of_a_solo_game(stats: &MatchStats) -> TextTable {
    let me = stats.of(ME);
    let cells = [
        ("Time", words::exact_time(stats.time)),
        ("Score", me.score.to_string()),
        ("Lines", me.lines.to_string()),
        ("Pieces", me.placed.to_string()),
        ("PPS", words::pieces_a_second(me.placed, stats.time)),
        ("KPP", words::ratio(me.keys, me.placed.into())),
        ("Faults", me.faults.to_string()),
    ];
    let (header, row) = cells.into_iter().map(|(name, value)| (name.to_owned(), value)).unzip();
    TextTable { header, rows: vec![row] }
}

/// What players of `classic` compare, in one row, and a sentence with the count of each piece.
pub(crate) fn of_a_classic_game(plan: &Plan, round: &Round) -> Option<(TextTable, String)> {
    let (stats, lines) = (&round.me().log.stats, round.game().lines());
    let classic = RuleSet::of(plan.rules).has_classic_stats.then_some(stats.classic)?;
    let if_any = |score: Option<u64>| score.map_or("-".to_owned(), |score| score.to_string());
    let cells = [
        ("Tetris rate", words::percentage(4 * stats.fours, lines)),
        ("Top burn", classic.longest_burn.to_string()),
        ("Top drought", classic.longest_drought.to_string()),
        ("Transition", if_any(classic.transition)),
        ("Pace", if_any(classic.pace)),
    ];
    let (header, row) = cells.into_iter().map(|(name, value)| (name.to_owned(), value)).unzip();
    let counts = Piece::ALL.into_iter().zip(classic.counts);
    let counts: Vec<String> = counts.map(|(piece, count)| format!("{count} {piece}")).collect();
    Some((TextTable { header, rows: vec![row] }, format!("Pieces: {}.", counts.join(", "))))
}

/// `3 tetrises, 1 T-spin, longest combo 4. Seed 7.`
pub(crate) fn feats(plan: &Plan, last: &Round) -> String {
    let stats = &last.me().log.stats;
    let combo = if plan.rules.has_bonuses() { stats.longest_chain.saturating_sub(1) } else { 0 };
    let tetrises = if stats.fours == 1 { "tetris" } else { "tetrises" };
    let feats = [
        (stats.fours, format!("{} {tetrises}", stats.fours)),
        (stats.spins, words::counted(stats.spins.into(), "T-spin")),
        (combo, format!("a combo of {combo}")),
    ];
    let feats: Vec<String> = feats.into_iter().filter(|it| it.0 > 0).map(|it| it.1).collect();
    let feats = (!feats.is_empty() && !plan.is_a_match())
        .then(|| words::capitalised(&feats.join(", ")) + ".");
    let seed = plan.pieces.is_none().then(|| format!("Seed {}.", plan.seed));
    feats.into_iter().chain(seed).collect::<Vec<_>>().join(" ")
}

/// Each stretch of a sprint that was reached, against the same one of the best game.
pub(crate) fn splits(round: &Round, best: &[Micros]) -> Option<TextTable> {
    let goal = round.mode().goal.lines().filter(|_| round.mode().is_a_sprint())?;
    let step = (goal / MOST_SPLITS).next_multiple_of(LINES_A_SPLIT);
    let log = &round.me().log;
    let mut rows = Vec::new();
    let mut time_before = 0;
    let mut pieces_before = 0;
    for lines in (step..=goal).step_by(step as usize) {
        let index = (lines / LINES_A_SPLIT - 1) as usize;
        let Some(&time) = log.splits.get(index) else { break };
        let pieces = log.pieces_at_splits[index];
        let to_beat = best.get(index).copied();
        rows.push(vec![
            lines.to_string(),
            words::exact_time(time),
            to_beat.map_or("-".to_owned(), words::exact_time),
            to_beat.map_or("-".to_owned(), |to_beat| gap(time, to_beat)),
            words::pieces_a_second(pieces - pieces_before, time - time_before),
        ]);
        time_before = time;
        pieces_before = pieces;
    }
    let header = ["Lines", "Split", "Best", "Gap", "PPS"].map(str::to_owned).into();
    (!rows.is_empty()).then_some(TextTable { header, rows })
}

/// Pieces a second through a game, if it had enough of them.
pub(crate) fn pace(round: &Round) -> Option<Chart> {
    let times = round.me().log.turn_times();
    let pieces = times.len() - 1;
    let stretch = (pieces / STRETCHES_A_GAME).max(LEAST_STRETCH);
    if pieces <= stretch {
        return None;
    }
    let over = |times: &[Micros]| {
        let pieces = times.len() as u64 - 1;
        (pieces * 1000 * SECOND).checked_div(times[times.len() - 1] - times[0])
    };
    let line = |name: String, tone: Tone, values| Plot { name, shape: Shape::Line, tone, values };
    let running = times.windows(stretch + 1).map(over).collect();
    let plots = [
        line("average".to_owned(), Tone::Quiet, vec![over(&times); 2]),
        line(format!("last {stretch} pieces"), Tone::Plain, running),
    ];
    let ends = [format!("piece {stretch}"), format!("piece {pieces}")];
    Some(Chart::of("Pieces a second", Unit::Thousandths, ends, &plots))
}

/// `-1.250`, where it was the faster.
fn gap(time: Micros, to_beat: Micros) -> String {
    let milliseconds = (time / MILLISECOND).abs_diff(to_beat / MILLISECOND);
    let sign = if time < to_beat { '-' } else { '+' };
    format!("{sign}{}.{:03}", milliseconds / 1000, milliseconds % 1000)
}

/// Some rounds, each with its number from 1, and then the whole match.
pub(crate) fn rounds<'a>(
    plan: &Plan,
    shown: impl Iterator<Item = (usize, &'a MatchStats)>,
    whole: &MatchStats,
) -> TextTable {
    let mut header = ["Round", "Time", "Player"].map(str::to_owned).to_vec();
    header.extend(RATES.map(|rate| rate.name.to_owned()));
    let mut rows = Vec::new();
    for (number, round) in shown {
        rows.extend(both_players(plan, number.to_string(), round));
    }
    rows.extend(both_players(plan, "All".to_owned(), whole));
    TextTable { header, rows }
}

/// A star marks the one with more wins.
fn both_players(plan: &Plan, label: String, stats: &MatchStats) -> [Vec<String>; 2] {
    let row = |label: String, time: String, seat: SeatId| {
        let own = stats.of(seat);
        let star =
            if own.wins > stats.of(if seat == ME { RIVAL } else { ME }).wins { "* " } else { "" };
        let name = name_in(plan, seat);
        let name = words::first_characters(&name, NAME_WIDTH);
        let mut row = vec![label, time, format!("{star}{name}")];
        row.extend(RATES.map(|rate| (rate.of)(stats, seat)));
        row
    };
    [row(label, words::time(stats.time), ME), row(String::new(), String::new(), RIVAL)]
}
