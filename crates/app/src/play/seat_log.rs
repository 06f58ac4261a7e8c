//! What is noted of one seat during a round: keys, faults, splits and where each piece began.

use tetris_core::garbage_rows;
use tetris_core::{Call, Event, Fault, Finesse, Game, Landing, Micros, Origin, Spin, Steer};

use super::classic_stats::ClassicStats;
use crate::mode::RuleSet;

pub(crate) const LINES_A_SPLIT: u32 = 10;

/// A place to cut a recording: after so many calls, at this time.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Cut {
    pub(super) calls: usize,
    pub(super) at: Micros,
}

impl Cut {
    /// After every call up to a time.
    pub(super) fn at(time: Micros) -> Self {
        Self { calls: usize::MAX, at: time }
    }
}

/// Which of my pieces in a whole game. Both count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct PieceNumber {
    pub(crate) round: usize,
    pub(crate) number: usize,
}

/// A piece that was placed with a finesse fault, or that covered a hole, or both.
#[derive(Clone, Debug)]
pub(crate) struct Mistake {
    /// Which piece of the game, from 0.
    pub(crate) number: usize,
    pub(crate) fault: Option<Fault>,
    /// Where this very piece came into play, which is later than its turn if a hold brought it.
    pub(super) appeared: Cut,
}

/// The part of a seat's log that does not grow with the game, and so is cheap to keep for an undo.
#[derive(Clone, Default)]
pub(crate) struct RoundStats {
    /// The presses up to the last landing.
    pub(crate) keys: u64,
    pub(crate) faults: u32,
    /// Garbage rows.
    pub(crate) sent: u32,
    /// Garbage rows, before any cancelled others.
    pub(crate) attack: u32,
    pub(crate) garbage_cleared: u32,
    /// The rows of garbage at the bottom of the well, after the last landing or rise.
    garbage_height: u32,
    /// Clears of four rows.
    pub(crate) fours: u32,
    pub(crate) spins: u32,
    /// The most clears in a row.
    pub(crate) longest_chain: u32,
    /// Counted only under rules that show them.
    pub(crate) classic: ClassicStats,
    /// The time of the last landing, or 0.
    pub(crate) last_landing: Micros,
    /// Each steer that has been made, once.
    pub(crate) steers_used: Vec<Steer>,
    is_between_pieces: bool,
    presses: u64,
    finesse: Finesse,
    /// Where the turn of the piece in play began, after whatever the mode did to the board.
    turn_start: Cut,
    held_at: Option<Cut>,
}

impl RoundStats {
    fn begin_turn(&mut self, here: Cut) {
        self.turn_start = here;
        self.held_at = None;
    }
}

#[derive(Clone, Default)]
pub(crate) struct SeatLog {
    pub(crate) stats: RoundStats,
    pub(crate) mistakes: Vec<Mistake>,
    /// When each tenth line went.
    pub(crate) splits: Vec<Micros>,
    /// How many pieces had landed by then.
    pub(crate) pieces_at_splits: Vec<u32>,
    /// Where the turn of each piece that has landed began.
    pub(super) turn_starts: Vec<Cut>,
}

impl SeatLog {
    /// Takes note of an event that has just been applied to `game`, as call number `calls`.
    pub(super) fn watch(
        &mut self,
        event: Event,
        calls: usize,
        game: &Game,
        landing: Option<&Landing>,
    ) {
        let here = Cut { calls, at: event.at };
        let stats = &mut self.stats;
        match event.call {
            Call::Steer(steer, origin) => {
                stats.presses += u64::from(origin != Origin::Repeated);
                if !stats.steers_used.contains(&steer) {
                    stats.steers_used.push(steer);
                }
                if steer == Steer::Hold && game.hold().is_some() {
                    stats.held_at.get_or_insert(here);
                }
            }
            Call::Raise { .. } | Call::Wipe => stats.begin_turn(here),
            Call::Fall if stats.is_between_pieces => stats.begin_turn(here),
            _ => {}
        }
        stats.is_between_pieces = game.is_between_pieces();
        let fault = stats.finesse.watch(event, game);
        if let Some(landing) = landing {
            if RuleSet::of(game.rules()).has_classic_stats {
                stats.classic.land(landing, game);
            }
            self.land(landing, fault, here);
            self.splits.resize((game.lines() / LINES_A_SPLIT) as usize, event.at);
            self.pieces_at_splits.resize(self.splits.len(), game.placed());
        }
        if landing.is_some() || matches!(event.call, Call::Raise { .. }) {
            self.stats.garbage_height = garbage_rows(game);
        }
    }

    fn land(&mut self, landing: &Landing, fault: Option<Fault>, here: Cut) {
        let stats = &mut self.stats;
        stats.keys = stats.presses;
        stats.sent += landing.sent;
        stats.attack += landing.clear.attack();
        let is_cleared = |y: &u32| landing.cleared_rows >> y & 1 == 1;
        stats.garbage_cleared += (0..stats.garbage_height).filter(is_cleared).count() as u32;
        stats.fours += u32::from(landing.clear.rows == 4);
        stats.spins += u32::from(landing.clear.spin != Spin::None);
        stats.longest_chain = stats.longest_chain.max(landing.clear.combo);
        stats.last_landing = here.at;
        stats.faults += u32::from(fault.is_some());
        if fault.is_some() || landing.covered_a_hole {
            self.mistakes.push(Mistake {
                number: self.turn_starts.len(),
                fault,
                appeared: stats.held_at.unwrap_or(stats.turn_start),
            });
        }
        self.turn_starts.push(stats.turn_start);
        stats.begin_turn(here);
    }

    /// Where the turn of the piece in play began.
    pub(crate) fn turn_start(&self) -> Cut {
        self.stats.turn_start
    }

    /// When the turn of each piece began, that of the piece in play included.
    pub(crate) fn turn_times(&self) -> Vec<Micros> {
        self.turn_starts.iter().chain([&self.stats.turn_start]).map(|cut| cut.at).collect()
    }

    /// Goes back to when it had these stats, and the game was as `game` now is again.
    pub(super) fn rewind(&mut self, stats: RoundStats, game: &Game) {
        let placed = game.placed() as usize;
        self.stats = stats;
        self.turn_starts.truncate(placed);
        self.mistakes.truncate(self.mistakes.partition_point(|mistake| mistake.number < placed));
        self.splits.truncate((game.lines() / LINES_A_SPLIT) as usize);
        self.pieces_at_splits.truncate(self.splits.len());
    }
}
