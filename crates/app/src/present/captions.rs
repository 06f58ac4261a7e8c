//! The words that come and go over a well.

use std::time::Duration;

use tetris_core::{Clear, Micros, SeatId};

use crate::base::{MILLISECOND, SECOND, words};
use crate::library::Best;
use crate::mode::Outcome;
use crate::mode::Plan;
use crate::play::{LINES_A_SPLIT, ME, Phase, RIVAL, Scene, Seat};
use crate::view::{Caption, Tone};

const CLEAR_IS_NAMED_FOR: Micros = 2 * SECOND;
const SPLIT_IS_SHOWN_FOR: Micros = 4 * SECOND;
const LONGEST_CAPTION: usize = 14;
const MOST_CALLOUTS: usize = 4;

/// What to call a player in a match.
pub(super) fn player_name(scene: &Scene, seat: SeatId) -> String {
    match (seat, scene.program_name) {
        (RIVAL, Some(name)) => words::printable(name, 16),
        _ => match scene.plan.players.get(seat.number()).map(|player| player.handicap) {
            None | Some(100) => name_in(scene.plan, seat),
            Some(share) => format!("{} {share}%", name_in(scene.plan, seat)),
        },
    }
}

/// The same in a stored match, which does not know a program's name.
pub(super) fn name_in(plan: &Plan, seat: SeatId) -> String {
    match seat {
        ME if plan.is_between_friends() => "Left".to_owned(),
        _ if plan.is_between_friends() => "Right".to_owned(),
        ME => "You".to_owned(),
        _ => plan.name_of(seat),
    }
}

/// The word across a player's well.
pub(super) fn banner(scene: &Scene, seat: SeatId) -> Option<Caption> {
    match scene.phase {
        Phase::Countdown(countdown) if countdown.number() > 0 => {
            let number = caption(countdown.number().to_string(), Tone::Plain, countdown.age());
            Some(Caption { count: Some(countdown.number()), ..number })
        }
        Phase::RoundOver(age) if scene.round.has_won(seat) => {
            Some(caption("Winner".to_owned(), Tone::Good, age))
        }
        Phase::RoundOver(age)
            if scene.plan.is_a_match() && scene.round.outcome() == Some(Outcome::Ended) =>
        {
            Some(caption("Tie".to_owned(), Tone::Plain, age))
        }
        _ => None,
    }
}

pub(super) fn callouts(scene: &Scene, seat: SeatId, best: Option<&Best>) -> Vec<Caption> {
    let seat = scene.round.seat(seat);
    let age_of = |at: Micros| scene.clock().saturating_sub(at);
    let mut callouts = Vec::new();
    if let Some(split) = last_split(scene, seat)
        && age_of(split.at) < SPLIT_IS_SHOWN_FOR
    {
        callouts.push(split_caption(&split, best, age_of(split.at)));
    }
    if let Some(clear) = seat.highlights.last_clear()
        && age_of(clear.at) < CLEAR_IS_NAMED_FOR
    {
        let lines = words::clear(&clear.what, scene.plan.rules.has_bonuses());
        let tone = clear_tone(&clear.what);
        callouts.extend(lines.into_iter().map(|line| caption(line, tone, age_of(clear.at))));
    }
    callouts.truncate(MOST_CALLOUTS);
    callouts
}

/// How long until a callout goes.
pub(super) fn caption_wait(scene: &Scene) -> Option<Micros> {
    let ends = |seat: &Seat| {
        let clear = seat.highlights.last_clear().map(|clear| clear.at + CLEAR_IS_NAMED_FOR);
        [clear, last_split(scene, seat).map(|split| split.at + SPLIT_IS_SHOWN_FOR)]
    };
    let ends = scene.round.seats().flat_map(ends).flatten();
    Some(ends.filter(|&end| end > scene.clock()).min()? - scene.clock())
}

fn clear_tone(clear: &Clear) -> Tone {
    if clear.attack() > 1 { Tone::Good } else { Tone::Plain }
}

struct Split {
    /// From 0.
    index: usize,
    at: Micros,
}

/// Only a race for lines has splits.
fn last_split(scene: &Scene, seat: &Seat) -> Option<Split> {
    let most = (scene.plan.mode.goal.lines().filter(|_| scene.plan.mode.is_a_sprint())?
        / LINES_A_SPLIT) as usize;
    let index = seat.log.splits.len().min(most).checked_sub(1)?;
    Some(Split { index, at: seat.log.splits[index] })
}

fn split_caption(split: &Split, best: Option<&Best>, age: Micros) -> Caption {
    let lines = (split.index as u32 + 1) * LINES_A_SPLIT;
    let Some(&to_beat) = best.and_then(|best| best.splits.get(split.index)) else {
        let mut text = format!("{lines}: {}", words::exact_time(split.at));
        text.truncate(LONGEST_CAPTION);
        return caption(text, Tone::Plain, age);
    };
    let gap = words::ratio(split.at.abs_diff(to_beat) / MILLISECOND, 1000);
    if split.at <= to_beat {
        caption(format!("{lines}: -{gap}"), Tone::Good, age)
    } else {
        caption(format!("{lines}: +{gap}"), Tone::Plain, age)
    }
}

fn caption(text: String, tone: Tone, age: Micros) -> Caption {
    Caption { text, tone, age: Duration::from_micros(age), count: None }
}
