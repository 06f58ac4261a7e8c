//! Which columns of the screen hold what: each well with its sides, and the aside.

use tetris_app::{ScreenKind, View};

use super::rows::{narrow_side, walled_width};

/// Beside a well, this is room for any callout.
const FULL_SIDE: u16 = 16;
/// Room for a key hint, and for two of them.
pub(super) const KEY_COLUMN: u16 = 18;
const DOUBLE_KEY_COLUMN: u16 = 30;

/// The widths beside a well. Hold and the stats go left, the previews right.
#[derive(Clone, Copy)]
pub(super) struct Sides {
    pub(super) left: u16,
    pub(super) right: u16,
}

pub(super) struct Columns {
    /// For each well that shows.
    pub(super) sides: Vec<Sides>,
    pub(super) aside: u16,
    /// Of a well with its walls.
    pub(super) well: u16,
}

/// The ways to set out one view's wells.
pub(super) struct Choices<'a> {
    view: &'a View,
    size: u16,
    room: u16,
    full: Sides,
    narrow: Sides,
}

const BARE: Sides = Sides { left: 0, right: 0 };

impl<'a> Choices<'a> {
    pub(super) fn new(view: &'a View, size: u16, room: u16) -> Self {
        let both = |width| Sides { left: width, right: width };
        let narrow = narrow_side(size);
        Self { view, size, room, full: both(FULL_SIDE.max(narrow + 5)), narrow: both(narrow) }
    }

    /// With a dialog of this width beside the wells, if they can spare it.
    pub(super) fn with_dialog(&self, width: u16) -> Option<Columns> {
        let Self { full, narrow, .. } = *self;
        let only_left = |sides| Sides { right: 0, ..sides };
        let queue = Sides { left: 0, ..narrow };
        // A review is about the first player's next moves, and results about the stats.
        let choices: &[&[Sides]] = match (self.view.screen, self.view.wells.len()) {
            (ScreenKind::Replay | ScreenKind::Study, 1) => &[&[full], &[narrow], &[queue]],
            (ScreenKind::Replay | ScreenKind::Study, _) => {
                &[&[full; 2], &[narrow; 2], &[narrow, BARE], &[narrow], &[queue]]
            }
            (ScreenKind::Paused, 2..) => {
                let columns = self.first_that_fits(&[&[only_left(narrow); 2]], width)?;
                // The keys of both players go under the dialog, so it takes what room there is.
                let spare = (self.room - columns.width()).min(KEY_COLUMN);
                return Some(Columns { aside: width + spare, ..columns });
            }
            (_, 1) => &[&[full], &[only_left(full)], &[narrow], &[only_left(narrow)], &[BARE]],
            _ => &[&[full; 2], &[narrow; 2], &[BARE; 2]],
        };
        self.first_that_fits(choices, width)
    }

    /// With a column for the keys, unless it would cost a player their previews.
    pub(super) fn with_keys(&self) -> Option<Columns> {
        let Self { full, narrow, .. } = *self;
        match (self.view.screen, self.view.wells.len()) {
            // The smallest well is too low for a single column.
            (_, 1) => self
                .first_that_fits(&[&[full]], DOUBLE_KEY_COLUMN)
                .filter(|_| self.size == 1)
                .or_else(|| self.first_that_fits(&[&[full], &[narrow]], KEY_COLUMN)),
            (ScreenKind::Replay | ScreenKind::Study, _) => {
                self.first_that_fits(&[&[full; 2], &[narrow; 2], &[narrow, BARE]], KEY_COLUMN)
            }
            _ => None,
        }
    }

    pub(super) fn alone(&self) -> Columns {
        let count = self.view.wells.len();
        let roomy = self.first_that_fits(&[&vec![self.full; count]], 0);
        let narrow = || self.first_that_fits(&[&vec![self.narrow; count]], 0);
        roomy.or_else(narrow).unwrap_or_else(|| self.columns(&vec![BARE; count], 0))
    }

    fn first_that_fits(&self, choices: &[&[Sides]], aside: u16) -> Option<Columns> {
        choices.iter().map(|sides| self.columns(sides, aside)).find(|it| it.width() <= self.room)
    }

    fn columns(&self, sides: &[Sides], aside: u16) -> Columns {
        Columns { sides: sides.to_vec(), aside, well: walled_width(&self.view.wells[0], self.size) }
    }
}

impl Columns {
    pub(super) fn width(&self) -> u16 {
        self.sides.iter().map(|it| it.left + self.well + it.right).sum::<u16>() + self.aside
    }
}
