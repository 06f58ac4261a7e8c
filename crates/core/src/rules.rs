//! What a rule set is: data that [`Game`](crate::Game) and [`Driver`](crate::Driver) read.

use std::fmt;

use crate::deal::Draw;
use crate::falling::Shape;
use crate::frames::Frames;
use crate::kicks::Kicks;
use crate::levels::Levels;
use crate::score::Scoring;
use crate::{
    Board, Cell, CustomRules, Falling, Micros, Orientation, Piece, SetupError, Spin, Steer, Turn,
};

/// A rule set. All of them are constants of this type, such as [`Rules::MODERN`].
pub struct Rules {
    pub(crate) name: &'static str,
    pub(crate) revision: u32,
    /// What a player changed, if they made it.
    pub(crate) custom: Option<CustomRules>,
    pub(crate) width: u32,
    pub(crate) height: u32,
    pub(crate) hidden_rows: u32,
    pub(crate) shapes: [Shape; 7],
    pub(crate) appears: Appears,
    pub(crate) steps_down_at_once: bool,
    pub(crate) kicks: [Kicks; 7],
    pub(crate) soft_drop_lands: bool,
    /// Whether there are hard and sonic drops.
    pub(crate) instant_drops: bool,
    pub(crate) hard_drop_lands: bool,
    pub(crate) draw: Draw,
    pub(crate) hold: bool,
    pub(crate) spins: bool,
    pub(crate) previews: u32,
    pub(crate) ghost: bool,
    pub(crate) scoring: Scoring,
    pub(crate) levels: Levels,
    /// By level, from the first. The last entry serves every later level.
    pub(crate) delays: &'static [Micros],
    /// By level, like `delays`. Empty: the fall after a piece comes to rest lands it.
    pub(crate) lock_delays: &'static [Micros],
    pub(crate) top_out: TopOut,
    /// Where time goes in frames, with a pause between pieces and its own key repeat.
    pub(crate) frames: Option<&'static Frames>,
}

/// Where a new piece's box is put.
#[derive(Clone, Copy)]
pub(crate) enum Appears {
    CentredAtTheTop,
    CentredJustAbove,
    WithCorner(Cell),
    /// With its bottom on this row, and to the right where it cannot be centred.
    RightOfCentre(i32),
}

/// What ends the game, besides a new piece that does not fit.
#[derive(Clone, Copy)]
pub(crate) enum TopOut {
    NothingElse,
    AnySquareHidden,
    EverySquareHidden,
    StackReaches(u32),
}

impl Rules {
    /// The one check of a rule set. It runs in the compiler.
    pub(crate) const fn validated(self) -> Self {
        let rows = self.height + self.hidden_rows;
        assert!(rows < u64::BITS, "a column is one u64, with a bit to spare");
        assert!(self.width > 1 && self.width <= u8::MAX as u32, "a hole's column is one u8");
        assert!(!self.delays.is_empty(), "the first level needs a speed");
        if let Some(frames) = self.frames {
            assert!(frames.entry_delays[0] > frames.after_vanishing, "rows vanish after a landing");
            assert!(self.lock_delays.is_empty(), "frames know no lock delay");
        }
        let mut index = 0;
        while index < 7 * 4 {
            let (x, y) = self.start_place(Piece::ALL[index / 4]).cells()[index % 4];
            assert!((x as u32) < self.width && (y as u32) < rows, "a piece appears in the well");
            index += 1;
        }
        self
    }

    /// The newest revision of the rule set with this name, in either case.
    pub fn named(name: &str) -> Result<&'static Self, SetupError> {
        let found = Self::ALL.iter().find(|rules| rules.name.eq_ignore_ascii_case(name));
        found.copied().ok_or_else(|| SetupError::UnknownRules(name.chars().take(40).collect()))
    }

    /// The rule set that a recording names.
    pub fn revised(name: &str, revision: u32) -> Result<&'static Self, SetupError> {
        let rules = Self::named(name)?;
        let unknown = SetupError::UnknownRevision { name: rules.name, revision };
        if rules.revision == revision { Ok(rules) } else { Err(unknown) }
    }

    /// Its name, in lower case.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// Goes up when the way it plays changes, so that old recordings keep their meaning.
    pub const fn revision(&self) -> u32 {
        self.revision
    }

    /// The well's columns.
    pub const fn width(&self) -> u32 {
        self.width
    }

    /// The well's visible rows.
    pub const fn height(&self) -> u32 {
        self.height
    }

    /// The rows above the visible ones.
    pub const fn hidden_rows(&self) -> u32 {
        self.hidden_rows
    }

    /// How many coming pieces the player sees.
    pub const fn previews(&self) -> u32 {
        self.previews
    }

    /// Whether the player sees where the piece would land.
    pub const fn has_ghost(&self) -> bool {
        self.ghost
    }

    /// The odds of each of [`Piece::ALL`] coming straight after a piece. Bags are taken as even.
    pub fn odds_after(&self, piece: Piece) -> [u32; 7] {
        match self.draw {
            Draw::Weighted(chances) => chances[piece as usize],
            Draw::Even | Draw::Bags => [1; 7],
        }
    }

    /// The length of a frame, where the rule set is played in frames.
    pub fn frame(&self) -> Option<Micros> {
        self.frames.map(|frames| frames.length)
    }

    /// Whether keys repeat as the player's [`Handling`](crate::Handling) says. If not, key repeat
    /// belongs to the rules.
    pub const fn uses_handling(&self) -> bool {
        self.frames.is_none()
    }

    /// Whether a landing leaves no piece in play until the next `fall`.
    pub(crate) fn has_entry_delay(&self) -> bool {
        self.frames.is_some()
    }

    /// Whether a steer can ever do anything.
    pub fn allows(&self, steer: Steer) -> bool {
        let has = |turn| !self.kicks(Piece::T, Orientation::North, turn).is_empty();
        match steer {
            Steer::Left | Steer::Right | Steer::SoftDrop => true,
            Steer::SonicDrop | Steer::HardDrop => self.instant_drops,
            Steer::Clockwise | Steer::Anticlockwise | Steer::HalfTurn => {
                steer.turn().is_some_and(has)
            }
            Steer::Hold => self.hold,
        }
    }

    /// Where a piece appears, before any step down.
    pub const fn start_place(&self, piece: Piece) -> Falling {
        let shape = self.shapes[piece as usize];
        let (falling, size) = (Falling::new(piece, shape), shape.size as i32);
        let (centre, height) = ((self.width as i32 - size) / 2, self.height as i32);
        match self.appears {
            Appears::CentredAtTheTop => falling.shifted(centre, height - size),
            Appears::CentredJustAbove => falling.shifted(centre, height - falling.bottom()),
            Appears::WithCorner((x, y)) => falling.shifted(x, y),
            Appears::RightOfCentre(y) => falling.shifted((self.width as i32 - size + 1) / 2, y),
        }
    }

    /// Where a new piece is once it has appeared on a board, or `None` if it does not fit.
    pub fn appear(&self, board: &Board, piece: Piece) -> Option<Falling> {
        let start = Some(self.start_place(piece)).filter(|start| board.fits(start))?;
        let below = start.shifted(0, -1);
        Some(if self.steps_down_at_once && board.fits(&below) { below } else { start })
    }

    /// The offsets that a turn tries, in order. Empty when the rule set lacks the turn.
    pub const fn kicks(&self, piece: Piece, from: Orientation, turn: Turn) -> &'static [Cell] {
        self.kicks[piece as usize][turn as usize - 1][from as usize]
    }

    /// Turns a piece on a board. Gives its new place, and the spin it would be if it landed there.
    pub fn turn(&self, board: &Board, piece: Falling, turn: Turn) -> Option<(Falling, Spin)> {
        let kicks = self.kicks(piece.piece(), piece.orientation(), turn);
        let rotated = piece.rotated(turn);
        let tries = kicks.iter().map(|&(dx, dy)| rotated.shifted(dx, dy));
        let (index, turned) = tries.enumerate().find(|(_, place)| board.fits(place))?;
        let last_kick = turn != Turn::Half && index + 1 == kicks.len();
        let spin = Spin::of(&turned, last_kick, |cell| !board.is_free(cell));
        Some((turned, if self.spins { spin } else { Spin::None }))
    }

    /// The time between two falls on a level. Zero puts the piece at the bottom at once.
    pub fn delay(&self, level: u32) -> Micros {
        self.on_level(self.delays, level).unwrap_or_default()
    }

    /// How long a piece may rest before it lands, where the rule set has lock delay.
    pub fn lock_delay(&self, level: u32) -> Option<Micros> {
        self.on_level(self.lock_delays, level)
    }

    fn on_level(&self, table: &[Micros], level: u32) -> Option<Micros> {
        let index = level.saturating_sub(self.first_level());
        table.get(index as usize).or(table.last()).copied()
    }

    /// Whether landing a piece here ends the game before any row is cleared.
    pub(crate) fn locks_out(&self, piece: &Falling) -> bool {
        let hidden = piece.cells().iter().filter(|&&(_, y)| y >= self.height as i32).count();
        match self.top_out {
            TopOut::AnySquareHidden => hidden > 0,
            TopOut::EverySquareHidden => hidden == 4,
            TopOut::NothingElse | TopOut::StackReaches(_) => false,
        }
    }

    pub(crate) fn is_too_tall(&self, board: &Board) -> bool {
        matches!(self.top_out, TopOut::StackReaches(rows) if board.stack_height() >= rows)
    }

    /// The height of stack at which the game is about to end.
    pub fn ceiling(&self) -> u32 {
        if let TopOut::StackReaches(rows) = self.top_out { rows } else { self.height }
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        (self.name, self.revision, self.custom) == (other.name, other.revision, other.custom)
    }
}

impl Eq for Rules {}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} (revision {})", self.name, self.revision)
    }
}
