//! A depth-first search through every way to play a finite queue. It can stop after any step.

use tetris_core::{Falling, Game, Piece};
use tiny_sort::stable::sort_by_key;

use super::key_cache::KeyCache;
use crate::bitboard::Bitboard;
use crate::shape::{ROWS, RULES};
use crate::{Placement, moves};

/// The work in a slice, in placements listed or the like.
const SLICE: u32 = 16_000;
/// The work of landing a piece and looking at the result.
const STEP_WORK: u32 = 4;

/// What a [`GoalSearch`] looks for. Its answers must depend only on the step and the pieces.
pub(crate) trait Goal {
    /// How soon to try a placement, lowest first. `None` rules it out.
    fn rank(&self, from: &Step, placement: Placement) -> Option<i32>;

    /// Judges a position. `coming` are the pieces after its spare. Long thought adds to `work`.
    fn outlook(&mut self, step: &Step, coming: &[Piece], work: &mut u32) -> Outlook;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outlook {
    Reached,
    Open,
    Hopeless,
}

/// A position on the way.
#[derive(Clone, Copy)]
pub(crate) struct Step {
    pub(crate) well: Bitboard,
    /// The held piece. With the hold empty, the piece in play offers the same choice.
    pub(crate) spare: Option<Piece>,
    /// The pieces placed and the rows cleared since the search began.
    pub(crate) placed: usize,
    pub(crate) lines: u32,
    /// The placement that led here, and the rows that it cleared.
    pub(crate) last: Option<(Placement, u32)>,
}

impl Step {
    /// Packs the whole step into a number. `None` if the stack or the sequence is too big for that.
    fn key(&self) -> Option<u128> {
        const KEY_ROWS: i32 = 12;
        if self.well.height() > KEY_ROWS || self.placed >= 32 {
            return None;
        }
        let rest = (self.placed as u128) << 3 | self.spare.map_or(0, |piece| piece as u128 + 1);
        let bottom = |column: &u64| u128::from(column >> (ROWS - KEY_ROWS) & ((1 << KEY_ROWS) - 1));
        Some(self.well.0.iter().fold(rest, |key, column| key << KEY_ROWS | bottom(column)))
    }
}

pub(crate) struct GoalSearch {
    /// `None` once the first step has been taken, or if there is nothing to play.
    start: Option<Step>,
    falling: Option<Falling>,
    /// The piece that hold would bring into play at the start.
    other: Option<Piece>,
    /// At each depth the choice is between this piece and the step's spare.
    queue: Vec<Piece>,
    most_placed: usize,
    /// The sequence being tried. Each step has the index at which its part of `untried` begins.
    sequence: Vec<(Step, usize)>,
    untried: Vec<(i32, Placement)>,
    dead_ends: KeyCache,
    solution: Option<Vec<Placement>>,
    listed: Vec<Placement>,
}

impl GoalSearch {
    /// `queue` is every piece after the falling one. The goal must be met within `most_placed`.
    pub(crate) fn new(game: &Game, queue: &[Piece], most_placed: usize) -> Self {
        let falling = game.falling().filter(|_| game.rules() == RULES);
        let in_play = falling.map(|falling| falling.piece());
        let mut pieces = game.hold().into_iter().chain(in_play).chain(queue.iter().copied());
        let spare = pieces.next();
        let start =
            |_| Step { well: Bitboard::of(game.board()), spare, placed: 0, lines: 0, last: None };
        Self {
            start: falling.map(start),
            falling,
            other: game.hold().or(queue.first().copied()).filter(|_| game.can_hold()),
            queue: pieces.collect(),
            most_placed,
            sequence: Vec::new(),
            untried: Vec::new(),
            dead_ends: KeyCache::default(),
            solution: None,
            listed: Vec::new(),
        }
    }

    /// Searches until `work` adds up to one slice, and says whether it has its answer. Every call
    /// must pass the same goal.
    pub(crate) fn think(&mut self, goal: &mut dyn Goal, work: &mut u32) -> bool {
        if let Some(start) = self.start.take() {
            self.visit(start, goal, work);
        }
        while let Some((step, first_untried)) = self.sequence.last() {
            if *work >= SLICE {
                return false;
            }
            if self.untried.len() > *first_untried
                && let Some((_, placement)) = self.untried.pop()
            {
                self.visit(self.after(step, placement), goal, work);
                continue;
            }
            if let Some(key) = step.key() {
                self.dead_ends.insert(key);
            }
            self.sequence.pop();
        }
        true
    }

    pub(crate) fn solution(&self) -> Option<&[Placement]> {
        self.solution.as_deref()
    }

    fn after(&self, from: &Step, placement: Placement) -> Step {
        let (mut well, next) = (from.well, self.queue.get(from.placed).copied());
        let rows = well.land(placement);
        Step {
            well,
            spare: if next == Some(placement.piece()) { from.spare } else { next },
            placed: from.placed + 1,
            lines: from.lines + rows,
            last: Some((placement, rows)),
        }
    }

    fn visit(&mut self, step: Step, goal: &mut dyn Goal, work: &mut u32) {
        *work += STEP_WORK;
        match goal.outlook(&step, self.queue.get(step.placed..).unwrap_or_default(), work) {
            Outlook::Reached => {
                let steps = self.sequence.drain(..).map(|(step, _)| step).chain([step]);
                self.solution = Some(steps.filter_map(|step| Some(step.last?.0)).collect());
            }
            Outlook::Open if step.placed >= self.most_placed => {}
            Outlook::Open if !step.key().is_some_and(|key| self.dead_ends.contains(key)) => {
                self.list_placements(&step);
                *work += self.listed.len() as u32;
                let first = self.untried.len();
                let playable = self.listed.iter().filter(|placement| !placement.locks_out());
                self.untried.extend(playable.filter_map(|&it| Some((goal.rank(&step, it)?, it))));
                // The next to try is at the end. A stable sort gives one order on every machine.
                sort_by_key(&mut self.untried[first..], |&(rank, _)| -rank);
                self.sequence.push((step, first));
            }
            Outlook::Open | Outlook::Hopeless => {}
        }
    }

    fn list_placements(&mut self, step: &Step) {
        self.listed.clear();
        let pieces = match self.falling.filter(|_| step.placed == 0) {
            Some(falling) => {
                moves::of_falling(&step.well, falling, false, &mut self.listed);
                [self.other, None]
            }
            None => {
                let next = self.queue.get(step.placed).copied();
                [step.spare.filter(|_| step.spare != next), next]
            }
        };
        for piece in pieces.into_iter().flatten() {
            moves::of_new(&step.well, piece, false, &mut self.listed);
        }
    }
}
