//! The trays and stats that stand round a well.

use tetris_app::{Miniature, Square, Stat, Tray, Well};

use super::grid::Grid;
use crate::canvas::Canvas;
use crate::colours::{mix, rgb};
use crate::geometry::{Rect, vec2};
use crate::text::{Align, TextStyle};

/// In units: the heights of the strips above and below a well that has no columns.
pub(super) const TRAY_STRIP: f32 = 46.0;
pub(super) const STAT_STRIP: f32 = 36.0;
/// So many stats stand in the left column before any stands in the right.
pub(super) const MAIN_STATS: usize = 4;

/// What the two columns have left between their trays and their stats.
pub(super) struct Gaps {
    pub(super) left: Rect,
    pub(super) right: Rect,
}

/// The sizes of a stat's label and value.
#[derive(Clone, Copy)]
pub(super) struct StatStyle {
    pub(super) label: f32,
    pub(super) value: f32,
    pub(super) align: Align,
}

impl StatStyle {
    /// The label goes over the value, at the bottom of the area.
    pub(super) fn paint(self, canvas: &mut Canvas, stat: &Stat, mut area: Rect) {
        let size = self.value.min(area.h * 0.52);
        let style = TextStyle::new(size).tabular().aligned(self.align);
        canvas.write(&stat.value, area.cut_bottom(size * 1.1), style, canvas.colours.text);
        let style = TextStyle::new(self.label).capitals().aligned(self.align);
        canvas.write(stat.label, area.cut_bottom(self.label * 1.4), style, canvas.colours.quiet);
    }
}

/// Hold and the main stats on the left, previews and the rest on the right.
pub(super) fn columns(
    canvas: &mut Canvas,
    well: &Well,
    stats: &[Stat],
    grid: Grid,
    side: f32,
) -> Gaps {
    let Grid { inside, cell } = grid;
    let gap = side * 0.11 + if well.meter.is_some() { cell * 0.25 } else { 0.0 };
    let width = side * 0.95 - gap;
    let mut left = Rect { x: inside.x - gap - width, w: width, ..inside };
    let mut right = Rect { x: inside.right() + gap, w: width, ..inside };
    let label = (cell * 0.42).max(10.0 * canvas.window.unit());
    let slot = (width * 0.56).min(inside.h / 9.4);
    for (tray, column) in [(&well.hold, &mut left), (&well.next, &mut right)] {
        let Some(tray) = tray else { continue };
        let mut card = column.cut_top(label * 2.6 + slot * tray.slots as f32);
        canvas.card(card, width * 0.08, mix(canvas.colours.well, canvas.colours.card, 0.35));
        tray_label(canvas, tray, card.cut_top(label * 2.4), label);
        for piece in &tray.pieces {
            miniature(canvas, tray, piece, card.cut_top(slot));
        }
    }

    // Half on each side, as far as they fit. The first is the largest.
    let height = (right.h / 4.2).clamp(label * 3.6, label * 4.4);
    let fitting = |column: Rect| (column.h / height - 0.1) as usize;
    let on_right = stats.len().saturating_sub(MAIN_STATS).min(fitting(right));
    let on_left = (stats.len() - on_right).min(fitting(left));
    let (main, others) = stats.split_at(on_left);
    let style = StatStyle { label, value: label * 1.75, align: Align::Right };
    if let Some((first, rest)) = main.split_first() {
        for stat in rest.iter().rev() {
            style.paint(canvas, stat, left.cut_bottom(height));
        }
        let large = StatStyle { value: label * 2.8, ..style };
        large.paint(canvas, first, left.cut_bottom(height * 1.25));
    }
    for stat in others.iter().take(on_right).rev() {
        StatStyle { align: Align::Left, ..style }.paint(canvas, stat, right.cut_bottom(height));
    }
    side_stats(canvas, well, right.inset(0.0, gap / 2.0), label);
    Gaps { left: left.inset(0.0, gap), right: Rect { y: right.y + gap, h: right.h - gap, ..right } }
}

/// A line for each stat, and then the pieces' counts two by two, as far as they fit.
fn side_stats(canvas: &mut Canvas, well: &Well, mut area: Rect, size: f32) {
    let (line, style) = (size * 1.55, TextStyle::new(size));
    let numbers = style.tabular().aligned(Align::Right);
    for stat in well.side_stats.iter().take((area.h / line) as usize) {
        let row = area.cut_top(line);
        canvas.write(stat.label, row, style, canvas.colours.quiet);
        canvas.write(&stat.value, row, numbers, canvas.colours.text);
    }
    let pairs = well.piece_counts.chunks(2);
    if area.h < line * pairs.len() as f32 {
        return;
    }
    for pair in pairs {
        let mut row = area.cut_top(line);
        let halves = [row.cut_left(area.w * 0.45), row.cut_right(area.w * 0.45)];
        for (&(piece, count), half) in pair.iter().zip(halves) {
            canvas.write(&piece.to_string(), half, style, canvas.colours.quiet);
            canvas.write(&count.to_string(), half, numbers, canvas.colours.text);
        }
    }
}

/// The trays in a strip from `top` down, and the stats in two rows below the well.
pub(super) fn strips(canvas: &mut Canvas, well: &Well, grid: Grid, top: f32) {
    let (inside, unit) = (grid.inside, canvas.window.unit());
    let label = 9.5 * unit;
    let slot = (inside.w / 4.2).min(56.0 * unit);
    let mut above = Rect { y: top, h: TRAY_STRIP * unit, ..inside };
    let hold = above.cut_left(slot);
    let previews = well.next.as_ref().map_or(0, |next| next.slots);
    let next = above.cut_right(slot * (above.w / slot).floor().min(previews as f32));
    for (tray, mut strip) in [(&well.hold, hold), (&well.next, next)] {
        let Some(tray) = tray else { continue };
        canvas.card(strip, slot * 0.08, mix(canvas.colours.well, canvas.colours.card, 0.35));
        tray_label(canvas, tray, Rect { w: slot, ..strip.cut_top(label * 1.6) }, label);
        for piece in tray.pieces.iter().take((strip.w / slot).round() as usize) {
            miniature(canvas, tray, piece, strip.cut_left(slot));
        }
    }

    let mut below = Rect { y: inside.bottom() + 8.0 * unit, ..inside };
    let across = ((inside.w / (54.0 * unit)) as usize).clamp(1, well.stats.len().max(1));
    let style = StatStyle { label, value: label * 1.5, align: Align::Centre };
    for stats in well.stats.chunks(across).take(2) {
        let mut row = below.cut_top(STAT_STRIP * unit);
        for stat in stats {
            style.paint(canvas, stat, row.cut_left(inside.w / across as f32));
        }
    }
}

fn tray_label(canvas: &mut Canvas, tray: &Tray, area: Rect, size: f32) {
    canvas.write(tray.label, area, TextStyle::new(size).capitals().centred(), canvas.colours.quiet);
}

fn miniature(canvas: &mut Canvas, tray: &Tray, piece: &Miniature, slot: Rect) {
    let cell = (slot.w / 5.2).min(slot.h / 2.5).floor().max(2.0);
    let cells = piece.cells.map(|(x, y)| vec2(x as f32, y as f32));
    let (width, height) = piece.size();
    let extent = vec2(width as f32, height as f32);
    let area = slot.middle(extent * cell).snapped();
    let mut style = canvas.style_of(Square::Falling(piece.piece));
    if tray.is_spent {
        style.colour = rgb(mix(canvas.colours.well, canvas.colours.quiet, 0.5));
    }
    for place in cells {
        canvas.block(area.corner() + vec2(place.x, extent.y - 1.0 - place.y) * cell, cell, style);
    }
}
