//! The position in the editor. It lasts until the game is closed.

use tetris_core::{Board, Cell, Deal, Game, Piece, Rules, Setup};

use crate::base::Error;
use crate::present;
use crate::view::Well;

pub(super) const RULES: &Rules = Rules::MODERN;
pub(super) const WIDTH: usize = RULES.width() as usize;
pub(super) const HEIGHT: usize = RULES.height() as usize;
const EMPTY: char = '.';
const FILLED: char = '#';
const MOST_UNDOS: usize = 200;

/// The floor first, in the letters of `Board::from_picture`.
type Rows = [[char; WIDTH]; HEIGHT];

pub(crate) struct Draft {
    rows: Rows,
    /// From the piece in play.
    pub(super) queue: Vec<Piece>,
    pub(super) hold: Option<Piece>,
    /// The latest last.
    earlier: Vec<Rows>,
}

impl Default for Draft {
    fn default() -> Self {
        let rows = [[EMPTY; WIDTH]; HEIGHT];
        Self { rows, queue: Piece::ALL.to_vec(), hold: None, earlier: Vec::new() }
    }
}

impl Draft {
    /// The picture must be as wide as the well. What lies above the brim is left out.
    pub(super) fn load(&mut self, picture: &[String], hold: Option<Piece>, queue: Vec<Piece>) {
        self.clear();
        for (row, line) in self.rows.iter_mut().zip(picture.iter().rev()) {
            row.iter_mut().zip(line.chars()).for_each(|(square, letter)| *square = letter);
        }
        (self.hold, self.queue) = (hold, queue);
    }

    /// The changes from now on are undone together.
    pub(super) fn begin_a_change(&mut self) {
        self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDOS - 1));
        self.earlier.push(self.rows);
    }

    pub(super) fn undo(&mut self) {
        self.rows = self.earlier.pop().unwrap_or(self.rows);
    }

    pub(super) fn clear(&mut self) {
        self.begin_a_change();
        self.rows = [[EMPTY; WIDTH]; HEIGHT];
    }

    pub(super) fn is_filled(&self, (x, y): Cell) -> bool {
        self.rows[y as usize][x as usize] != EMPTY
    }

    pub(super) fn set(&mut self, (x, y): Cell, is_filled: bool) {
        if self.is_filled((x, y)) != is_filled {
            self.rows[y as usize][x as usize] = if is_filled { FILLED } else { EMPTY };
        }
    }

    /// Fills a square's row but for that square. A row that is so already is emptied.
    pub(super) fn toggle_row(&mut self, (hole, y): Cell) {
        let columns = 0..WIDTH as i32;
        let is_so = columns.clone().all(|x| self.is_filled((x, y)) == (x != hole));
        columns.for_each(|x| self.set((x, y), !is_so && x != hole));
    }

    /// The board, if a game could have it.
    pub(super) fn playable_board(&self) -> Result<Board, Error> {
        let board = Some(self.board()).filter(|board| !board.has_a_full_row());
        board.ok_or_else(|| Error::new("A row is full. Empty one of its squares first."))
    }

    pub(super) fn board(&self) -> Board {
        let picture: Vec<String> = self.rows.iter().rev().map(String::from_iter).collect();
        Board::from_picture(RULES, &picture).expect("the rows are those of the well")
    }

    pub(super) fn well(&self) -> Well {
        present::position_well(RULES, &self.board(), self.hold, &self.queue)
    }

    /// For the bot, which must be told that the deal ends with the queue.
    pub(super) fn game(&self) -> Result<Game, Error> {
        if self.queue.is_empty() {
            return Err(Error::new("The queue is empty. Give it some pieces first."));
        }
        let mut setup = Setup::new(RULES, Deal::Fixed(self.queue.clone()));
        (setup.board, setup.hold) = (self.playable_board()?, self.hold);
        Ok(Game::new(&setup)?)
    }
}
