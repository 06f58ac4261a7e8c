//! A well, and what stands around it.

use std::time::Duration;

use tetris_core::{Block, Cell, Piece, SeatId};

use super::bars::KeyHint;
use super::effect::Effect;
use super::target::Target;
use super::text::Tone;

/// One player's well and what stands around it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Well {
    /// Whose it is. No other well of a view has the same.
    pub seat: SeatId,
    /// Its player's name, where there is more than one well; else empty.
    pub name: String,
    /// One of many rivals, to be glanced at. Paint as many of them as fit, in order. It has no
    /// trays, callouts or effects, and at most one stat.
    pub is_small: bool,
    /// What a small well's player is to the player of [`View::me`](crate::View::me).
    pub relation: Relation,
    /// Its columns.
    pub width: u32,
    /// Its rows, up to the brim.
    pub height: u32,
    /// The rows above the brim that are shown, with no walls or grid: 0 to 2.
    pub headroom: u32,
    /// `height + headroom` rows of `width` squares, the floor first.
    pub rows: Vec<Vec<Square>>,
    /// Where a rule set is lost below the brim: the row that the stack must not reach.
    pub losing_row: Option<u32>,
    /// In a race against an earlier game: a line to draw over the stack, so many rows up.
    pub race_line: Option<u32>,
    /// The game is paused or about to go on, so its squares and trays are all empty, and a panel may cover them.
    pub is_hidden: bool,
    /// Where its squares can be edited: what a pointer sends, once [`Target::at`] has named one.
    pub squares_target: Option<Target>,
    /// The hold slot, where the rule set has one.
    pub hold: Option<Tray>,
    /// The previews, where the rule set and the settings give any.
    pub next: Option<Tray>,
    /// Up to eight stats, the most important first.
    pub stats: Vec<Stat>,
    /// More stats, for under the previews where there is room.
    pub side_stats: Vec<Stat>,
    /// How many of each piece have landed, for under those. Most rule sets have none.
    pub piece_counts: Vec<(Piece, u32)>,
    /// The garbage rows that wait to rise, in versus.
    pub meter: Option<u32>,
    /// A word or two to show large across the well, such as the countdown.
    pub banner: Option<Caption>,
    /// Up to four short lines that name the last clear, a split or a fault.
    pub callouts: Vec<Caption>,
    /// In a player's very first game, up to four keys to show beside the well, each until it
    /// has been used.
    pub first_keys: Vec<KeyHint>,
    /// What happened in the last second, for shells that animate. They add no information,
    /// and there are none for a player who wants reduced motion.
    pub effects: Vec<Effect>,
    /// The stack is near the top.
    pub in_danger: bool,
}

/// What one player is to another, the most pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Relation {
    /// Each attacks the other next.
    TargetAndAttacker,
    /// The next attack goes there.
    Target,
    /// Their next attack comes here.
    Attacker,
    /// On the same side.
    Teammate,
    /// None of those.
    Other,
}

impl Relation {
    /// A mark to put before the name, so that it does not take colour to tell.
    pub fn mark(self) -> &'static str {
        match self {
            Self::TargetAndAttacker => ">!",
            Self::Target => ">",
            Self::Attacker => "!",
            Self::Teammate => "+",
            Self::Other => "",
        }
    }

    /// How to stress the name and the walls.
    pub fn tone(self) -> Tone {
        match self {
            Self::TargetAndAttacker | Self::Target => Tone::Good,
            Self::Attacker => Tone::Bad,
            Self::Teammate => Tone::Plain,
            Self::Other => Tone::Quiet,
        }
    }
}

/// One square of a well, by its role.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Square {
    /// Nothing.
    Empty,
    /// Part of the stack.
    Settled(Block),
    /// Part of a stack that has topped out: it turns red.
    Dead,
    /// The piece in play.
    Falling(Piece),
    /// Where the piece in play would land.
    Ghost(Piece),
    /// Where the bot would put the piece.
    Hint,
    /// Where the piece under review went.
    Mistake,
    /// Where a drill wants a piece to go.
    Outline(Piece),
    /// An empty square that shows what went wrong: one that was covered, or a slot that was lost.
    Marked,
    /// Where the editor's keys act. This is whether the square is filled.
    Cursor(bool),
}

impl Square {
    /// Its plain-text form, which also serves for a role that a shell does not know.
    pub fn letter(self) -> char {
        match self {
            Self::Empty => '.',
            Self::Settled(Block::Garbage) => '#',
            Self::Settled(Block::Piece(piece)) => piece.letter().to_ascii_lowercase(),
            Self::Dead => 'X',
            Self::Falling(piece) => piece.letter(),
            Self::Ghost(_) => ':',
            Self::Hint => '?',
            Self::Mistake => '!',
            Self::Outline(_) => '+',
            Self::Marked => '*',
            Self::Cursor(false) => '_',
            Self::Cursor(true) => '@',
        }
    }
}

/// The hold slot or the previews.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tray {
    /// What to call it.
    pub label: &'static str,
    /// How many pieces it has room for. This does not change when it is empty or paused.
    pub slots: u32,
    /// Its pieces, each at most 4 wide and 2 tall.
    pub pieces: Vec<Miniature>,
    /// It cannot be used until the next landing.
    pub is_spent: bool,
}

/// A piece outside the well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Miniature {
    /// Which one.
    pub piece: Piece,
    /// Its squares, with y up, moved so that the least x and the least y are 0.
    pub cells: [Cell; 4],
}

impl Miniature {
    /// Its width and height, in squares.
    pub fn size(&self) -> (i32, i32) {
        self.cells
            .iter()
            .fold((0, 0), |(width, height), &(x, y)| (width.max(x + 1), height.max(y + 1)))
    }
}

/// A stat and its name.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stat {
    /// At most 6 characters.
    pub label: &'static str,
    /// Seldom over 9 characters.
    pub value: String,
}

/// Words that come and go.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Caption {
    /// At most 14 characters.
    pub text: String,
    /// How to stress it.
    pub tone: Tone,
    /// How long it has been showing.
    pub age: Duration,
    /// The number that it shows, if it is the countdown.
    pub count: Option<u32>,
}

impl Caption {
    /// Old enough to have finished appearing, for when nothing will make it older.
    pub(crate) fn still(text: &str, tone: Tone) -> Self {
        Self { text: text.to_owned(), tone, age: Duration::from_secs(1), count: None }
    }
}
