//! A line of text that is being typed.

use tetris_app::Field;

use super::metrics::Metrics;
use crate::canvas::Canvas;
use crate::geometry::{Rect, vec2};
use crate::text::TextStyle;

pub(super) fn paint(canvas: &mut Canvas, field: &Field, area: Rect, metrics: Metrics) {
    let Metrics { em, margin, .. } = metrics;
    let colours = canvas.colours;
    let corner = canvas.corner_radius(em * 0.5);
    canvas.rounded(area, corner, colours.well);
    canvas.outline(area, corner, (em / 10.0).ceil(), colours.accent);
    canvas.text_box = Some(area);

    let space = area.inset(margin, 0.0);
    let style = TextStyle::new(em);
    let mut tails = field.text.char_indices().map(|(start, _)| &field.text[start..]);
    let shown = tails.find(|tail| style.width(tail) <= space.w).unwrap_or_default();
    canvas.write(shown, space, style, colours.text);
    let caret = Rect { x: space.x + style.width(shown) + 1.0, w: (em / 10.0).ceil(), ..space };
    canvas.fill(caret.middle(vec2(caret.w, em * 1.2)).snapped(), colours.accent);
}
