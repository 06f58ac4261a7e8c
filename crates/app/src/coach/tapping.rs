//! How a player moves pieces sideways, measured from their games.

use tetris_bot::Hands;
use tetris_core::{Call, Event, Micros, Origin};
use tiny_sort::stable::sort;

use crate::base::SECOND;

/// Fewer shifts in a row than this say little.
const ENOUGH: usize = 20;

#[derive(Default)]
pub(crate) struct Tapping {
    /// Between two fresh presses of one side.
    gaps: Vec<Micros>,
    repeats: usize,
}

impl Tapping {
    /// The calls of one round.
    pub(crate) fn add(&mut self, events: &[Event]) {
        let shifts: Vec<_> = events
            .iter()
            .filter_map(|event| match event.call {
                Call::Steer(steer, origin) if steer.shift().is_some() => {
                    Some((event.at, steer, origin))
                }
                _ => None,
            })
            .collect();
        let slowest = SECOND / Micros::from(*Hands::TAPS_A_SECOND.start());
        for &[(before, first, _), (at, second, origin)] in shifts.array_windows() {
            if origin == Origin::Repeated {
                self.repeats += 1;
            } else if first == second && (1..=slowest).contains(&(at - before)) {
                self.gaps.push(at - before);
            }
        }
    }

    /// `None` without enough to go by. `Some(None)` is DAS, and otherwise it is the usual taps a
    /// second, rounded down.
    pub(crate) fn rate(mut self) -> Option<Option<u32>> {
        if self.gaps.len() + self.repeats < ENOUGH {
            return None;
        }
        sort(&mut self.gaps);
        let median = self.gaps.get(self.gaps.len() / 2).filter(|_| self.gaps.len() > self.repeats);
        Some(median.map(|gap| ((SECOND / gap) as u32).min(*Hands::TAPS_A_SECOND.end())))
    }
}
