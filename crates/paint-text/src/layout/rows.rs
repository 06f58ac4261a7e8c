//! How large the squares are, and which rows of the screen hold what.

use ratatui_core::layout::{Rect, Size};
use tetris_app::Well;

use crate::look::Look;

const LARGEST_SQUARE: u16 = 8;
/// The rows of a standard terminal. A taller one does not spread things further.
pub(super) const STANDARD_HEIGHT: u16 = 24;

/// The size of the largest squares that fit, or else the screen that the smallest need.
pub(super) fn square_size(screen: Rect, look: Look, wells: &[Well]) -> Result<u16, Size> {
    let smallest = if look.has_half_blocks() { 1 } else { 2 };
    let can_draw = |size: u16| {
        size == smallest || size.is_multiple_of(2) || look.has_half_blocks() && look.is_rich()
    };
    let fits = |size| {
        let needed = needs(wells, size);
        needed.width <= screen.width && needed.height <= screen.height
    };
    let largest = (smallest..=LARGEST_SQUARE).rfind(|&size| can_draw(size) && fits(size));
    largest.ok_or_else(|| needs(wells, smallest))
}

pub(super) fn needs(wells: &[Well], size: u16) -> Size {
    let width =
        wells.iter().map(|well| walled_width(well, size) + 2 * least_side(well, size)).sum();
    // Size 2 does without the floor, to fit 22 rows. Larger ones are not worth the loss of a line.
    let extra = match size {
        1 => 1,
        2 => 0,
        _ => 2,
    };
    Size::new(width, rows_over(&wells[0], size) + rows_inside(&wells[0], size) + extra)
}

pub(super) fn walled_width(well: &Well, size: u16) -> u16 {
    well.width as u16 * size + 2
}

/// A well with nothing beside it needs no room there.
pub(super) fn least_side(well: &Well, size: u16) -> u16 {
    let is_bare = well.hold.is_none() && well.next.is_none() && well.stats.is_empty();
    if is_bare { 0 } else { narrow_side(size) }
}

/// Room for a piece in a tray, and for a stat under its label.
pub(crate) fn narrow_side(size: u16) -> u16 {
    4 * size.max(2) + 1
}

fn rows_inside(well: &Well, size: u16) -> u16 {
    (well.height as u16 * size).div_ceil(2)
}

/// Over the brim go the headroom and the trays' labels, and if it can be a line of text.
fn rows_over(well: &Well, size: u16) -> u16 {
    let with_headroom = ((well.height + well.headroom) as u16 * size).div_ceil(2);
    (with_headroom - rows_inside(well, size)).max(size.min(2))
}

/// Each is as wide as the screen, and may have no height.
pub(super) struct Rows {
    /// All the others, and the gaps between them.
    pub(super) content: Rect,
    pub(super) heading: Rect,
    pub(super) over: Rect,
    pub(super) inside: Rect,
    pub(super) floor: Rect,
    pub(super) footer: Rect,
}

impl Rows {
    /// Spare rows go first to the floor, then to the heading and the footer. They do not depend
    /// on what else the view holds, so that a well keeps still from one screen to the next.
    pub(super) fn new(screen: Rect, well: &Well, size: u16, has_key_column: bool) -> Self {
        let over = rows_over(well, size);
        let inside = rows_inside(well, size);
        let height = (over + inside + 5).max(STANDARD_HEIGHT.min(2 * inside + 2));
        let height = height.min(screen.height);
        let content = Rect { y: screen.y + (screen.height - height) / 2, height, ..screen };

        let mut spare = height - over - inside;
        let mut take = |rows: u16| {
            let taken = rows.min(spare);
            spare -= taken;
            taken
        };
        let floor = take(1);
        let mut footer = take(if has_key_column { 0 } else { 2 });
        let heading = take(1);
        footer += take(2 - footer);
        let gap = take(u16::MAX) / 2;

        let band = |y, height| Rect { y, height, ..screen };
        let top = content.y + heading + gap;
        Self {
            content,
            heading: band(content.y, heading),
            over: band(top, over),
            inside: band(top + over, inside),
            floor: band(top + over + inside, floor),
            footer: band(content.bottom() - footer, footer),
        }
    }
}
