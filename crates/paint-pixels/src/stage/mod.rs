//! The wells, as large as their room allows.

mod attacks;
mod captions;
mod effects;
mod feats;
mod first_keys;
mod grid;
mod seat;
mod sides;
mod stack;
mod well;

use tetris_app::{View, Well};

pub(crate) use self::feats::over_the_window;
use self::grid::Grid;
use self::seat::Seat;
use crate::canvas::Canvas;
use crate::geometry::{Rect, Vec2, vec2};
use crate::text::Pen;
use crate::window::{Device, WindowState};

/// In units: the strip for the names under equal wells, and the narrowest small well.
const NAME_STRIP: f32 = 24.0;
const NARROWEST_RIVAL: f32 = 64.0;
/// In units: beside a lower well, the previews leave too little room under them.
const LOWEST_WITH_A_RIVAL_UNDER: f32 = 450.0;

#[derive(Clone, Copy)]
enum Arrangement {
    /// Side by side and alike, with so much between them.
    Equal { gap: f32 },
    /// The opponent is small, in a column of this width to the right.
    RivalBeside { width: f32 },
    /// The opponent is small, under the player's previews.
    RivalUnderPreviews,
}

#[derive(Clone, Copy)]
pub(crate) struct Stage {
    pub(crate) size: Vec2,
    /// The first well's.
    seat: Seat,
    arrangement: Arrangement,
    unit: f32,
}

impl Stage {
    /// There is none without a well.
    pub(crate) fn new(wells: &[Well], window: WindowState, room: Vec2) -> Option<Self> {
        let unit = window.unit();
        let own = wells.first()?;
        let mut best = Self::equal(own, wells.len(), room, unit);
        // Fingers play alone, so the second well is only there to be glanced at.
        if wells.len() == 2 && window.device == Device::Finger {
            let beside = Self::rival_beside(own, room, unit);
            for other in [beside].into_iter().chain(Self::rival_under(own, room, unit)) {
                if other.cell() > best.cell() * 1.1 {
                    best = other;
                }
            }
        }
        Some(best)
    }

    fn equal(own: &Well, count: usize, room: Vec2, unit: f32) -> Self {
        let count = count as f32;
        let gap = room.x * 0.03;
        let names = if own.name.is_empty() { 0.0 } else { NAME_STRIP * unit };
        let around = vec2(gap * (count - 1.0), names);
        let seat = Seat::new(own, (room - around) / vec2(count, 1.0), unit);
        let size = seat.size * vec2(count, 1.0) + around;
        Self { size, seat, arrangement: Arrangement::Equal { gap }, unit }
    }

    fn rival_beside(own: &Well, room: Vec2, unit: f32) -> Self {
        let width = (room.x * 0.22).max(NARROWEST_RIVAL * unit);
        let seat = Seat::with_columns(own, room - vec2(width, 0.0), unit);
        let width = width.min(seat.cell * own.width as f32 * 0.7);
        let size = seat.size + vec2(width, 0.0);
        Self { size, seat, arrangement: Arrangement::RivalBeside { width }, unit }
    }

    fn rival_under(own: &Well, room: Vec2, unit: f32) -> Option<Self> {
        let seat = Seat::with_room_for_a_rival(own, room, unit);
        let arrangement = Arrangement::RivalUnderPreviews;
        let fits = seat.size.y >= LOWEST_WITH_A_RIVAL_UNDER * unit;
        fits.then_some(Self { size: seat.size, seat, arrangement, unit })
    }

    /// The side of a square in the player's own well, in pixels.
    pub(crate) fn cell(&self) -> f32 {
        self.seat.cell
    }

    /// The inside of the player's own well.
    pub(crate) fn own_well(&self, view: &View, room: Rect) -> Rect {
        let area = Rect { w: self.seat.size.x, ..room.middle(self.size) };
        self.seat.grid(&view.wells[0], area).inside
    }

    pub(crate) fn paint(&self, canvas: &mut Canvas, view: &View, room: Rect) {
        let grids = self.paint_seats(canvas, view, room.middle(self.size));
        attacks::paint(canvas, view, &grids);
        for (well, &grid) in view.wells.iter().zip(&grids) {
            well::paint_front(canvas, well, grid);
        }
    }

    /// Returns where each well is.
    fn paint_seats(&self, canvas: &mut Canvas, view: &View, mut area: Rect) -> Vec<Grid> {
        let Self { seat, unit, .. } = *self;
        let rival_area = match self.arrangement {
            Arrangement::Equal { gap } => return self.paint_equal(canvas, view, area, gap),
            Arrangement::RivalBeside { width } => {
                Some(area.cut_right(width).inset(3.0 * unit, 0.0))
            }
            Arrangement::RivalUnderPreviews => None,
        };
        let mut grids = vec![seat.grid(&view.wells[0], area)];
        let under_previews = seat.paint(canvas, view, &view.wells[0], area);
        if let Some(area) = rival_area.or(under_previews) {
            grids.push(seat::paint_small(canvas, view, &view.wells[1], area, unit));
        }
        grids
    }

    fn paint_equal(&self, canvas: &mut Canvas, view: &View, mut rest: Rect, gap: f32) -> Vec<Grid> {
        let mut grids = Vec::new();
        for well in &view.wells {
            let mut area = rest.cut_left(self.seat.size.x);
            rest.cut_left(gap);
            if !well.name.is_empty() {
                let strip = area.cut_bottom(NAME_STRIP * self.unit);
                let pen = Pen::new(15.0 * self.unit).centred();
                canvas.write(&well.name, strip, pen, canvas.colours.ink);
            }
            self.seat.paint(canvas, view, well, area);
            grids.push(self.seat.grid(well, area));
        }
        grids
    }
}
