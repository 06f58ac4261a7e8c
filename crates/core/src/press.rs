//! Presses as finesse counts them, and the search for the fewest.

use std::collections::VecDeque;
use std::iter;

use crate::{Board, Cell, Falling, Rules, Steer};

/// One use of a key, as finesse counts it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    /// Pressed and let go.
    Tap(Steer),
    /// Left or right, held until it repeats.
    Held(Steer),
}

/// Each costs 1, so a breadth-first search finds the cheapest way. A half turn costs the same as
/// two quarter turns, and is left out.
const SEARCHED: [Press; 6] = [
    Press::Held(Steer::Left),
    Press::Held(Steer::Right),
    Press::Tap(Steer::Left),
    Press::Tap(Steer::Right),
    Press::Tap(Steer::Clockwise),
    Press::Tap(Steer::Anticlockwise),
];

impl Press {
    /// What it counts for: a half turn 2, any other turn or shift 1.
    pub fn cost(self) -> u32 {
        if self == Self::Tap(Steer::HalfTurn) { 2 } else { 1 }
    }

    pub(crate) fn steer(self) -> Steer {
        let (Self::Tap(steer) | Self::Held(steer)) = self;
        steer
    }

    /// Where it takes a piece, unless it is refused.
    fn make(self, rules: &Rules, board: &Board, piece: Falling) -> Option<Falling> {
        if let Some(turn) = self.steer().turn() {
            return rules.turn(board, piece, turn).map(|(turned, _)| turned);
        }
        let dx = self.steer().shift()?;
        let step = |piece: &Falling| Some(piece.shifted(dx, 0)).filter(|next| board.fits(next));
        match self {
            Self::Tap(_) => step(&piece),
            Self::Held(_) => iter::successors(step(&piece), step).last(),
        }
    }
}

/// A piece's squares on the floor below it. An S, Z, I or O has the same ones in several states.
pub(crate) fn footprint(piece: Falling) -> [Cell; 4] {
    let mut cells = piece.shifted(0, -piece.bottom()).cells();
    tiny_sort::unstable::sort(&mut cells);
    cells
}

pub(crate) fn fewest(rules: &Rules, target: Falling) -> Option<Vec<Press>> {
    let (board, wanted) = (Board::new(rules), footprint(target));
    let start = rules.start_place(target.piece());
    let (mut seen, mut open) = (vec![start], VecDeque::from([(start, Vec::new())]));
    while let Some((piece, way)) = open.pop_front() {
        if footprint(piece) == wanted {
            return Some(way);
        }
        for press in SEARCHED {
            if let Some(next) = press.make(rules, &board, piece)
                && !seen.contains(&next)
            {
                seen.push(next);
                open.push_back((next, [&way[..], &[press]].concat()));
            }
        }
    }
    None
}
