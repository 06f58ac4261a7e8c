//! Looks ahead through the previews.
//!
//! It is a beam search that widens for as long as it is given nodes. Each depth has a heap of candidates,
//! and a sweep expands the best one left at every depth, from the top down. So there is an answer
//! after the first sweep, and the search can stop and go on at any node.

use std::collections::{BinaryHeap, HashSet};

use tetris_core::{Chain, Falling, Game, Micros, Piece};

use crate::bitboard::{Bitboard, height};
use crate::position::Position;
use crate::shape::{RULES, VISIBLE_ROWS};
use crate::t_waits::{TWaits, waits_for_t};
use crate::weights::{TUNED, Term, Weights};
use crate::{Aim, Placement, moves};

/// The search ends after expanding this many positions, to bound its memory.
const MOST_EXPANDED: usize = 130_000;
/// Below the first move, only this many of a position's children become candidates.
const KEPT: usize = 12;
/// Longer queues than this are cut short.
const MOST_DEPTH: usize = 12;
const LOST: i32 = -1_000_000;
/// Nobody can steer a piece in the air that falls through the whole well faster than this.
const REACTION: Micros = 200_000;

/// The search for one move. Its budget is in nodes: placements judged.
///
/// ```
/// use tetris_bot::Search;
/// use tetris_core::{Board, Deal, Game, Piece, Rules, Setup, Spin};
///
/// let mut setup = Setup::new(Rules::MODERN, Deal::Fixed(Piece::from_letters("TOIJLSZ")?));
/// setup.board = Board::from_picture(Rules::MODERN, &["####......", "###...####", "####.#####"])?;
/// let mut search = Search::new(&Game::new(&setup)?);
/// search.think(50);
/// assert_eq!(search.best().map(|best| best.spin()), Some(Spin::Full));
/// # Ok::<(), tetris_core::SetupError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Search {
    options: SearchOptions,
    /// The piece in play, where it is now, and whether it may be swapped.
    falling: Option<Falling>,
    can_hold: bool,
    /// The only first move to consider, if there is one.
    forced: Option<Placement>,
    /// First moves to leave out.
    excluded: Vec<Placement>,
    /// At each depth the choice is between this piece and the node's spare.
    queue: Vec<Piece>,
    /// The last of the queue is not to be had.
    ends_with_the_spare: bool,
    /// By depth, leaving out a spare T.
    waits: Vec<TWaits>,
    /// The root, then every position expanded.
    nodes: Vec<Node>,
    /// How each node but the root was reached.
    origins: Vec<Candidate>,
    seen: HashSet<u64>,
    /// By pieces placed, from one.
    heaps: Vec<BinaryHeap<Candidate>>,
    /// The heap whose turn it is.
    sweep: usize,
    /// The depth, score and first move of the best sequence.
    best: Option<(usize, i32, Placement)>,
    /// That sequence's last move.
    best_end: Option<Candidate>,
    allowed: u64,
    spent: u64,
    placements: Vec<Placement>,
    children: Vec<Candidate>,
}

/// How a search plays.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SearchOptions {
    pub(crate) weights: Weights,
    /// Pieces are at the bottom at once, as from level 20.
    pub(crate) instant_gravity: bool,
    /// Each first move is misjudged by up to this much, as the seed decides.
    pub(crate) error: u32,
    pub(crate) seed: u64,
}

impl SearchOptions {
    pub(crate) const BEST: Self =
        Self { weights: TUNED, instant_gravity: false, error: 0, seed: 0 };
}

#[derive(Clone, Copy, Debug)]
struct Node {
    well: Bitboard,
    /// The held piece. With the hold empty, the piece in play offers the same choice.
    spare: Piece,
    chain: Chain,
    waiting: u32,
    /// Garbage rows that have risen. Their holes are unknown, so they only lift the stack.
    risen: u32,
    /// What the landings on the way here have earned.
    earned: i32,
    first: Option<Placement>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    score: i32,
    parent: u32,
    placement: Placement,
}

impl Search {
    /// A search for the falling piece, from where it is now. Under other rules than
    /// `modern`, or once the game is over, it finds nothing.
    ///
    /// Where the level's gravity is too fast for a person, it considers only places that a piece
    /// sliding on the stack can reach.
    pub fn new(game: &Game) -> Self {
        let instant_gravity = game.delay() * Micros::from(game.rules().height()) < REACTION;
        Self::with_options(game, SearchOptions { instant_gravity, ..SearchOptions::BEST })
    }

    /// Like [`new`](Self::new), for a game whose pieces hang in the air on any level.
    pub fn without_gravity(game: &Game) -> Self {
        Self::with_options(game, SearchOptions::BEST)
    }

    /// The same search with another aim than [`Aim::Attack`]. Choose it before any thought.
    #[must_use]
    pub fn aiming(mut self, aim: Aim) -> Self {
        self.options.weights = aim.weights();
        self
    }

    /// The same search, which knows of no piece beyond these: the one in play, and those after.
    #[must_use]
    pub fn dealing(self, game: &Game, pieces: &[Piece]) -> Self {
        let position = Position { queue: pieces.to_vec(), ..Position::of(game) };
        let known = pieces.len() + usize::from(position.hold.is_some());
        if !(2..=MOST_DEPTH).contains(&known) {
            return Self::at(&position, None, self.options);
        }
        // A piece that is never played stands in the queue, so that the spare one can be.
        let position = Position { queue: [pieces, &[Piece::O]].concat(), ..position };
        Self { ends_with_the_spare: true, ..Self::at(&position, None, self.options) }
    }

    /// The same search, bound to a first move, which need not be one that it would list.
    pub(crate) fn starting_with(self, first: Placement) -> Self {
        Self { forced: Some(first), ..self }
    }

    /// The same search, for the best first move other than these.
    pub(crate) fn excluding(self, excluded: Vec<Placement>) -> Self {
        Self { excluded, ..self }
    }

    pub(crate) fn with_options(game: &Game, options: SearchOptions) -> Self {
        let falling = game.falling().filter(|_| game.rules() == RULES);
        let position = match falling {
            Some(_) => Position::of(game),
            None => {
                Position { well: Bitboard::EMPTY, hold: None, queue: vec![], chain: game.chain() }
            }
        };
        let mut search = Self::at(&position, game.bag().as_deref(), options);
        (search.falling, search.can_hold) = (falling, game.can_hold());
        search.nodes[0].waiting = game.waiting_rows();
        search
    }

    /// A search for a piece that is about to appear. `bag` is what is left after the queue.
    pub(crate) fn at(position: &Position, bag: Option<&[Piece]>, options: SearchOptions) -> Self {
        let &Position { well, hold, ref queue, chain } = position;
        let falling = queue.first().and_then(|&piece| well.appear(piece));
        let mut pieces = hold.into_iter().chain(queue.iter().copied());
        let spare = pieces.next().unwrap_or(Piece::O);
        let mut queue: Vec<_> = pieces.collect();
        let waits = waits_for_t(&queue, bag, MOST_DEPTH);
        queue.truncate(MOST_DEPTH);
        if queue.is_empty() {
            queue.push(spare);
        }
        Self {
            options,
            falling,
            can_hold: true,
            forced: None,
            excluded: Vec::new(),
            origins: Vec::new(),
            nodes: vec![Node { well, spare, chain, waiting: 0, risen: 0, earned: 0, first: None }],
            seen: HashSet::new(),
            heaps: vec![BinaryHeap::new(); queue.len() - 1],
            sweep: 0,
            ends_with_the_spare: false,
            queue,
            waits,
            best: None,
            best_end: None,
            allowed: 0,
            spent: 0,
            placements: Vec::new(),
            children: Vec::new(),
        }
    }

    /// Judges about `nodes` more placements. The same total gives the same answer, however it
    /// is sliced.
    pub fn think(&mut self, nodes: u64) {
        self.allowed = self.allowed.saturating_add(nodes);
        while self.spent < self.allowed && !self.is_finished() {
            if self.spent == 0 {
                self.expand(0);
                continue;
            }
            let depth = self.sweep;
            self.sweep = (depth + 1) % self.heaps.len();
            while let Some(candidate) = self.heaps[depth].pop() {
                let mut node = self.child(candidate.parent, depth, candidate.placement);
                if self.seen.insert(node.key(depth)) {
                    node.earned += (candidate.score - node.earned)
                        * self.options.weights.earlier_stacks_percent
                        / 100;
                    self.nodes.push(node);
                    self.origins.push(candidate);
                    self.expand(depth + 1);
                    break;
                }
            }
        }
    }

    /// The best move so far. `None` before any thought, and when there is no move.
    pub fn best(&self) -> Option<Placement> {
        self.best.map(|(_, _, first)| first)
    }

    /// The best move and those that it expects to follow, each on the board that the one before
    /// leaves if no garbage rises.
    pub(crate) fn sequence(&self) -> Vec<Placement> {
        let before = |step: &Candidate| Some(self.origins[step.parent.checked_sub(1)? as usize]);
        let steps = std::iter::successors(self.best_end, before);
        let mut placements: Vec<Placement> = steps.map(|step| step.placement).collect();
        placements.reverse();
        placements
    }

    /// The score of the best sequence, or `LOST` if none gets as far as the last preview.
    pub(crate) fn score(&self) -> i32 {
        match self.best {
            Some((depth, score, _)) if depth == self.queue.len() => score,
            _ => LOST,
        }
    }

    pub(crate) fn is_lost(&self) -> bool {
        self.score() == LOST
    }

    /// Whether it has been given at least so many nodes, or needs no more.
    pub(crate) fn has_searched(&self, nodes: u64) -> bool {
        self.allowed >= nodes || self.is_finished()
    }

    /// Whether more thought would change nothing.
    pub(crate) fn is_finished(&self) -> bool {
        self.falling.is_none()
            || self.nodes.len() >= MOST_EXPANDED
            || self.spent > 0 && self.heaps.iter().all(BinaryHeap::is_empty)
    }

    /// Thinks for at most `nodes` more, up to `total` in all. Says whether it has got there.
    pub(crate) fn think_towards(&mut self, total: u64, nodes: u64) -> bool {
        self.think(nodes.min(total.saturating_sub(self.allowed)));
        self.has_searched(total)
    }

    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn spent(&self) -> u64 {
        self.spent
    }

    /// Judges the children of the newest node, which has placed `depth` pieces.
    fn expand(&mut self, depth: usize) {
        self.list_placements(depth);
        self.spent += self.placements.len().max(1) as u64;
        let parent = self.nodes.len() as u32 - 1;
        self.children.clear();
        for &placement in &self.placements {
            let child = self.child(parent, depth, placement);
            let score = if placement.locks_out() { 2 * LOST } else { self.judge(&child, depth) };
            self.children.push(Candidate { score, parent, placement });
        }

        // A deeper sequence beats a shallower one, unless it is lost.
        if let Some(best) = self.children.iter().max() {
            let first = self.nodes[parent as usize].first.unwrap_or(best.placement);
            let line = (if best.score > LOST / 2 { depth + 1 } else { 0 }, best.score, first);
            if Some(line) > self.best {
                (self.best, self.best_end) = (Some(line), Some(*best));
            }
        }
        if let Some(heap) = self.heaps.get_mut(depth) {
            if depth > 0 && self.children.len() > KEPT {
                self.children.select_nth_unstable_by(KEPT, |one, other| other.cmp(one));
                self.children.truncate(KEPT);
            }
            heap.extend(self.children.iter().filter(|child| child.score > LOST / 2));
        }
    }

    fn list_placements(&mut self, depth: usize) {
        let Node { well, spare, .. } = &self.nodes[self.nodes.len() - 1];
        let is_spent = self.ends_with_the_spare && depth + 1 == self.queue.len();
        let next = if is_spent { *spare } else { self.queue[depth] };
        let instant_gravity = self.options.instant_gravity;
        self.placements.clear();
        if let Some(first) = self.forced.filter(|_| depth == 0) {
            return self.placements.push(first);
        }
        for piece in [next].into_iter().chain((*spare != next).then_some(*spare)) {
            match self.falling.filter(|_| depth == 0) {
                Some(falling) if falling.piece() == piece => {
                    moves::of_falling(well, falling, instant_gravity, &mut self.placements);
                }
                Some(_) if !self.can_hold => {}
                _ => moves::of_new(well, piece, instant_gravity, &mut self.placements),
            }
        }
        if depth == 0 {
            self.placements.retain(|placement| !self.excluded.contains(placement));
        }
    }

    #[inline(always)]
    fn child(&self, parent: u32, depth: usize, placement: Placement) -> Node {
        let mut node = self.nodes[parent as usize];
        if placement.piece() != self.queue[depth] {
            node.spare = self.queue[depth];
        }
        let rows = node.well.land(placement);
        let emptied = rows > 0 && node.risen == 0 && node.well == Bitboard::EMPTY;
        let clear = node.chain.land(rows, placement.spin(), emptied);
        node.earned += self.options.weights.landing(placement.piece(), &clear);
        if rows > 0 {
            node.waiting = node.waiting.saturating_sub(clear.attack());
        } else {
            let rising = node.waiting.min(Game::MOST_RISING);
            (node.waiting, node.risen) = (node.waiting - rising, node.risen + rising);
        }
        if depth == 0 {
            let chance = placement.cells().into_iter().flat_map(|(x, y)| [x as u64, y as u64]);
            let chance = chance.fold(self.options.seed, mix) >> 32;
            node.earned += ((chance * u64::from(self.options.error)) >> 32) as i32;
            node.first = Some(placement);
        }
        node
    }

    #[inline]
    fn judge(&self, node: &Node, depth: usize) -> i32 {
        let weights = &self.options.weights;
        let [soon, later] = self.waits[depth];
        let (held, waits) = match node.spare {
            Piece::T => (weights.of(Term::HeldT), [0, soon]),
            Piece::I => (weights.of(Term::HeldI), [soon, later]),
            _ => (0, [soon, later]),
        };
        // Pieces appear over the middle four columns.
        let middle = height(node.well.0[3..7].iter().fold(0, |any, column| any | column));
        let lost = if middle + node.risen as i32 > VISIBLE_ROWS { LOST } else { 0 };
        let lift = (node.risen + node.waiting).min(VISIBLE_ROWS as u32) as i32;
        node.earned
            + lost
            + held
            + weights.of(Term::BackToBack) * i32::from(node.chain.back_to_back())
            + weights.of(Term::Combo) * node.chain.combo().min(8) as i32
            + weights.stack(&node.well, lift, waits)
    }
}

impl Node {
    /// Equal for two orders of moves that lead to the same position.
    fn key(&self, depth: usize) -> u64 {
        let (combo, back_to_back) = (self.chain.combo(), self.chain.back_to_back().into());
        let rest = [depth as u32, self.spare as u32, combo, back_to_back, self.waiting, self.risen];
        self.well.0.into_iter().chain(rest.map(u64::from)).fold(0, mix)
    }
}

pub(crate) fn mix(hash: u64, word: u64) -> u64 {
    let product = (hash ^ word).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    product ^ product >> 32
}
