//! What is on screen, but not where. Every view is complete without the ones before it.
//!
//! The app's own words are ASCII, and no text in a view has a control character.

mod bars;
mod chart;
mod effect;
mod effect_log;
mod field;
mod menu_row;
mod palette;
mod panel;
mod picture;
mod piece_move;
mod plot;
mod qr;
mod target;
mod text;
mod well;

pub use bars::{KeyHint, PadButton, Timeline, TimelineMark};
pub use chart::{Chart, ChartMark, Series};
pub use effect::{Effect, EffectKind, Feat};
pub use effect_log::EffectLog;
pub use field::Field;
pub use menu_row::{MenuRow, Preview, RowKind};
pub use palette::Palette;
pub use panel::{Excerpt, Panel, Part, Table, TableRow};
pub use picture::Picture;
pub use piece_move::PieceMove;
pub(crate) use plot::{Plot, Shape, Unit};
pub use qr::QrCode;
pub use target::Target;
pub(crate) use target::{Aim, RowId};
pub use text::{Tone, wrap, wrap_by};
pub use well::{Caption, Miniature, Relation, Square, Stat, Tray, Well};

use tetris_core::SeatId;

use crate::base::Theme;

/// One whole screen.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct View {
    /// Which kind of screen it is.
    pub screen: ScreenKind,
    /// Changes whenever another screen opens, so that a shell knows when to forget its scrolling.
    pub screen_id: u32,
    /// What is being played or watched, in a few words. Empty when there is no well.
    pub heading: String,
    /// One for each seat of the game on screen, from left to right. With three or more, that
    /// of `me` comes first, and the others are [small](Well::is_small).
    pub wells: Vec<Well>,
    /// The seat that the player plays, or follows in a replay.
    pub me: SeatId,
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
    /// A room is open. Others wait on this player, so advance the app even while it is hidden.
    pub is_online: bool,
    /// The player's choice of colours.
    pub theme: Theme,
    /// The colours to paint with: the theme's, which may change with the level.
    pub palette: Palette,
    /// The player wants no animation.
    pub reduced_motion: bool,
}

/// What a [`View`] is for. A shell needs it only to choose a layout.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum ScreenKind {
    /// The first screen, where a shell may show a logo in place of the panel's title.
    Title,
    /// Any other menu, table or text. The handling has a well beside it.
    #[default]
    Menu,
    /// A game that is running.
    Play,
    /// A paused game. Its wells are hidden.
    Paused,
    /// A game that has just ended.
    Results,
    /// A game that is being watched.
    Replay,
    /// Wells that stand still, to be compared or edited.
    Study,
}

impl View {
    /// The well of [`me`](Self::me), unless there are no wells.
    pub fn my_well(&self) -> Option<&Well> {
        self.wells.iter().find(|well| well.seat == self.me)
    }

    /// [`my_well`](Self::my_well), to change.
    pub fn my_well_mut(&mut self) -> Option<&mut Well> {
        self.wells.iter_mut().find(|well| well.seat == self.me)
    }

    /// Every well but mine.
    pub fn rival_wells(&self) -> impl Iterator<Item = &Well> {
        self.wells.iter().filter(|well| well.seat != self.me)
    }

    /// The text that is being typed, if any is.
    pub fn field(&self) -> Option<&Field> {
        self.panel.as_ref()?.parts.iter().find_map(|part| match part {
            Part::Field(field) => Some(field),
            _ => None,
        })
    }

    /// Takes away the cursor and the key hints, for as long as no input is taken.
    pub(crate) fn show_as_waiting(&mut self) {
        self.hints.clear();
        for part in self.panel.iter_mut().flat_map(|panel| &mut panel.parts) {
            match part {
                Part::Menu(rows) | Part::Grid(rows) => {
                    rows.iter_mut().for_each(|row| row.is_selected = false)
                }
                Part::Table(table) => table.rows.iter_mut().for_each(|row| row.is_selected = false),
                _ => {}
            }
        }
    }

    pub(crate) fn show_without_motion(&mut self) {
        self.reduced_motion = true;
        for well in &mut self.wells {
            well.effects.clear();
        }
    }

    /// Leaves only the hints that are buttons too, with no key named.
    pub(crate) fn show_without_keyboard(&mut self) {
        for well in &mut self.wells {
            well.first_keys.clear();
        }
        self.hints.retain(|hint| hint.target.is_some());
        for hint in &mut self.hints {
            hint.keys.clear();
        }
    }
}
