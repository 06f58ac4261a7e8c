//! All the wells of a game, as large as their space allows.

mod attacks;
mod captions;
mod effects;
mod feats;
mod first_keys;
mod grid;
mod sides;
mod stack;
mod well;
mod well_layout;

use tetris_app::{View, Well};

pub(crate) use self::feats::over_the_window;
use self::grid::Grid;
use self::well_layout::WellLayout;
use crate::canvas::Canvas;
use crate::geometry::{Rect, Vec2, vec2};
use crate::text::TextStyle;
use crate::window::{Device, WindowState};

/// In units: the strip for the names under equal wells, and the narrowest small well.
const NAME_STRIP: f32 = 24.0;
const NARROWEST_RIVAL: f32 = 64.0;
/// In units: beside a lower well, the previews leave too little space under them.
const LOWEST_WITH_A_RIVAL_UNDER: f32 = 450.0;

#[derive(Clone, Copy)]
enum Arrangement {
    /// Side by side and alike, with so much between them.
    Equal { gap: f32 },
    /// The one rival is small, in a column of this width to the right.
    RivalBeside { width: f32 },
    /// The one rival is small, under the player's previews.
    RivalUnderPreviews,
}

#[derive(Clone, Copy)]
pub(crate) struct GameLayout<'a> {
    pub(crate) size: Vec2,
    view: &'a View,
    /// Of the player's own well.
    layout: WellLayout,
    arrangement: Arrangement,
}

impl<'a> GameLayout<'a> {
    /// There is none without a well.
    pub(crate) fn new(view: &'a View, window: WindowState, space: Vec2) -> Option<Self> {
        let unit = window.unit();
        let mine = view.my_well().or(view.wells.first())?;
        let count = view.wells.len() as f32;
        let gap = space.x * 0.03;
        let names = if mine.name.is_empty() { 0.0 } else { NAME_STRIP * unit };
        let around = vec2(gap * (count - 1.0), names);
        let layout = WellLayout::new(mine, (space - around) / vec2(count, 1.0), unit);
        let size = layout.size * vec2(count, 1.0) + around;
        let mut best = Self { size, view, layout, arrangement: Arrangement::Equal { gap } };

        // Two people cannot share a touch screen, so there the rival is only to be glanced at.
        if view.wells.len() == 2 && view.my_well().is_some() && window.device == Device::Finger {
            let width = (space.x * 0.22).max(NARROWEST_RIVAL * unit);
            let layout = WellLayout::with_columns(mine, space - vec2(width, 0.0), unit);
            let width = width.min(layout.cell * mine.width as f32 * 0.7);
            best.take_if_larger(layout, width, Arrangement::RivalBeside { width });
            let layout = WellLayout::with_space_for_a_rival(mine, space, unit);
            if layout.size.y >= LOWEST_WITH_A_RIVAL_UNDER * unit {
                best.take_if_larger(layout, 0.0, Arrangement::RivalUnderPreviews);
            }
        }
        Some(best)
    }

    fn take_if_larger(&mut self, layout: WellLayout, beside: f32, arrangement: Arrangement) {
        if layout.cell > self.cell() * 1.1 {
            *self = Self { size: layout.size + vec2(beside, 0.0), layout, arrangement, ..*self };
        }
    }

    /// The side of a square in the player's own well, in pixels.
    pub(crate) fn cell(&self) -> f32 {
        self.layout.cell
    }

    /// The inside of the player's own well.
    pub(crate) fn my_well(&self, space: Rect) -> Option<Rect> {
        let (well, area) = self.large_wells(space).find(|(well, _)| well.seat == self.view.me)?;
        Some(self.layout.grid(well, area).inside)
    }

    /// The wells that are not small, each with its area.
    fn large_wells(&self, space: Rect) -> impl Iterator<Item = (&'a Well, Rect)> {
        let (gap, are_all_large) = match self.arrangement {
            Arrangement::Equal { gap } => (gap, true),
            _ => (0.0, false),
        };
        let Self { view, layout, .. } = *self;
        let mut rest = space.middle(self.size);
        view.wells.iter().filter(move |well| are_all_large || well.seat == view.me).map(
            move |well| {
                let area = rest.cut_left(layout.size.x);
                rest.cut_left(gap);
                (well, area)
            },
        )
    }

    pub(crate) fn paint(&self, canvas: &mut Canvas, space: Rect) {
        let unit = canvas.window.unit();
        let mut wells: Vec<(&Well, Grid)> = Vec::new();
        for (well, mut area) in self.large_wells(space) {
            if matches!(self.arrangement, Arrangement::Equal { .. }) {
                let style = TextStyle::new(15.0 * unit).centred();
                canvas.write(
                    &well.name,
                    area.cut_bottom(NAME_STRIP * unit),
                    style,
                    canvas.colours.text,
                );
            }
            let under_previews = self.layout.paint(canvas, well, area);
            wells.push((well, self.layout.grid(well, area)));
            let for_the_rival = match self.arrangement {
                Arrangement::Equal { .. } => None,
                Arrangement::RivalBeside { width } => {
                    Some(space.middle(self.size).cut_right(width).inset(3.0 * unit, 0.0))
                }
                Arrangement::RivalUnderPreviews => under_previews,
            };
            for (rival, area) in self.view.rival_wells().zip(for_the_rival) {
                wells.push((rival, well_layout::paint_small(canvas, rival, area)));
            }
        }
        attacks::paint(canvas, &wells, self.cell());
        for (well, grid) in wells {
            well::paint_front(canvas, well, grid);
        }
    }
}
