//! One game, moved on by `fall` and `steer`. It knows no time.

use std::collections::VecDeque;

use crate::deal::Dealer;
use crate::garbage::Waiting;
use crate::{
    Board, Chain, Clear, Falling, Landing, Micros, Piece, Rules, Setup, SetupError, Spin, Steer,
    Turn,
};

const ALL_THE_WAY: usize = usize::MAX;

/// A board, a falling piece and a score, under one rule set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: &'static Rules,
    board: Board,
    falling: Option<Falling>,
    /// What the piece would be if it landed now.
    spin: Spin,
    dealer: Dealer,
    queue: VecDeque<Piece>,
    hold: Option<Piece>,
    pub(crate) hold_is_used: bool,
    chain: Chain,
    waiting: Waiting,
    start_level: u32,
    level_rises: bool,
    score: u64,
    lines: u32,
    placed: u32,
    last_landing: Option<Landing>,
    /// The stack before its full rows went, while the next piece is yet to appear.
    uncleared: Option<Board>,
    over: bool,
}

impl Game {
    /// The most waiting rows that rise after one landing.
    pub const MOST_RISING: u32 = 8;

    /// Starts a game with its first piece falling.
    pub fn new(setup: &Setup) -> Result<Self, SetupError> {
        setup.validate()?;
        let mut dealer = Dealer::new(&setup.deal, setup.rules);
        let queue = (0..setup.rules.previews).map(|_| dealer.deal()).collect();
        let mut game = Self {
            rules: setup.rules,
            board: setup.board.clone(),
            falling: None,
            spin: Spin::None,
            dealer,
            queue,
            hold: setup.hold,
            hold_is_used: false,
            chain: Chain::default(),
            waiting: Waiting::default(),
            start_level: setup.level,
            level_rises: setup.level_rises,
            score: 0,
            lines: 0,
            placed: 0,
            last_landing: None,
            uncleared: None,
            over: false,
        };
        game.next_piece();
        Ok(game)
    }

    /// One tick of gravity: the piece moves down a row, or lands if it cannot. Under rules with
    /// an entry delay, a landing leaves no piece in play, and the next call brings one.
    pub fn fall(&mut self) {
        if self.is_between_pieces() {
            return self.next_piece();
        }
        let Some(piece) = self.falling else { return };
        if self.shift(0, -1) {
            return;
        }
        let clear = self.land(piece);
        if clear.rows == 0 {
            self.let_garbage_rise();
        }
        self.over |= self.rules.is_too_tall(&self.board);
        if !self.over && !self.rules.has_entry_delay() {
            self.next_piece();
        }
    }

    /// One key. Says whether it did anything.
    pub fn steer(&mut self, steer: Steer) -> bool {
        let Some(piece) = self.falling else { return false };
        match steer {
            Steer::Left => self.shift(-1, 0),
            Steer::Right => self.shift(1, 0),
            Steer::SonicDrop | Steer::HardDrop if !self.rules.instant_drops => false,
            Steer::SoftDrop if self.rules.soft_drop_lands && self.is_resting() => {
                self.fall();
                true
            }
            Steer::SoftDrop => self.descend(1, self.rules.soft_drop_points()),
            Steer::SonicDrop => self.descend(ALL_THE_WAY, self.rules.soft_drop_points()),
            Steer::HardDrop if self.rules.hard_drop_lands => {
                self.descend(ALL_THE_WAY, self.rules.hard_drop_points());
                self.fall();
                true
            }
            Steer::HardDrop => self.descend(ALL_THE_WAY, self.rules.hard_drop_points()),
            Steer::Clockwise => self.turn(piece, Turn::Clockwise),
            Steer::Anticlockwise => self.turn(piece, Turn::Anticlockwise),
            Steer::HalfTurn => self.turn(piece, Turn::Half),
            Steer::Hold => self.swap(piece.piece()),
        }
    }

    /// Queues an attack. Its rows rise after a landing that clears nothing. A `hole` past the
    /// right wall wraps round, here and in [`raise`](Self::raise).
    pub fn receive(&mut self, rows: u8, hole: u8) {
        if !self.over {
            self.waiting.push(rows, hole);
        }
    }

    /// Moves the piece in play straight to a place, for a program that studies a position. No
    /// recording can hold that. False if it is another piece, or does not fit there.
    pub fn put(&mut self, place: Falling) -> bool {
        let is_in_play = self.falling.is_some_and(|falling| falling.piece() == place.piece());
        let can_be_put = is_in_play && self.board.fits(&place);
        if can_be_put {
            (self.falling, self.spin) = (Some(place), Spin::None);
        }
        can_be_put
    }

    /// The same game, as if no attack had been queued.
    #[must_use]
    pub fn without_waiting_garbage(self) -> Self {
        Self { waiting: Waiting::default(), ..self }
    }

    /// Pushes one garbage row in from the floor now. The falling piece appears again.
    pub fn raise(&mut self, hole: u8) {
        if self.is_between_pieces() {
            self.over = !self.board.rise(hole);
        }
        let Some(piece) = self.falling.take() else { return };
        if self.board.rise(hole) {
            self.appear(piece.piece());
        } else {
            self.top_out(piece.piece());
        }
    }

    /// Empties the well. This alone brings a game back from being over.
    pub fn wipe(&mut self) {
        self.board = Board::new(self.rules);
        self.over = false;
        match self.falling {
            Some(piece) => self.appear(piece.piece()),
            None => self.next_piece(),
        }
    }

    fn shift(&mut self, dx: i32, dy: i32) -> bool {
        let moved = self.shifted(dx, dy);
        if moved.is_some() {
            (self.falling, self.spin) = (moved, Spin::None);
        }
        moved.is_some()
    }

    pub(crate) fn shifted(&self, dx: i32, dy: i32) -> Option<Falling> {
        Some(self.falling?.shifted(dx, dy)).filter(|moved| self.board.fits(moved))
    }

    fn descend(&mut self, most_rows: usize, points_a_row: u64) -> bool {
        let rows = (0..most_rows).take_while(|_| self.shift(0, -1)).count();
        self.score += rows as u64 * points_a_row;
        rows > 0
    }

    fn turn(&mut self, piece: Falling, turn: Turn) -> bool {
        let Some((turned, spin)) = self.rules.turn(&self.board, piece, turn) else { return false };
        (self.falling, self.spin) = (Some(turned), spin);
        true
    }

    fn swap(&mut self, piece: Piece) -> bool {
        if !self.can_hold() {
            return false;
        }
        self.hold_is_used = true;
        match self.hold.replace(piece) {
            Some(held) => self.appear(held),
            None => self.next_piece(),
        }
        true
    }

    /// The piece's squares join the board, full rows go, and they are scored.
    fn land(&mut self, piece: Falling) -> Clear {
        let (tucked, holes_before) = (self.board.overhangs(&piece), self.board.holes());
        self.board.place(&piece);
        (self.falling, self.hold_is_used) = (None, false);
        self.placed += 1;
        self.over = self.rules.locks_out(&piece);

        let uncleared = self.rules.has_entry_delay().then(|| self.board.clone());
        let cleared_rows = if self.over { 0 } else { self.board.clear_rows() };
        self.uncleared = uncleared.filter(|_| cleared_rows != 0);
        let emptied = self.board.stack_height() == 0;
        let clear = self.chain.land(cleared_rows.count_ones(), self.spin, emptied);
        if !self.over {
            self.score += self.rules.points(&clear, self.start_level, self.lines_climbed());
            self.lines += clear.rows;
        }

        let sent = self.waiting.cancel(clear.attack());
        let covered_a_hole = self.board.holes() > holes_before;
        self.last_landing =
            Some(Landing { piece, clear, cleared_rows, sent, tucked, covered_a_hole });
        clear
    }

    fn let_garbage_rise(&mut self) {
        for _ in 0..Self::MOST_RISING {
            if !self.over
                && let Some(hole) = self.waiting.pop()
            {
                self.over = !self.board.rise(hole);
            }
        }
    }

    fn next_piece(&mut self) {
        self.uncleared = None;
        let piece = self.queue.pop_front().unwrap_or_else(|| self.dealer.deal());
        if self.queue.len() < self.rules.previews as usize {
            self.queue.push_back(self.dealer.deal());
        }
        self.appear(piece);
    }

    fn appear(&mut self, piece: Piece) {
        (self.falling, self.spin) = (self.rules.appear(&self.board, piece), Spin::None);
        if self.falling.is_none() {
            self.top_out(piece);
        }
    }

    /// The piece that found no room goes back, so that the deal is whole if the well is wiped.
    fn top_out(&mut self, unplayed: Piece) {
        self.queue.push_front(unplayed);
        self.over = true;
    }

    /// The rule set.
    pub fn rules(&self) -> &'static Rules {
        self.rules
    }

    /// The settled squares.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The piece in play, if there is one: not between pieces, nor once the game is over.
    pub fn falling(&self) -> Option<Falling> {
        self.falling
    }

    /// Whether a piece has landed, and the next [`fall`](Self::fall) brings another.
    pub fn is_between_pieces(&self) -> bool {
        self.falling.is_none() && !self.over
    }

    pub(crate) fn uncleared(&self) -> Option<&Board> {
        self.uncleared.as_ref().filter(|_| !self.over)
    }

    /// Where the piece in play would come to rest.
    pub fn lowest(&self) -> Option<Falling> {
        self.falling.map(|piece| self.board.lowest(piece))
    }

    /// Whether the next [`fall`](Self::fall) would land the piece.
    pub fn is_resting(&self) -> bool {
        self.falling.is_some() && self.shifted(0, -1).is_none()
    }

    /// The spin that the piece would land with where it is.
    pub fn spin(&self) -> Spin {
        self.spin
    }

    /// The coming pieces that the rule set shows, soonest first.
    pub fn previews(&self) -> impl Iterator<Item = Piece> {
        self.queue.iter().copied().take(self.rules.previews as usize)
    }

    /// What is left of the bag after the last preview, as a player who counts would know it.
    /// `None` when the deal is not in bags.
    pub fn bag(&self) -> Option<Vec<Piece>> {
        self.dealer.bag()
    }

    /// The held piece.
    pub fn hold(&self) -> Option<Piece> {
        self.hold
    }

    /// Whether the rule set has hold, and it is unused since the last landing.
    pub fn can_hold(&self) -> bool {
        self.rules.hold && !self.hold_is_used
    }

    /// The combo and back-to-back state.
    pub fn chain(&self) -> Chain {
        self.chain
    }

    /// The garbage rows that wait to rise.
    pub fn waiting_rows(&self) -> u32 {
        self.waiting.rows()
    }

    /// The points so far.
    pub fn score(&self) -> u64 {
        self.score
    }

    /// The rows cleared so far.
    pub fn lines(&self) -> u32 {
        self.lines
    }

    /// The level, from the first of [`Rules::start_levels`].
    pub fn level(&self) -> u32 {
        self.rules.level(self.start_level, self.lines_climbed())
    }

    /// The level that it began on.
    pub fn start_level(&self) -> u32 {
        self.start_level
    }

    /// The level once so many more rows have been cleared.
    pub fn level_after(&self, rows: u32) -> u32 {
        let more = if self.level_rises { rows } else { 0 };
        self.rules.level(self.start_level, self.lines_climbed() + more)
    }

    /// The lines that count towards the next level.
    fn lines_climbed(&self) -> u32 {
        if self.level_rises { self.lines } else { 0 }
    }

    /// How long a clock should wait between two falls on this level.
    pub fn delay(&self) -> Micros {
        self.rules.delay(self.level())
    }

    /// How many pieces have landed.
    pub fn placed(&self) -> u32 {
        self.placed
    }

    /// The latest landing. Watch [`placed`](Self::placed) to learn when there is a new one.
    pub fn last_landing(&self) -> Option<&Landing> {
        self.last_landing.as_ref()
    }

    /// Whether the player has topped out.
    pub fn is_over(&self) -> bool {
        self.over
    }
}
