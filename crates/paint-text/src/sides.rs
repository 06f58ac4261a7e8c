//! What stands beside a well.

use ratatui_core::layout::Rect;
use ratatui_core::text::Line;
use tetris_app::{Caption, Square, Stat, Tone, Tray, Well};
use tetris_core::Block;

use super::canvas::Canvas;
use super::layout::{Place, narrow_side};
use super::square::{self, Corner};
use super::text;

/// Hold and the figures on the left; the previews and callouts on the right.
pub(super) fn draw(canvas: &mut Canvas, well: &Well, place: &Place) {
    if !place.left.is_empty() {
        let mut column =
            Rect { x: place.left.x + 1, width: usable(place.left, place.size), ..place.left };
        if let Some(hold) = &well.hold {
            let tray = TrayLayout::new(hold, place.size, column);
            tray.draw(canvas, hold);
            column = under(column, tray.area.height + 1);
        }
        draw_stats(canvas, &well.stats, column, is_roomy(place.left, place.size));
    }
    if let Some(next) = well.next.as_ref().filter(|_| !place.right.is_empty()) {
        TrayLayout::new(next, place.size, right_column(place)).draw(canvas, next);
    }
    if let Some(area) = callout_area(well, place) {
        draw_callouts(canvas, &well.callouts, area);
    }
}

/// It has room for a gap, and for a figure beside its label.
fn is_roomy(side: Rect, size: u16) -> bool {
    side.width > narrow_side(size)
}

fn usable(side: Rect, size: u16) -> u16 {
    side.width - 1 - u16::from(is_roomy(side, size))
}

fn right_column(place: &Place) -> Rect {
    let gap = u16::from(is_roomy(place.right, place.size));
    Rect { x: place.right.x + gap, width: usable(place.right, place.size), ..place.right }
}

/// What is left of a column without its first rows.
fn under(column: Rect, rows: u16) -> Rect {
    Rect { y: column.y + rows, height: column.height.saturating_sub(rows), ..column }
}

/// Under the previews, if the callouts fit there.
pub(super) fn callout_area(well: &Well, place: &Place) -> Option<Rect> {
    if !is_roomy(place.right, place.size) {
        return None;
    }
    let column = right_column(place);
    let tray = well.next.as_ref().map(|next| TrayLayout::new(next, place.size, column));
    let area = under(column, tray.map_or(0, |tray| tray.area.height));
    let spare = area.height.checked_sub(well.callouts.len() as u16)?;
    Some(under(area, spare.min(1)))
}

pub(super) fn draw_callouts(canvas: &mut Canvas, callouts: &[Caption], area: Rect) {
    let mut lines = Vec::new();
    for callout in callouts {
        let style = canvas.look.bold(canvas.look.tone(callout.tone));
        for line in text::wrap(&callout.text, area.width) {
            lines.push(Line::styled(line, style).centered());
        }
    }
    canvas.lines(area, &lines);
}

/// A figure goes beside its label, or in a narrow column under it.
fn draw_stats(canvas: &mut Canvas, stats: &[Stat], column: Rect, is_roomy: bool) {
    let look = canvas.look;
    let rows_each = if is_roomy { 1 } else { 2 };
    let has_gaps = stats.len() as u16 * (rows_each + 1) <= column.height + 1;
    let step = rows_each + u16::from(has_gaps);
    // A long figure may reach one column further left.
    let wider = Rect { x: column.x - 1, width: column.width + 1, ..column };
    for (number, stat) in (0..).zip(stats) {
        let top = column.y + number * step;
        if top + rows_each > column.bottom() {
            break;
        }
        let label = Line::styled(stat.label, look.text(Tone::Quiet));
        canvas.line(column, top, &if is_roomy { label } else { label.right_aligned() });
        let ink = if number == 0 { look.accent() } else { look.tone(Tone::Plain) };
        let value = Line::styled(&stat.value, look.bold(ink)).right_aligned();
        canvas.line(wider, top + rows_each - 1, &value);
    }
}

/// A tray at the top of a column, with its label on the row above.
struct TrayLayout {
    area: Rect,
    /// Of its pieces' squares.
    size: u16,
}

impl TrayLayout {
    /// Over each piece and under the last, in half-rows.
    const GAP: u16 = 2;

    fn new(tray: &Tray, size: u16, column: Rect) -> Self {
        let half_rows = tray.slots as u16 * (2 * size + Self::GAP) + Self::GAP;
        Self { area: Rect { height: column.height.min(half_rows / 2), ..column }, size }
    }

    fn draw(&self, canvas: &mut Canvas, tray: &Tray) {
        let Self { area, size } = *self;
        let look = canvas.look;
        canvas.line(area, area.y - 1, &Line::styled(tray.label, look.text(Tone::Quiet)).centered());
        canvas.fill(area, look.well());
        for (slot, miniature) in (0..).zip(&tray.pieces) {
            let top = 2 * area.y + Self::GAP + slot * (2 * size + Self::GAP);
            if top + 2 * size > 2 * area.bottom() {
                break;
            }
            let width = miniature.cells.iter().map(|&(x, _)| x as u16 + 1).max().unwrap_or(0);
            let left = area.x + (area.width - width * size) / 2;
            let square = if tray.is_spent {
                Square::Settled(Block::Garbage)
            } else {
                Square::Falling(miniature.piece)
            };
            for (x, y) in miniature.cells {
                let column = left + x as u16 * size;
                let half_row = top + (1 - y as u16) * size;
                square::draw(canvas, square, size, Corner { column, half_row });
            }
        }
    }
}
