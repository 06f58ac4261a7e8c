//! Makes puzzles from a seed: it draws a draft, and keeps it only if it can be solved.

use tetris_core::{Board, Deal, Game, Piece, Setup, Spin};

use super::outline::Outline;
use super::puzzle::{Puzzle, Task};
use super::random::Random;
use super::{PuzzleCheck, PuzzleStatus, triple};
use crate::bitboard::Bitboard;
use crate::shape::{RULES, WIDTH};
use crate::{Opener, Placement, Search};

/// A draft that takes longer to solve is dropped, so that the next try comes at once.
const MOST_SLICES: u32 = 30;
/// The pieces of a perfect clear from an empty well.
const FULL_CLEAR: u32 = 10;
const COMBO_PIECES: usize = 10;
/// Three squares at the bottom of a well four wide. Each may be mirrored.
const RESIDUES: [[&str; 2]; 4] =
    [["....", "###."], ["#...", "##.."], ["##..", "#..."], ["#...", "#..#"]];
/// The bot's budget for each move on the way to a T-spin.
const SPIN_NODES: u64 = 2_500;
/// It plays at least this many pieces first, and gives up after the most.
const SPIN_PIECES: std::ops::Range<usize> = 8..40;

/// One T-spin in so many is a triple.
const TRIPLE_ODDS: usize = 4;

/// What a puzzle practises.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PuzzleKind {
    /// Empty the well with so many pieces. They are kept between 3 and 10, which is an empty well.
    PerfectClear { pieces: u32 },
    /// Build an opener over its outline, from the first bags of a game.
    Opener { opener: &'static Opener, mirrored: bool },
    /// Finish a slot with one or two pieces, and spin a T into it.
    TSpin,
    /// Clear a row with each of ten pieces, in a well four wide.
    FourWide,
}

/// Makes a [`Puzzle`], in slices. A kind and a seed give the same one on every machine.
///
/// ```
/// use tetris_bot::{PuzzleCheck, PuzzleMaker, PuzzleKind, PuzzleStatus};
/// use tetris_core::Game;
///
/// let mut maker = PuzzleMaker::new(PuzzleKind::PerfectClear { pieces: 3 }, 1);
/// let puzzle = std::iter::repeat_with(|| maker.think()).flatten().next().unwrap();
/// let mut check = PuzzleCheck::new(&puzzle, &Game::new(&puzzle.setup())?);
/// assert!(matches!(check.think(), Some(PuzzleStatus::Next(_))));
/// # Ok::<(), tetris_core::SetupError>(())
/// ```
pub struct PuzzleMaker {
    kind: PuzzleKind,
    random: Random,
    /// Drawn once, since drafts of a triple fail more often than those of a double.
    wants_a_triple: bool,
    /// `None` between two drafts.
    work: Option<Work>,
}

enum Work {
    /// The bot plays until it spins. `boards` has the board before each piece that it placed.
    Playing { game: Box<Game>, boards: Vec<(Board, Piece)> },
    /// Looking for a solution, for so many slices so far.
    Checking { draft: Puzzle, check: PuzzleCheck, slices: u32 },
}

impl PuzzleMaker {
    pub fn new(kind: PuzzleKind, seed: u64) -> Self {
        let mut random = Random::new(seed);
        let wants_a_triple = kind == PuzzleKind::TSpin && random.below(TRIPLE_ODDS) == 0;
        Self { kind, random, wants_a_triple, work: None }
    }

    /// Thinks for under a millisecond. Gives a puzzle whenever one is finished.
    pub fn think(&mut self) -> Option<Puzzle> {
        self.work = match self.work.take().or_else(|| self.begin())? {
            Work::Playing { game, boards } => self.play(game, boards),
            Work::Checking { draft, mut check, slices } => match check.think() {
                None if slices < MOST_SLICES => {
                    Some(Work::Checking { draft, check, slices: slices + 1 })
                }
                Some(PuzzleStatus::Next(_)) => return self.finish(draft, check.solution()?),
                _ => None,
            },
        };
        None
    }

    fn begin(&mut self) -> Option<Work> {
        let board = Board::new(RULES);
        checking(match self.kind {
            PuzzleKind::PerfectClear { .. } => {
                let pieces = self.random.bags(FULL_CLEAR as usize + 1);
                Puzzle { board, pieces, task: Task::Empty { rows: 4 } }
            }
            PuzzleKind::Opener { opener, mirrored } => {
                let outline = Outline::of(opener, mirrored);
                let pieces = self.random.bags(outline.all_pieces() + 1);
                Puzzle { board, pieces, task: Task::Build(outline) }
            }
            PuzzleKind::FourWide => {
                let (board, pieces) = (self.four_wide()?, self.random.bags(COMBO_PIECES + 1));
                Puzzle { board, pieces, task: Task::Combo }
            }
            PuzzleKind::TSpin if self.wants_a_triple => triple::draft(&mut self.random)?,
            PuzzleKind::TSpin => {
                let deal = Deal::Fixed(self.random.bags(SPIN_PIECES.end + 7));
                let game = Box::new(Game::new(&Setup::new(RULES, deal)).ok()?);
                return Some(Work::Playing { game, boards: Vec::new() });
            }
        })
    }

    fn four_wide(&mut self) -> Option<Board> {
        let residue = RESIDUES[self.random.below(RESIDUES.len())];
        let left = [0, 3, WIDTH - 4][self.random.below(3)];
        let is_mirrored = self.random.below(2) == 1;
        let row = |inside: &str| {
            let row = ["#".repeat(left), inside.into(), "#".repeat(WIDTH - 4 - left)].concat();
            if is_mirrored { row.chars().rev().collect() } else { row }
        };
        let picture: Vec<_> = ["...."; COMBO_PIECES].into_iter().chain(residue).map(row).collect();
        Board::from_picture(RULES, &picture).ok()
    }

    fn play(&mut self, mut game: Box<Game>, mut boards: Vec<(Board, Piece)>) -> Option<Work> {
        let mut search = Search::without_gravity(&game);
        search.think(SPIN_NODES);
        let best = search.best()?;
        boards.push((game.board().clone(), best.piece()));
        let clear = best.land(&mut game)?.clear;
        if clear.spin != Spin::Full || clear.rows < 2 || boards.len() < SPIN_PIECES.start {
            return (boards.len() < SPIN_PIECES.end).then_some(Work::Playing { game, boards });
        }

        let last = &boards[boards.len() - 2 - self.random.below(2)..];
        let mut pieces: Vec<_> = last.iter().map(|&(_, piece)| piece).collect();
        // A T that comes early has to wait in hold.
        let turn_of_t = self.random.below(pieces.len());
        pieces[turn_of_t..].rotate_right(1);
        pieces.push(self.random.bags(2).into_iter().find(|&piece| piece != Piece::T)?);
        checking(Puzzle { board: last[0].0.clone(), pieces, task: Task::Spin { rows: clear.rows } })
    }

    /// The puzzle that a solved draft gives, if it is a good one.
    fn finish(&self, draft: Puzzle, solution: &[Placement]) -> Option<Puzzle> {
        match self.kind {
            PuzzleKind::PerfectClear { pieces } => {
                let to_go = pieces.clamp(3, FULL_CLEAR) as usize;
                let is_full_length = solution.len() == FULL_CLEAR as usize;
                played_on(&draft, is_full_length.then(|| &solution[..solution.len() - to_go])?)
            }
            // With the slot there already, there would be nothing to build.
            PuzzleKind::TSpin => (solution.len() > 1).then_some(draft),
            // Its outline has one overhang. In an order that needs more, hints seem to float.
            PuzzleKind::Opener { opener, .. } if opener.ends_in_a_perfect_clear => {
                let mut well = Bitboard::of(&draft.board);
                let mut gaps = 0;
                for &placement in solution.iter().take(Piece::ALL.len()) {
                    gaps += well.gaps_under(placement);
                    well.land(placement);
                }
                (gaps == 1).then_some(draft)
            }
            PuzzleKind::Opener { .. } | PuzzleKind::FourWide => Some(draft),
        }
    }
}

fn checking(draft: Puzzle) -> Option<Work> {
    let check = PuzzleCheck::new(&draft, &Game::new(&draft.setup()).ok()?);
    Some(Work::Checking { draft, check, slices: 0 })
}

/// What is left of a perfect clear of four rows after some of its placements.
fn played_on(draft: &Puzzle, placements: &[Placement]) -> Option<Puzzle> {
    let mut game = Game::new(&draft.setup()).ok()?;
    for placement in placements {
        placement.land(&mut game)?;
    }
    let in_hand = game.hold().into_iter().chain([game.falling()?.piece()]);
    let pieces = in_hand.chain(draft.coming(&game).iter().copied()).collect();
    let task = Task::Empty { rows: 4 - game.lines() };
    Some(Puzzle { board: game.board().clone(), pieces, task })
}
