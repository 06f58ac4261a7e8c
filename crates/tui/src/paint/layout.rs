//! Where things go, and how large.

use ratatui::layout::{Rect, Size};
use tetris_app::{Square, View, Well};

use super::look::Look;

/// The terminal that every rule set must fit.
const STANDARD: Size = Size::new(80, 24);
const LARGEST_SQUARE: u16 = 8;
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

impl Place {
    /// The column and half-row at which a square of the well begins.
    pub(super) fn corner(&self, x: u16, y: u16) -> (u16, u16) {
        (self.inside.x + x * self.size, 2 * self.inside.bottom() - (y + 1) * self.size)
    }
}

impl Layout {
    /// Fails with the size that the view needs.
    pub(super) fn new(screen: Rect, look: Look, view: &View, panel: Size) -> Result<Self, Size> {
        let needs = |size| {
            let wells = wells_need(view, size);
            Size::new(wells.width.max(panel.width), wells.height.max(panel.height + 1))
        };
        let halves = look.has_half_blocks();
        let smallest = if halves && wells_need(view, 2).height > STANDARD.height { 1 } else { 2 };
        let is_possible =
            |&size: &u16| size == smallest || size % 2 == 0 || halves && look.is_rich();
        let fits =
            |&size: &u16| needs(size).width <= screen.width && needs(size).height <= screen.height;
        let size =
            (smallest..=LARGEST_SQUARE).filter(is_possible).rfind(fits).ok_or(needs(smallest))?;

        // Spare rows go first to a gap under the heading and one over the hints.
        let Size { width, height } = needs(size);
        let wanted = Size::new((width + 16).max(STANDARD.width), (height + 2).max(STANDARD.height));
        let stage = centred(screen, wanted);
        let panel = centred(Rect { height: stage.height - 1, ..stage }, panel);
        let mut layout = Self { stage, wells: Vec::new(), panel };
        match view.wells.first() {
            Some(well) => layout.place_wells(screen, view, well, size),
            // Near the top, so that the menu keeps still while what is under it changes.
            None => layout.panel.y = panel.y.min(stage.y + 2),
        }
        Ok(layout)
    }

    /// The last row. A replay has more keys, and less guessable: they go on beside the floor.
    pub(super) fn hint_rows(&self, screen: Rect, view: &View) -> Vec<Rect> {
        let row = |y, left, right: u16| Rect::new(left, y, right.saturating_sub(left), 1);
        let (left, right) = (screen.x, screen.right());
        let mut rows = vec![row(self.stage.bottom() - 1, left, right)];
        if let (Some(_), [Place { inside, .. }]) = (&view.timeline, &self.wells[..]) {
            rows.push(row(inside.bottom(), left, inside.x - 2));
            rows.push(row(inside.bottom(), inside.right() + 2, right));
        }
        rows
    }

    /// A panel may cover wells that a pause has emptied. Else it takes room from their sides.
    fn place_wells(&mut self, screen: Rect, view: &View, well: &Well, size: u16) {
        let (count, walled) = (view.wells.len() as u16, well.width as u16 * size + 2);
        let mut squares = view.wells.iter().flat_map(|well| well.rows.iter().flatten());
        let is_beside = view.panel.is_some()
            && count * walled + self.panel.width <= screen.width
            && squares.any(|&square| square != Square::Empty);
        let panel_width = if is_beside { self.panel.width } else { 0 };
        let width = |left, right| count * (left + walled + right) + panel_width;
        let (narrow, full) = (narrow_side(size), FULL_SIDE.max(narrow_side(size) + 5));
        let (left, right) = [(full, full), (full, 0), (narrow, narrow), (narrow, 0)]
            .into_iter()
            .filter(|&(_, right)| right > 0 || is_beside && count == 1)
            .find(|&(left, right)| width(left, right) <= screen.width)
            .unwrap_or((0, 0));

        let rows = rows(well.height, size);
        let slack = self.stage.height - wells_need(view, size).height;
        let top = self.stage.bottom() - 2 - slack / 2 - rows;
        let column = |x, width| Rect::new(x, top, width, rows);
        let mut x = screen.x + (screen.width - width(left, right)) / 2;
        for number in 0..count {
            let (inside, is_roomy) = (column(x + left + 1, walled - 2), left == full);
            let (left, right) = (column(x, left), column(inside.right() + 1, right));
            self.wells.push(Place { size, inside, left, right, is_roomy });
            x = right.right();
            if is_beside && number == 0 {
                self.panel.x = x;
                x += panel_width;
            }
        }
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
