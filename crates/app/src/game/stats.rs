//! The figures beside a well.

use tetris_core::Micros;

use super::mode::SPRINT_LINES;
use super::{Look, Mode, Round};
use crate::{SECOND, Stat, words};

pub(crate) fn pieces_a_second(placed: u32, time: Micros) -> String {
    words::ratio(u64::from(placed) * SECOND, time)
}

impl Round {
    pub(super) fn stats(&self, index: usize, look: &Look) -> Vec<Stat> {
        let (seat, stat) = (&self.seats[index], |label, value| Stat { label, value });
        let (game, tally) = (seat.game(), &seat.tally);
        // Whole seconds while it runs, so that a move changes nothing but the piece.
        let now = if self.outcome.is_some() { self.now } else { self.now / SECOND * SECOND };
        let last_landing = tally.starts.last().map_or(0, |start| start.at);
        let time = match self.mode {
            Mode::Ultra => words::time(self.time_limit() - now),
            _ if self.mode.is_a_race() && (look.exact_time || self.outcome.is_some()) => {
                words::exact_time(self.now)
            }
            _ => words::time(now),
        };
        let (time, score) = (stat("Time", time), stat("Score", game.score().to_string()));
        let none_yet = if self.mode.is_a_race() { "-" } else { "0" };
        let best = stat("Best", look.best.map_or(none_yet.into(), |best| best.words(self.mode)));
        let (lines, level) =
            (stat("Lines", game.lines().to_string()), stat("Level", game.level().to_string()));
        let (pace, faults) = (
            stat("PPS", pieces_a_second(game.placed(), now.max(last_landing))),
            stat("Faults", tally.faults.to_string()),
        );
        let keys = stat("KPP", words::ratio(tally.keys, game.placed().into()));
        match self.mode {
            Mode::Marathon | Mode::Zen => vec![score, best, lines, level, time, pace, faults, keys],
            Mode::Ultra => vec![score, time, best, lines, level, pace, faults, keys],
            Mode::Sprint => {
                let lines = stat("Lines", format!("{}/{SPRINT_LINES}", game.lines()));
                vec![time, lines, best, score, level, pace, faults, keys]
            }
            Mode::Dig => {
                let left = stat("Left", self.garbage_left().to_string());
                vec![time, left, best, score, lines, level, pace, faults]
            }
            Mode::Versus => {
                let wins = stat("Wins", look.wins[index].to_string());
                vec![wins, stat("Sent", tally.sent.to_string()), pace, time]
            }
        }
    }
}
