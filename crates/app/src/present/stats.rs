//! The stats beside a well.

use tetris_core::Targeting;
use tetris_core::{Micros, Piece, SeatId};

use crate::base::{SECOND, words};
use crate::library::Best;
use crate::mode::StatKind;
use crate::play::{Scene, Seat};
use crate::view::Stat;

/// What the stats depend on, besides the game.
#[derive(Clone, Copy)]
pub(super) struct StatContext<'a> {
    pub(super) seat: SeatId,
    pub(super) best: Option<&'a Best>,
    /// The shell draws often enough to show a running clock's fractions.
    pub(super) shows_fractions: bool,
}

pub(super) fn stat(kind: StatKind, scene: &Scene, context: StatContext) -> Stat {
    let mode = scene.plan.mode;
    let seat = scene.round.seat(context.seat);
    let game = seat.game();
    let stats = &seat.log.stats;
    let (label, value) = match kind {
        StatKind::Score => ("Score", game.score().to_string()),
        StatKind::Best => match context.best {
            Some(best) => ("Best", mode.ranking.words(best.merit)),
            None if mode.is_timed() => ("Best", "-".to_owned()),
            None => ("Best", "0".to_owned()),
        },
        StatKind::Lines => match mode.goal.lines() {
            Some(goal) => ("Lines", format!("{}/{goal}", game.lines())),
            None => ("Lines", game.lines().to_string()),
        },
        StatKind::Level => ("Level", game.level().to_string()),
        StatKind::Time if mode.goal.time_limit().is_some() => ("Timer", time(scene, context)),
        StatKind::Time => ("Time", time(scene, context)),
        StatKind::Pace => ("PPS", pace(scene, context.seat)),
        StatKind::Faults => ("Faults", stats.faults.to_string()),
        StatKind::Keys => ("KPP", words::ratio(stats.keys, game.placed().into())),
        StatKind::GarbageLeft => ("Left", seat.progress.garbage_left(game).to_string()),
        StatKind::Alive => {
            let alive = scene.round.seats().filter(|seat| seat.out.is_none()).count();
            ("Alive", format!("{alive}/{}", scene.round.seats().count()))
        }
        StatKind::Place => ("Place", words::ordinal(scene.round.places()[seat.id.number()])),
        StatKind::KnockOuts => ("KOs", scene.round.knock_outs(seat.id).to_string()),
        StatKind::Targeting => ("Target", targeting(scene.round.my_targeting()).to_owned()),
        StatKind::Growth => {
            ("Attack", format!("x{}", words::to_a_tenth(scene.round.growth().into(), 100)))
        }
        StatKind::Wins => ("Wins", scene.stats_of(context.seat).wins.to_string()),
        StatKind::Sent => ("Sent", stats.sent.to_string()),
        StatKind::TetrisRate => ("Tetris", words::percentage(4 * stats.fours, game.lines())),
        StatKind::Drought => ("Drought", drought(seat).to_string()),
        StatKind::Burn => ("Burn", stats.classic.burn.to_string()),
    };
    Stat { label, value }
}

/// What a player of `classic` wants beside the usual ones. Only a live game knows its charge.
pub(super) fn side_stats(seat: &Seat, shows_the_charge: bool) -> Vec<Stat> {
    let stats = &seat.log.stats.classic;
    let in_thousands =
        |score: Option<u64>| score.map_or("-".to_owned(), |it| format!("{}k", it / 1000));
    let charge = seat.driver().built_charge().filter(|_| shows_the_charge);
    let charge = charge.map(|charge| Stat { label: "Charge", value: charge.to_string() });
    let pace = Stat { label: "Pace", value: in_thousands(stats.pace) };
    let transition = Stat { label: "Trans", value: in_thousands(stats.transition) };
    [pace, transition].into_iter().chain(charge).collect()
}

fn targeting(targeting: Targeting) -> &'static str {
    match targeting {
        Targeting::Even => "even",
        Targeting::Attackers => "attacker",
        Targeting::Highest => "highest",
    }
}

/// How many pieces have come into play since the last I did.
fn drought(seat: &Seat) -> u32 {
    let landed = seat.log.stats.classic.drought;
    match seat.game().falling() {
        Some(falling) if falling.piece() == Piece::I => 0,
        Some(_) => landed + 1,
        None => landed,
    }
}

/// Whole seconds while the round runs, so that a move changes nothing but the piece.
fn steady_time(scene: &Scene) -> Micros {
    let now = scene.round.now();
    if scene.phase.ended_for().is_some() { now } else { now / SECOND * SECOND }
}

fn time(scene: &Scene, context: StatContext) -> String {
    let mode = scene.plan.mode;
    let is_exact = context.shows_fractions || scene.phase.ended_for().is_some();
    let out = scene.round.seat(context.seat).out.filter(|_| scene.plan.is_a_match());
    match mode.goal.time_limit() {
        None if mode.is_timed()
            && let Some(out) = out =>
        {
            words::exact_time(out.at)
        }
        Some(limit) => words::time(limit - steady_time(scene)),
        None if mode.is_timed() && is_exact => words::exact_time(scene.round.now()),
        None => words::time(steady_time(scene)),
    }
}

/// Over all rounds so far, as the results have it.
fn pace(scene: &Scene, seat: SeatId) -> String {
    let last_landing = scene.round.seat(seat).log.stats.last_landing;
    let time = scene.earlier.time + steady_time(scene).max(last_landing);
    words::pieces_a_second(scene.stats_of(seat).placed, time)
}
