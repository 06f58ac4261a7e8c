//! Looks ahead through the previews.
//!
//! It is a beam search that widens for as long as it is given nodes. Each depth has a heap of candidates,
//! and a sweep expands the best one left at every depth, from the top down. So there is an answer
//! after the first sweep, and the search can stop and go on at any node.

#[cfg(not(target_family = "wasm"))]
mod example;
mod expand;
mod guess;
mod node;
pub(crate) mod outlook;

use std::collections::{BinaryHeap, HashSet};
use std::sync::Arc;

use tetris_core::{Falling, Game, Micros, Piece};

#[cfg(not(target_family = "wasm"))]
pub(crate) use self::example::Example;
use self::expand::Scratch;
use self::guess::Guesses;
pub(crate) use self::node::State;
use self::node::{LOST, Node};
use self::outlook::Outlook;
use crate::bitboard::Bitboard;
use crate::network::{Network, TRAINED};
use crate::position::Position;
use crate::shape::RULES;
use crate::weights::{TUNED, Weights};
use crate::{Aim, Placement};

/// The search ends after expanding this many positions, to bound its memory.
const MOST_EXPANDED: usize = 130_000;
/// Longer queues than this are cut short.
const MOST_DEPTH: usize = 12;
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
    /// It corrects what the weights make of each stack.
    network: Option<Arc<Network>>,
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
    /// By depth.
    outlooks: Vec<Outlook>,
    /// The pieces that may follow the queue. It is empty if the queue was cut short or padded.
    following: Vec<Piece>,
    /// It has no pieces unless the search goes on past the queue.
    guesses: Guesses,
    /// The root, then every position expanded.
    nodes: Vec<Node>,
    /// How each node but the root was reached.
    origins: Vec<Candidate>,
    seen: HashSet<u64>,
    /// By pieces placed, from one.
    heaps: Vec<BinaryHeap<Candidate>>,
    /// The heap whose turn it is.
    sweep: usize,
    best: Option<Line>,
    allowed: u64,
    spent: u64,
    scratch: Scratch,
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

    /// How far it overrates a first move.
    fn error_for(&self, placement: Placement) -> i32 {
        let chance = placement.cells().into_iter().flat_map(|(x, y)| [x as u64, y as u64]);
        let chance = chance.fold(self.seed, mix) >> 32;
        ((chance * u64::from(self.error)) >> 32) as i32
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    score: i32,
    parent: u32,
    placement: Placement,
}

/// A sequence of moves, by its two ends.
#[derive(Clone, Copy, Debug)]
struct Line {
    /// The pieces that it places, or 0 if it loses the game.
    depth: usize,
    score: i32,
    first: Placement,
    end: Candidate,
}

impl Line {
    /// Takes the place of the best if it is deeper, or as deep with a higher score.
    fn replace_if_better(self, best: &mut Option<Self>) {
        let rank = |line: &Self| (line.depth, line.score, line.first);
        if best.as_ref().is_none_or(|best| rank(&self) > rank(best)) {
            *best = Some(self);
        }
    }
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
        // The network knows only about attack. Looking past the previews serves any aim.
        if aim != Aim::Attack {
            (self.options.weights, self.network) = (aim.weights(), None);
        }
        self
    }

    /// The same search, for attack as a network judges it.
    pub(crate) fn with_network(mut self, network: Arc<Network>) -> Self {
        (self.options.weights, self.network) = (network.weights, Some(network));
        self
    }

    /// The same search, with the trained network, going on for one piece past the previews.
    pub(crate) fn strongest(mut self) -> Self {
        if !self.following.is_empty() {
            self.guesses = Guesses::new(&self.following);
            self.heaps.push(BinaryHeap::new());
        }
        self.with_network(TRAINED.clone())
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
        search.nodes[0].state.waiting = game.waiting_rows();
        search
    }

    /// A search for a piece that is about to appear. `bag` is what is left after the queue.
    pub(crate) fn at(position: &Position, bag: Option<&[Piece]>, options: SearchOptions) -> Self {
        let &Position { well, hold, ref queue, chain } = position;
        let falling = queue.first().and_then(|&piece| well.appear(piece));
        let mut pieces = hold.into_iter().chain(queue.iter().copied());
        let spare = pieces.next().unwrap_or(Piece::O);
        let mut queue: Vec<_> = pieces.collect();
        let bag = bag.unwrap_or(&Piece::ALL);
        let outlook = |placed| Outlook::of(queue.get(placed..).unwrap_or_default(), bag);
        let outlooks = (1..=queue.len().clamp(1, MOST_DEPTH)).map(outlook).collect();
        let state = State { spare, chain, waiting: 0, risen: 0, earned: 0 };
        let is_whole = (1..=MOST_DEPTH).contains(&queue.len());
        let following = if is_whole { bag.to_vec() } else { Vec::new() };
        queue.truncate(MOST_DEPTH);
        if queue.is_empty() {
            queue.push(spare);
        }
        Self {
            options,
            network: None,
            falling,
            can_hold: true,
            forced: None,
            excluded: Vec::new(),
            origins: Vec::new(),
            nodes: vec![Node { well, state, first: None }],
            seen: HashSet::new(),
            heaps: vec![BinaryHeap::new(); queue.len() - 1],
            sweep: 0,
            ends_with_the_spare: false,
            queue,
            outlooks,
            following,
            guesses: Guesses::default(),
            best: None,
            allowed: 0,
            spent: 0,
            scratch: Scratch::default(),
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
                    node.state.earned += (candidate.score - node.state.earned)
                        * self.options.weights.earlier_stacks_percent
                        / 100;
                    self.nodes.push(node);
                    self.origins.push(candidate);
                    if depth + 1 < self.queue.len() {
                        self.expand(depth + 1);
                    } else {
                        self.guess(candidate);
                    }
                    break;
                }
            }
        }
    }

    /// The best move so far. `None` before any thought, and when there is no move.
    pub fn best(&self) -> Option<Placement> {
        self.best.map(|line| line.first)
    }

    /// The best move and those that it expects to follow, each on the board that the one before
    /// leaves if no garbage rises.
    pub(crate) fn sequence(&self) -> Vec<Placement> {
        let steps = self.best.map(|line| self.steps_to(line.end)).unwrap_or_default();
        steps.into_iter().map(|step| step.placement).collect()
    }

    fn steps_to(&self, end: Candidate) -> Vec<Candidate> {
        let before = |step: &Candidate| Some(self.origins[step.parent.checked_sub(1)? as usize]);
        let mut steps: Vec<Candidate> = std::iter::successors(Some(end), before).collect();
        steps.reverse();
        steps
    }

    /// The score of the best sequence, or `LOST` if none gets as far as the last preview.
    pub(crate) fn score(&self) -> i32 {
        match self.best {
            Some(line) if line.depth >= self.queue.len() => line.score,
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
}

pub(crate) fn mix(hash: u64, word: u64) -> u64 {
    let product = (hash ^ word).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    product ^ product >> 32
}
