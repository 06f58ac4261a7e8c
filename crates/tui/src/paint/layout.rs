//! Where things go, and how large.

use ratatui::layout::{Rect, Size};
use tetris_app::{Square, View, Well};

use super::look::Look;

/// The terminal that every rule set must fit.
const STANDARD_HEIGHT: u16 = 24;
/// Beside a well, this is room for any callout.
const FULL_SIDE: u16 = 16;

pub(super) struct Layout {
    /// From the heading's row to the key hints'.
    pub(super) stage: Rect,
    pub(super) wells: Vec<Place>,
    pub(super) panel: Rect,
}

/// One well and the columns beside it, which may have no width.
pub(super) struct Place {
    /// Of a square: columns, and half-rows.
    pub(super) size: u16,
    /// Within the walls, up to the brim.
    pub(super) inside: Rect,
    pub(super) left: Rect,
    pub(super) right: Rect,
    /// The columns have room for a gap, and for a figure beside its label.
    pub(super) is_roomy: bool,
}

impl Layout {
    /// Fails with the size that the view needs.
    pub(super) fn new(area: Rect, look: Look, view: &View, panel: Size) -> Result<Self, Size> {
        let least_height = if view.panel.is_some() { panel.height + 1 } else { 0 };
        let needs = |size| {
            let Size { width, height } = wells_need(view, size);
            Size::new(width.max(panel.width), height.max(least_height))
        };
        let fits =
            |&size: &u16| needs(size).width <= area.width && needs(size).height <= area.height;
        let halves = look.has_half_blocks();
        let smallest = if halves && wells_need(view, 2).height > STANDARD_HEIGHT { 1 } else { 2 };
        let sizes = (smallest..=8)
            .rev()
            .filter(|size| size % 2 == 0 || halves && (*size == 1 || look.is_rich()));
        let size = sizes.into_iter().find(fits).ok_or_else(|| needs(smallest))?;

        // Spare rows go first to a gap under the heading and one over the hints.
        let gap = u16::from(area.height >= needs(size).height + 2);
        let height = (needs(size).height + 2 * gap).max(STANDARD_HEIGHT);
        let stage = centred(area, Size::new((wells_need(view, size).width + 16).max(80), height));
        let body = Rect { height: stage.height.saturating_sub(1), ..stage };
        let mut layout = Self { stage, wells: Vec::new(), panel: centred(body, panel) };
        let Some(well) = view.wells.first() else {
            // Near the top, so that the menu keeps still while what is under it changes.
            layout.panel.y = layout.panel.y.min(stage.y + 2);
            return Ok(layout);
        };

        // A panel may cover wells that a pause has emptied. Else it takes room from their sides.
        let count = view.wells.len() as u16;
        let walled = well.width as u16 * size + 2;
        let mut squares = view.wells.iter().flat_map(|well| well.rows.iter().flatten());
        let beside = view.panel.is_some()
            && count * walled + panel.width <= area.width
            && squares.any(|&square| square != Square::Empty);
        let panel_width = if beside { panel.width } else { 0 };
        let width = |(left, right)| count * (left + walled + right) + panel_width;
        let (narrow, full) = (narrow_side(size), FULL_SIDE.max(narrow_side(size) + 5));
        let sides = [(full, full), (full, 0), (narrow, narrow), (narrow, 0)];
        let usable = |&(left, right): &(u16, u16)| {
            width((left, right)) <= area.width && (right > 0 || beside && count == 1)
        };
        let (left, right) = sides.into_iter().find(usable).unwrap_or((0, 0));

        let rows = rows(well.height, size);
        let slack = stage.height - wells_need(view, size).height;
        let top = stage.bottom() - 2 - slack / 2 - rows;
        let mut x = area.x + (area.width - width((left, right))) / 2;
        for number in 0..count {
            let column = |x, width| Rect::new(x, top, width, rows);
            let inside = column(x + left + 1, walled - 2);
            let place = Place {
                size,
                inside,
                left: column(x, left),
                right: column(inside.right() + 1, right),
                is_roomy: left == full,
            };
            x = place.right.right();
            layout.wells.push(place);
            if beside && number == 0 {
                layout.panel.x = x;
                x += panel_width;
            }
        }
        Ok(layout)
    }
}

pub(super) fn centred(area: Rect, size: Size) -> Rect {
    let (width, height) = (size.width.min(area.width), size.height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// Of the pieces in the trays.
pub(super) fn miniature_size(size: u16) -> u16 {
    size.max(2)
}

fn narrow_side(size: u16) -> u16 {
    4 * miniature_size(size) + 1
}

fn rows(squares: u32, size: u16) -> u16 {
    (squares as u16 * size).div_ceil(2)
}

/// Over a well go the heading and the trays' labels, and under it the floor and the key hints.
fn wells_need(view: &View, size: u16) -> Size {
    let width = |well: &Well| well.width as u16 * size + 2 + 2 * narrow_side(size);
    let height = |well: &Well| rows(well.headroom, size).max(2) + rows(well.height, size) + 2;
    Size::new(view.wells.iter().map(width).sum(), view.wells.iter().map(height).max().unwrap_or(0))
}
