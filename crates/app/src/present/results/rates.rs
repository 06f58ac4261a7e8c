//! How fast and how hard somebody played in a match.

use tetris_core::SeatId;

use crate::base::{MILLISECOND, words};
use crate::play::MatchStats;

pub(crate) const EXPLANATION: &str = "* won. PPS: pieces a second. APM, APP: attack a minute and a \
    piece, before any cancels. VS: attack and garbage cleared in 100 s.";

pub(crate) const OF_PLACES: &str =
    "KOs: rivals knocked out. Wins: rounds. PPS: pieces a second. APM: attack a minute.";

pub(super) struct Rate {
    pub(super) name: &'static str,
    pub(super) of: fn(&MatchStats, SeatId) -> String,
    pub(super) suits_a_race: bool,
}

pub(super) const RATES: [Rate; 5] = [
    Rate { name: "Sent", of: sent, suits_a_race: false },
    Rate { name: "PPS", of: pieces_a_second, suits_a_race: true },
    Rate { name: "APM", of: attack_a_minute, suits_a_race: false },
    Rate { name: "APP", of: attack_a_piece, suits_a_race: false },
    Rate { name: "VS", of: versus_score, suits_a_race: false },
];

fn sent(stats: &MatchStats, seat: SeatId) -> String {
    stats.of(seat).sent.to_string()
}

fn pieces_a_second(stats: &MatchStats, seat: SeatId) -> String {
    words::pieces_a_second(stats.of(seat).placed, stats.time)
}

fn attack_a_minute(stats: &MatchStats, seat: SeatId) -> String {
    in_seconds(60, stats.of(seat).attack, stats)
}

fn attack_a_piece(stats: &MatchStats, seat: SeatId) -> String {
    let own = stats.of(seat);
    words::ratio(own.attack.into(), own.placed.into())
}

fn versus_score(stats: &MatchStats, seat: SeatId) -> String {
    let own = stats.of(seat);
    in_seconds(100, own.attack + own.garbage_cleared, stats)
}

/// How much of a count came in so many seconds, on average.
fn in_seconds(seconds: u64, count: u32, stats: &MatchStats) -> String {
    words::to_a_tenth(u64::from(count) * seconds * 1000, stats.time / MILLISECOND)
}
