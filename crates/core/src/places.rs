//! When a round of several seats ends, and who comes where.

use crate::{Micros, Team};

/// Why a seat plays no more in its round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// Its stack reached the top.
    ToppedOut,
    /// It reached the goal.
    Finished,
    /// Its player has gone.
    Left,
}

/// One seat, as far as places depend on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatResult {
    /// Whose side it is on.
    pub team: Team,
    /// How and when it stopped, unless it is still in play.
    pub exit: Option<(Exit, Micros)>,
    /// Its points.
    pub score: u64,
    /// The lines that it has cleared [towards the goal](crate::GoalProgress::lines_done).
    pub lines: u32,
}

impl SeatResult {
    /// A seat that is still in play lasts for ever.
    fn lasted(&self) -> Micros {
        self.exit.map_or(Micros::MAX, |(_, at)| at)
    }

    fn finished_at(&self) -> Option<Micros> {
        self.exit.filter(|&(exit, _)| exit == Exit::Finished).map(|(_, at)| at)
    }

    fn has_stayed(&self) -> bool {
        !matches!(self.exit, Some((Exit::Left, _)))
    }
}

/// What wins a round of several seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WinBy {
    /// A battle. It ends when one team is left, and a team's seats share its place.
    LastStanding,
    /// A sprint or a dig. Once one has finished, the rest have as long again.
    LeastTime,
    /// It ends when all have stopped.
    MostPoints,
    /// The same, but the last one in play goes on only until they lead.
    MostPointsUntilAhead,
}

impl WinBy {
    /// The game time from which the round is over, once that is known. It may lie ahead.
    pub fn end_time(self, seats: &[SeatResult]) -> Option<Micros> {
        let all_stopped = seats.iter().map(SeatResult::lasted).max()?;
        let end = match self {
            Self::LastStanding => teams_lasted(seats).into_iter().rev().nth(1)?,
            Self::LeastTime => {
                let first = seats.iter().filter_map(SeatResult::finished_at).min();
                first.map_or(all_stopped, |first| all_stopped.min(first.saturating_mul(2)))
            }
            Self::MostPoints => all_stopped,
            Self::MostPointsUntilAhead => {
                let places = self.places(seats);
                let behind = seats.iter().zip(&places).filter(|&(_, &place)| place > 1);
                let behind: Vec<Micros> = behind.map(|(seat, _)| seat.lasted()).collect();
                let has_one_leader = behind.len() == seats.len() - 1;
                behind.into_iter().max().filter(|_| has_one_leader).unwrap_or(all_stopped)
            }
        };
        (end != Micros::MAX).then_some(end)
    }

    /// Each seat's place, from 1. Equals share one.
    pub fn places(self, seats: &[SeatResult]) -> Vec<u32> {
        if self == Self::LastStanding {
            let teams = teams_lasted(seats);
            let place = |seat: &SeatResult| place_among(&teams, &team_lasted(seat.team, seats));
            return seats.iter().map(place).collect();
        }
        let merit = |seat: &SeatResult| match (self, seat.finished_at()) {
            (Self::LeastTime, Some(at)) => (true, u64::MAX - at),
            (Self::LeastTime, None) => (seat.has_stayed(), seat.lines.into()),
            _ => (seat.has_stayed(), seat.score),
        };
        let merits: Vec<(bool, u64)> = seats.iter().map(merit).collect();
        merits.iter().map(|merit| place_among(&merits, merit)).collect()
    }
}

/// The greatest comes first.
pub(crate) fn place_among<T: Ord>(all: &[T], own: &T) -> u32 {
    1 + all.iter().filter(|&other| other > own).count() as u32
}

fn team_lasted(team: Team, seats: &[SeatResult]) -> Micros {
    seats.iter().filter(|seat| seat.team == team).map(SeatResult::lasted).max().unwrap_or(0)
}

/// One time for each team, the earliest first.
fn teams_lasted(seats: &[SeatResult]) -> Vec<Micros> {
    let teams = Team::distinct(seats.iter().map(|seat| seat.team));
    let mut times: Vec<Micros> = teams.into_iter().map(|team| team_lasted(team, seats)).collect();
    tiny_sort::unstable::sort(&mut times);
    times
}
