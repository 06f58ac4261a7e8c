//! What the player went on to do, which tells a plan from an accident.

use tetris_core::{Cell, Clear, Game, Landing, Spin};

use crate::bitboard::{Bitboard, FLOOR, height};
use crate::shape::WIDTH;

/// The turn that is being rated, and then those that followed it.
pub(super) struct Sequel {
    turns: Vec<Turn>,
}

struct Turn {
    before: Bitboard,
    landing: Landing,
}

/// What became of some covered squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fate {
    /// A T-spin or a perfect clear made use of them, after so many more pieces.
    Used(usize),
    /// The last of them was filled or laid open, after so many more pieces.
    Mended(usize),
    /// Some were still there after so many more pieces, which is all that is known.
    Stayed(usize),
}

impl Sequel {
    pub(super) fn new(before: Bitboard, landing: Landing) -> Self {
        Self { turns: vec![Turn { before, landing }] }
    }

    pub(super) fn add(&mut self, game: &Game, landing: Landing) {
        self.turns.push(Turn { before: Bitboard::of(game.board()), landing });
    }

    /// How many pieces are known to have followed.
    pub(super) fn pieces(&self) -> usize {
        self.turns.len() - 1
    }

    /// Whether one of so many following pieces made such a clear.
    pub(super) fn has_clear(&self, within: usize, is_wanted: impl Fn(&Clear) -> bool) -> bool {
        self.turns[1..].iter().take(within).any(|turn| is_wanted(&turn.landing.clear))
    }

    /// The least height of the stack over so many following turns.
    pub(super) fn lowest_stack(&self, within: usize) -> Option<i32> {
        self.turns[1..].iter().take(within).map(|turn| turn.before.height()).min()
    }

    /// Follows empty squares, and the `lids` that cover them, through clears and garbage. A square
    /// is mended once it is filled, or the lids of its column have gone.
    pub(super) fn fate(&self, mut holes: Vec<Cell>, mut lids: Vec<Cell>) -> Fate {
        let mut used = None;
        for (index, turn) in self.turns.iter().enumerate() {
            let Landing { piece, clear, cleared_rows, .. } = turn.landing;
            let fills_one = holes.iter().any(|hole| piece.cells().contains(hole));
            holes.retain(|hole| !piece.cells().contains(hole));
            let lift = self.turns.get(index + 1).map_or(0, |next| turn.rows_risen(next));
            for cells in [&mut holes, &mut lids] {
                cells.retain(|&(_, y)| cleared_rows >> y & 1 == 0);
                for (_, y) in cells {
                    *y += lift - (cleared_rows & ((1 << *y) - 1)).count_ones() as i32;
                }
            }
            holes.retain(|hole| lids.iter().any(|lid| lid.0 == hole.0 && lid.1 > hole.1));
            let pays = clear.perfect || is_a_spin_clear(&clear);
            used = used.or((pays && (fills_one || holes.is_empty())).then_some(Fate::Used(index)));
            if holes.is_empty() {
                return used.unwrap_or(Fate::Mended(index));
            }
        }
        used.unwrap_or(Fate::Stayed(self.pieces()))
    }

    /// Whether one of so many following pieces covered an empty square in a column.
    pub(super) fn covers(&self, x: usize, within: usize) -> bool {
        let holes = |turn: &Turn| holes_in(turn.before.0[x]);
        let pairs = self.turns[1..].windows(2).take(within);
        pairs
            .into_iter()
            .any(|pair| holes(&pair[1]) > holes(&pair[0]) + pair[0].rows_risen(&pair[1]))
    }
}

impl Turn {
    /// The garbage between the start of this turn and the start of the next.
    fn rows_risen(&self, next: &Self) -> i32 {
        let cleared = WIDTH as i32 * self.landing.clear.rows as i32;
        let added = next.before.squares() - (self.before.squares() + 4 - cleared);
        (added / (WIDTH as i32 - 1)).clamp(0, next.before.height())
    }
}

/// A full T-spin that clears a row or more.
pub(super) fn is_a_spin_clear(clear: &Clear) -> bool {
    clear.spin == Spin::Full && clear.rows > 0
}

fn holes_in(column: u64) -> i32 {
    height(column) - (column & !FLOOR).count_ones() as i32
}
