//! All the wells of a game, as large as their space allows.

mod attacks;
mod captions;
mod crowd;
mod effects;
mod feats;
mod first_keys;
mod grid;
mod sides;
mod stack;
mod well;
mod well_layout;

use tetris_app::{ScreenKind, View, Well};

use self::crowd::CrowdLayout;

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

/// With room beside the well for fewer small ones, they go under the previews.
const FEWEST_BESIDE: usize = 2;

#[derive(Clone, Copy)]
enum Arrangement {
    /// Side by side and alike, with so much between them.
    Equal { gap: f32 },
    /// The one rival is small, in a column of this width to the right.
    RivalBeside { width: f32 },
    /// The one rival is small, under the player's previews.
    RivalUnderPreviews,
    /// Many small rivals, to the right.
    CrowdBeside(CrowdLayout),
    /// As many of them as fit under the player's previews.
    CrowdUnderPreviews,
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
        if view.wells.iter().any(|well| well.is_small) {
            return Some(Self::with_a_crowd(view, mine, window, space));
        }
        let count = view.wells.len() as f32;
        let gap = space.x * 0.03;
        let names = if mine.name.is_empty() { 0.0 } else { NAME_STRIP * unit };
        let around = vec2(gap * (count - 1.0), names);
        let layout = WellLayout::new(mine, (space - around) / vec2(count, 1.0), unit);
        let size = layout.size * vec2(count, 1.0) + around;
        let mut best = Self { size, view, layout, arrangement: Arrangement::Equal { gap } };

        // Two people cannot share a touch screen, so there the rival is only to be glanced at.
        let has_a_rival = view.wells.len() == 2 && view.screen != ScreenKind::Study;
        if has_a_rival && view.my_well().is_some() && window.device == Device::Finger {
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

    /// The player's own well is as large as it would be alone, and the others get what is left.
    fn with_a_crowd(view: &'a View, mine: &Well, window: WindowState, space: Vec2) -> Self {
        let (unit, count) = (window.unit(), view.wells.len() - 1);
        let own_space = space - vec2(0.0, NAME_STRIP * unit);
        let alone = WellLayout::with_space_for_a_rival(mine, own_space, unit);
        let narrow =
            WellLayout::with_columns(mine, vec2(alone.least_width(mine), own_space.y), unit);
        let beside = |layout: WellLayout| {
            let room = space - vec2(layout.size.x, 0.0);
            (layout, CrowdLayout::new(mine, count, room, layout.cell * 0.5, window))
        };
        let roomy = beside(WellLayout::with_columns(mine, own_space, unit));
        let (layout, crowd) = if roomy.1.count == count && roomy.1.is_easy_to_read(window) {
            roomy
        } else {
            beside(narrow)
        };
        let name = vec2(0.0, NAME_STRIP * unit);
        if crowd.count < count.min(FEWEST_BESIDE) {
            return Self {
                size: alone.size + name,
                view,
                layout: alone,
                arrangement: Arrangement::CrowdUnderPreviews,
            };
        }
        let size = layout.size + name + vec2(crowd.size.x, 0.0);
        Self { size, view, layout, arrangement: Arrangement::CrowdBeside(crowd) }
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
            if !matches!(
                self.arrangement,
                Arrangement::RivalBeside { .. } | Arrangement::RivalUnderPreviews
            ) {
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
                Arrangement::CrowdBeside(crowd) => {
                    let area = space.middle(self.size).cut_right(crowd.size.x);
                    crowd.paint(canvas, self.view.rival_wells(), area);
                    None
                }
                Arrangement::CrowdUnderPreviews => {
                    let (area, count) =
                        (under_previews.unwrap_or_default(), self.view.wells.len() - 1);
                    let crowd =
                        CrowdLayout::new(well, count, area.size(), self.cell(), canvas.window);
                    crowd.paint(canvas, self.view.rival_wells(), area);
                    None
                }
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
