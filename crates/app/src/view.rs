//! What is on screen, but not where. Every view is complete without the ones before it.
//!
//! The app's own words are ASCII, and no text in a view has a control character.

use std::fmt;
use std::time::Duration;

use tetris_core::{Block, Cell, Falling, Piece};

use crate::{Action, Target, Theme};

/// One whole screen.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct View {
    /// This is the first screen, where a shell may show a logo in place of the panel's title.
    pub is_title: bool,
    /// What is being played or watched, in a few words. Empty when there is no well.
    pub heading: String,
    /// None, one, or two in versus.
    pub wells: Vec<Well>,
    /// A menu, a table or results. It goes beside the wells where there is room, else over them.
    pub panel: Option<Panel>,
    /// Where a replay has got to.
    pub timeline: Option<Timeline>,
    /// The keys that work now, the most useful first.
    pub hints: Vec<KeyHint>,
    /// The buttons of an on-screen pad, while a game takes them.
    pub pad: Vec<PadButton>,
    /// A message that must be seen whole, such as a fault in a file. It may need wrapping.
    pub notice: Option<String>,
    /// Something is moving. While false, a shell may draw seldom.
    pub is_live: bool,
    /// The player's choice of colours.
    pub theme: Theme,
    /// The player wants no animation.
    pub reduced_motion: bool,
}

/// One player's well and what stands around it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Well {
    /// Whose it is, in versus; else empty.
    pub name: String,
    /// Its columns.
    pub width: u32,
    /// Its rows, up to the brim.
    pub height: u32,
    /// The rows above the brim that are shown, with no walls or grid: 0 to 2.
    pub headroom: u32,
    /// `height + headroom` rows of `width` squares, the floor first. All empty while paused.
    pub rows: Vec<Vec<Square>>,
    /// The hold slot, where the rule set has one.
    pub hold: Option<Tray>,
    /// The previews, where the rule set and the settings give any.
    pub next: Option<Tray>,
    /// Up to eight figures, the most important first.
    pub stats: Vec<Stat>,
    /// The garbage rows that wait to rise, in versus.
    pub meter: Option<u32>,
    /// A word or two to show large across the well, such as the countdown.
    pub banner: Option<Caption>,
    /// Up to four short lines that name the last clear, a split or a fault.
    pub callouts: Vec<Caption>,
    /// What happened in the last second, for shells that animate. They add no information.
    pub effects: Vec<Effect>,
    /// The stack is near the top.
    pub in_danger: bool,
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

/// A figure and its name.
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
}

/// How to stress some text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tone {
    /// Ordinary.
    Plain,
    /// An aside.
    Quiet,
    /// An achievement.
    Good,
    /// A fault or a loss.
    Bad,
}

/// Something that a shell may animate.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effect {
    /// What happened.
    pub kind: EffectKind,
    /// How long ago.
    pub age: Duration,
}

/// What an [`Effect`] is about. The well already shows the state after it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EffectKind {
    /// A piece was hard-dropped to here, from so many rows higher.
    Drop(Falling, u32),
    /// A piece landed here without clearing.
    Lock(Falling),
    /// These rows went, counted as they stood before.
    Clear(Vec<u32>),
    /// The level went up.
    LevelUp,
    /// The player topped out.
    TopOut,
}

/// A title over a column of parts.
///
/// With a blank line after the title and between parts it takes at most 21 lines: 30 columns
/// wide in a view with wells, else 72. Only [`Part::Text`] needs wrapping to get there.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Panel {
    /// Its name.
    pub title: String,
    /// From the top down.
    pub parts: Vec<Part>,
}

/// One part of a [`Panel`]. Its `Display` is its plain-text form, for parts that a shell does
/// not know.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Part {
    /// A paragraph.
    Text(String, Tone),
    /// Things to choose from.
    Menu(Vec<MenuRow>),
    /// Rows of cells, to be aligned in columns.
    Table(Table),
}

/// One line of a menu.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MenuRow {
    /// What it does or sets.
    pub label: String,
    /// Its current value or a detail; often empty.
    pub value: String,
    /// The keyboard is on it.
    pub is_selected: bool,
    /// What a click on it sends.
    pub target: Target,
    /// Where left and right change the value: what a click on each arrow sends.
    pub arrows: Option<[Target; 2]>,
}

/// Rows of cells. The first column is words, and reads best aligned left; the others right.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Table {
    /// The columns' names, or none.
    pub header: Vec<String>,
    /// From the top down.
    pub rows: Vec<TableRow>,
}

/// One line of a [`Table`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TableRow {
    /// From left to right.
    pub cells: Vec<String>,
    /// The keyboard is on it.
    pub is_selected: bool,
    /// What a click on it sends, if it can be chosen.
    pub target: Option<Target>,
}

/// A replay's progress. Send [`Input::Seek`](crate::Input::Seek) for a click on it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Timeline {
    /// From 0 to 1.
    pub progress: f32,
    /// The time, the length and the speed.
    pub text: String,
}

/// A key and what it does.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct KeyHint {
    /// Such as `Space` or `Left/Right`.
    pub keys: String,
    /// A word or two.
    pub label: &'static str,
    /// What a click on it sends, where a pointer needs it: show those as buttons.
    pub target: Option<Target>,
}

/// One button of an on-screen pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PadButton {
    /// For [`Input::PadDown`](crate::Input::PadDown) and [`Input::PadUp`](crate::Input::PadUp).
    pub action: Action,
    /// A word or two, for an action that the shell has no icon for.
    pub label: &'static str,
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cursor = |is_selected: bool| if is_selected { "> " } else { "  " };
        let lines: Vec<String> = match self {
            Self::Text(text, _) => vec![text.clone()],
            Self::Menu(rows) => {
                let width = rows.iter().map(|row| row.label.chars().count()).max().unwrap_or(0);
                let line = |row: &MenuRow| {
                    let (less, more) = if row.arrows.is_some() { ("< ", " >") } else { ("", "") };
                    let (cursor, label, value) = (cursor(row.is_selected), &row.label, &row.value);
                    format!("{cursor}{label:width$}  {less}{value}{more}")
                };
                rows.iter().map(line).collect()
            }
            Self::Table(table) => {
                let header = Some((&table.header, false)).filter(|(cells, _)| !cells.is_empty());
                let rows = table.rows.iter().map(|row| (&row.cells, row.is_selected));
                let rows: Vec<_> = header.into_iter().chain(rows).collect();
                let cell = |(column, text): (usize, &String)| {
                    let widths = rows.iter().filter_map(|(cells, _)| cells.get(column));
                    let width = widths.map(|text| text.chars().count()).max().unwrap_or(0);
                    if column == 0 { format!("{text:width$}") } else { format!("  {text:>width$}") }
                };
                let line = |&(cells, is_selected): &(&Vec<String>, bool)| {
                    cursor(is_selected).to_owned()
                        + &cells.iter().enumerate().map(cell).collect::<String>()
                };
                rows.iter().map(line).collect()
            }
        };
        f.write_str(&lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n"))
    }
}
