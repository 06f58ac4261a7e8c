//! An opener's stages, and the goal of building them in turn.

use tetris_core::{Cell, Piece, Spin};

use super::opener::{Opener, Picture};
use crate::Placement;
use crate::bitboard::Bitboard;
use crate::shape::{SHAPES, WIDTH};
use crate::solve::{Goal, Outlook, PerfectClearGoal, Step};

/// More than any other difference between two placements.
const GAP_RANK: i32 = 10_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Outline {
    stages: Vec<Stage>,
    ends_in_a_perfect_clear: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Stage {
    base: Bitboard,
    placements: Vec<Placement>,
}

impl Outline {
    pub(super) fn of(opener: Opener, mirrored: bool) -> Self {
        let stages = opener.stages().iter().map(|picture| Stage::read(picture, mirrored)).collect();
        Self { stages, ends_in_a_perfect_clear: opener == Opener::PerfectClear }
    }

    /// The stage that is being built once so many pieces have landed, and how many are its own.
    fn stage(&self, mut placed: usize) -> Option<(&Stage, usize)> {
        for stage in &self.stages {
            if placed < stage.placements.len() {
                return Some((stage, placed));
            }
            placed -= stage.placements.len();
        }
        None
    }

    /// What the present stage still lacks.
    pub(super) fn missing(&self, well: &Bitboard, placed: usize) -> Vec<Placement> {
        let all = self.stage(placed).map_or(&[][..], |(stage, _)| &stage.placements);
        all.iter().copied().filter(|placement| !is_in(well, *placement)).collect()
    }

    /// Whether this is a well that so many pieces of the outline leave.
    fn allows(&self, well: &Bitboard, placed: usize) -> bool {
        let mut wanted;
        if let Some((stage, own)) = self.stage(placed) {
            let built: Vec<_> = stage.placements.iter().filter(|it| is_in(well, **it)).collect();
            wanted = stage.base;
            built.iter().for_each(|placement| _ = wanted.land(**placement));
            return built.len() == own && wanted == *well;
        }
        let last = &self.stages[self.stages.len() - 1];
        wanted = last.base;
        last.placements.iter().for_each(|placement| _ = wanted.land(*placement));
        wanted == *well
    }

    fn pieces(&self) -> usize {
        self.stages.iter().map(|stage| stage.placements.len()).sum()
    }
}

fn is_in(well: &Bitboard, placement: Placement) -> bool {
    placement.cells().into_iter().all(|cell| well.is_filled(cell))
}

impl Stage {
    fn read(picture: Picture, mirrored: bool) -> Self {
        let rows = picture.len() as i32;
        let letter = |(x, y): Cell| {
            let x = if mirrored { WIDTH as i32 - 1 - x } else { x };
            let row = picture.get(usize::try_from(rows - 1 - y).ok()?)?;
            row.chars().nth(usize::try_from(x).ok()?)
        };
        let find = |piece: Piece| {
            let drawn = if mirrored { mirror_image(piece) } else { piece }.letter();
            let places = (0..rows).flat_map(|y| (0..WIDTH as i32).map(move |x| (x, y)));
            let facings = SHAPES[piece as usize].iter().map(|shape| shape.canonical);
            places
                .flat_map(|place| facings.clone().map(move |it| Placement::new(piece, it, place)))
                .find(|it| it.cells().into_iter().all(|cell| letter(cell) == Some(drawn)))
        };
        Self {
            base: Bitboard::from_fn(rows, |cell| letter(cell) == Some('#')),
            placements: Piece::ALL.into_iter().filter_map(find).collect(),
        }
    }
}

fn mirror_image(piece: Piece) -> Piece {
    match piece {
        Piece::S => Piece::Z,
        Piece::Z => Piece::S,
        Piece::J => Piece::L,
        Piece::L => Piece::J,
        Piece::I | Piece::O | Piece::T => piece,
    }
}

/// Build the rest of an outline. Its T-spins need no check: only a turn gets a T into those slots.
pub(super) struct OutlineGoal {
    outline: Outline,
    /// The pieces that had landed when the search began.
    placed: usize,
    finish: PerfectClearGoal,
}

impl OutlineGoal {
    pub(super) fn new(outline: Outline, placed: u32, lines: u32) -> Self {
        Self {
            outline,
            placed: placed as usize,
            finish: PerfectClearGoal::new(4_u32.saturating_sub(lines)),
        }
    }
}

impl Goal for OutlineGoal {
    fn rank(&self, from: &Step, placement: Placement) -> Option<i32> {
        let rank = match self.outline.stage(self.placed + from.placed) {
            Some((stage, _)) => {
                stage.placements.contains(&placement.with_spin(Spin::None)).then(|| placement.top())
            }
            None => self.finish.rank(from, placement),
        };
        // A hint that hangs over a gap looks as if it were in mid-air, so those come last.
        Some(rank? + GAP_RANK * from.well.gaps_under(placement))
    }

    fn outlook(&mut self, step: &Step, coming: &[Piece], work: &mut u32) -> Outlook {
        let (placed, drawn) = (self.placed + step.placed, self.outline.pieces());
        if placed <= drawn && !self.outline.allows(&step.well, placed) {
            Outlook::Hopeless
        } else if placed < drawn {
            Outlook::Open
        } else if self.outline.ends_in_a_perfect_clear {
            self.finish.outlook(step, coming, work)
        } else if placed == drawn {
            Outlook::Reached
        } else {
            Outlook::Hopeless
        }
    }
}
