//! What stands beside a well.

use ratatui_core::layout::Rect;
use ratatui_core::text::Line;
use tetris_app::{Caption, Square, Stat, Tone, Tray, Well};
use tetris_core::Block;

use super::canvas::Canvas;
use super::layout::{WellLayout, narrow_side};
use super::square::{self, Corner};
use super::text;

/// Over each piece of a tray and under the last, in half-rows.
const TRAY_GAP: u16 = 2;
/// Left free between the previews and the side stats.
const ROWS_FOR_CALLOUTS: u16 = 3;

/// Hold and the stats on the left; the previews and callouts on the right.
pub(super) fn draw(canvas: &mut Canvas, well: &Well, place: &WellLayout) {
    if !place.left.is_empty() {
        let mut column =
            Rect { x: place.left.x + 1, width: usable(place.left, place.size), ..place.left };
        if let Some(hold) = &well.hold {
            let area = tray_area(hold, place.size, column);
            draw_tray(canvas, hold, place.size, area);
            column = under(column, area.height + 1);
        }
        draw_stats(canvas, &well.stats, column, is_roomy(place.left, place.size));
    }
    if let Some(next) = well.next.as_ref().filter(|_| !place.right.is_empty()) {
        draw_tray(canvas, next, place.size, tray_area(next, place.size, right_column(place)));
    }
    if let Some(area) = callout_area(well, place) {
        draw_callouts(canvas, &well.callouts, area);
        draw_side_stats(canvas, well, under(area, ROWS_FOR_CALLOUTS));
    }
}

/// A line for each stat and then for each piece, as far as they fit.
fn draw_side_stats(canvas: &mut Canvas, well: &Well, column: Rect) {
    let look = canvas.look;
    let stats = well.side_stats.iter().map(|stat| (stat.label.to_owned(), stat.value.clone()));
    let counts =
        well.piece_counts.iter().map(|(piece, count)| (piece.to_string(), count.to_string()));
    let counts_fit = well.side_stats.len() + well.piece_counts.len() <= column.height.into();
    let lines = stats.chain(counts.filter(|_| counts_fit));
    for (y, (label, value)) in (column.y..column.bottom()).zip(lines) {
        canvas.line(column, y, &Line::styled(label, look.text(Tone::Quiet)));
        canvas.line(column, y, &Line::styled(value, look.text(Tone::Plain)).right_aligned());
    }
}

/// It has room for a gap, and for a stat beside its label.
fn is_roomy(side: Rect, size: u16) -> bool {
    side.width > narrow_side(size)
}

fn usable(side: Rect, size: u16) -> u16 {
    side.width - 1 - u16::from(is_roomy(side, size))
}

fn right_column(place: &WellLayout) -> Rect {
    let gap = u16::from(is_roomy(place.right, place.size));
    Rect { x: place.right.x + gap, width: usable(place.right, place.size), ..place.right }
}

/// What is left of a column without its first rows.
fn under(column: Rect, rows: u16) -> Rect {
    Rect { y: column.y + rows, height: column.height.saturating_sub(rows), ..column }
}

/// Under the previews, if the callouts fit there.
pub(super) fn callout_area(well: &Well, place: &WellLayout) -> Option<Rect> {
    if !is_roomy(place.right, place.size) {
        return None;
    }
    let column = right_column(place);
    let tray = well.next.as_ref().map(|next| tray_area(next, place.size, column));
    let area = under(column, tray.map_or(0, |tray| tray.height));
    let spare = area.height.checked_sub(well.callouts.len() as u16)?;
    Some(under(area, spare.min(1)))
}

pub(super) fn draw_callouts(canvas: &mut Canvas, callouts: &[Caption], area: Rect) {
    let mut lines = Vec::new();
    for callout in callouts {
        let style = canvas.look.bold(canvas.look.tone(callout.tone));
        lines.extend(text::wrap(&callout.text, area.width, style));
    }
    canvas.lines(area, &text::centred(lines));
}

/// A stat goes beside its label, or in a narrow column under it.
fn draw_stats(canvas: &mut Canvas, stats: &[Stat], column: Rect, is_roomy: bool) {
    let look = canvas.look;
    let rows_each = if is_roomy { 1 } else { 2 };
    let has_gaps = stats.len() as u16 * (rows_each + 1) <= column.height + 1;
    let step = rows_each + u16::from(has_gaps);
    // A long stat may reach one column further left.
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

/// At the top of a column. `size` is that of its pieces' squares.
fn tray_area(tray: &Tray, size: u16, column: Rect) -> Rect {
    let half_rows = tray.slots as u16 * (2 * size + TRAY_GAP) + TRAY_GAP;
    Rect { height: column.height.min(half_rows / 2), ..column }
}

/// Its label goes on the row above.
fn draw_tray(canvas: &mut Canvas, tray: &Tray, size: u16, area: Rect) {
    let look = canvas.look;
    canvas.line(area, area.y - 1, &Line::styled(tray.label, look.text(Tone::Quiet)).centered());
    canvas.fill(area, look.well());
    for (slot, miniature) in (0..).zip(&tray.pieces) {
        let top = 2 * area.y + TRAY_GAP + slot * (2 * size + TRAY_GAP);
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
