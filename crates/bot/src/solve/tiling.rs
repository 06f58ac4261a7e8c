//! Whether some pieces could fill the gaps at all, as in a jigsaw: in any order, and with no need
//! to get there. Most positions fail this, and it is far cheaper than playing them out.
//!
//! A row may be cleared between two rows of a piece, so a tile is a piece with its rows spread
//! apart in any way.

use std::sync::LazyLock;

use tetris_core::Piece;

use super::key_cache::KeyCache;
use crate::shape::{SHAPES, Shape, WIDTH};

/// The gaps are one word, with this many bits a column, from the left and from the top.
pub(super) const MOST_ROWS: u32 = 6;
/// One question is given up after this much work, so that it cannot hold up a slice.
const MOST_WORK: u32 = 8_000;
/// The work of trying the tiles for one square.
const SQUARE_WORK: u32 = 3;

#[derive(Clone, Copy)]
struct Tile {
    squares: u64,
    piece: Piece,
}

/// By the number of rows, then by the row of the tile's first square, which is in column 0.
static TILES: LazyLock<Vec<Vec<Vec<Tile>>>> =
    LazyLock::new(|| (0..=MOST_ROWS).map(tiles_within).collect());

fn tiles_within(rows: u32) -> Vec<Vec<Tile>> {
    let mut tiles = vec![Vec::new(); rows as usize];
    for piece in Piece::ALL {
        let shapes = SHAPES[piece as usize].iter().enumerate();
        for (_, shape) in shapes.filter(|(facing, shape)| shape.canonical == *facing) {
            let choices = (0..1_u32 << rows).filter(|it| it.count_ones() == shape.size.1 as u32);
            for squares in choices.map(|chosen| spread(shape, chosen)) {
                tiles[squares.trailing_zeros() as usize].push(Tile { squares, piece });
            }
        }
    }
    tiles
}

/// A shape's squares, with its rows on the `chosen` ones.
fn spread(shape: &Shape, chosen: u32) -> u64 {
    let upwards: Vec<_> = (0..MOST_ROWS).rev().filter(|row| chosen >> row & 1 != 0).collect();
    shape.cells.iter().map(|&(x, y)| 1 << (x as u32 * MOST_ROWS + upwards[y as usize])).sum()
}

/// How many there are of each piece, in five bits each.
#[derive(Clone, Copy)]
pub(super) struct PieceCounts(u64);

impl PieceCounts {
    pub(super) fn of(pieces: impl Iterator<Item = Piece>) -> Self {
        Self(pieces.map(Self::one).sum())
    }

    fn one(piece: Piece) -> u64 {
        1 << (5 * piece as u32)
    }

    fn without(self, piece: Piece) -> Option<Self> {
        (self.0 & (31 * Self::one(piece)) != 0).then(|| Self(self.0 - Self::one(piece)))
    }
}

/// Remembers its answers, which hold for any board and queue.
#[derive(Default)]
pub(super) struct Tiler {
    possible: KeyCache,
    impossible: KeyCache,
    work: u32,
}

impl Tiler {
    /// False only if they cannot.
    pub(super) fn may_fill(
        &mut self,
        gaps: &[u64; WIDTH],
        rows: u32,
        counts: PieceCounts,
        work: &mut u32,
    ) -> bool {
        let gaps = gaps.iter().rfold(0, |word, column| word << MOST_ROWS | column);
        self.work = 0;
        let may_fill = self.fill(gaps, counts, &TILES[rows as usize]);
        *work += self.work;
        may_fill
    }

    /// Some tile must take the first gap.
    fn fill(&mut self, gaps: u64, counts: PieceCounts, tiles: &[Vec<Tile>]) -> bool {
        if gaps == 0 || self.work > MOST_WORK {
            return true;
        }
        let gaps = gaps >> (gaps.trailing_zeros() / MOST_ROWS * MOST_ROWS);
        let key = u128::from(counts.0) << 64 | u128::from(gaps);
        if self.impossible.contains(key) {
            return false;
        }
        if self.possible.contains(key) {
            return true;
        }
        self.work += SQUARE_WORK;
        let may_fill = tiles[gaps.trailing_zeros() as usize].iter().any(|tile| {
            tile.squares & !gaps == 0
                && counts
                    .without(tile.piece)
                    .is_some_and(|rest| self.fill(gaps ^ tile.squares, rest, tiles))
        });
        if may_fill { &mut self.possible } else { &mut self.impossible }.insert(key);
        may_fill
    }
}
