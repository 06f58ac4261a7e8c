//! One line of a grid of small buttons.

use tetris_app::{MenuRow, Panel};

use super::metrics::Metrics;
use super::row;
use crate::canvas::Canvas;
use crate::geometry::Rect;
use crate::text::TextStyle;

pub(super) fn paint(canvas: &mut Canvas, cells: &[MenuRow], mut area: Rect, metrics: Metrics) {
    let width = (area.w / Panel::GRID_COLUMNS as f32).floor();
    for cell in cells {
        let place = area.cut_left(width).inset(metrics.em * 0.1, 0.0);
        row::paint_surface(canvas, metrics, place, cell.kind);
        row::paint_background(canvas, metrics, place, cell.target, cell.is_selected);
        let colour = if cell.is_selected { canvas.colours.on_accent } else { canvas.colours.text };
        canvas.write(&cell.label, place, TextStyle::new(metrics.em).centred(), colour);
    }
}
