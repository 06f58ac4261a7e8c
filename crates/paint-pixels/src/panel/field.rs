//! A line of text that is being typed.

use tetris_app::Field;

use super::metrics::Metrics;
use crate::canvas::Canvas;
use crate::geometry::{Rect, vec2};
use crate::text::Pen;

pub(super) fn paint(canvas: &mut Canvas, field: &Field, area: Rect, metrics: Metrics) {
    let Metrics { em, indent, .. } = metrics;
    let colours = canvas.colours;
    let corner = canvas.corner(em * 0.5);
    canvas.rounded(area, corner, colours.well);
    canvas.outline(area, corner, (em / 10.0).ceil(), colours.accent);
    canvas.text_box = Some(area);

    let room = area.inset(indent, 0.0);
    let pen = Pen::new(em);
    let mut tails = field.text.char_indices().map(|(start, _)| &field.text[start..]);
    let shown = tails.find(|tail| pen.width(tail) <= room.w).unwrap_or_default();
    canvas.write(shown, room, pen, colours.ink);
    let caret = Rect { x: room.x + pen.width(shown) + 1.0, w: (em / 10.0).ceil(), ..room };
    canvas.fill(caret.middle(vec2(caret.w, em * 1.2)).snapped(), colours.accent);
}
