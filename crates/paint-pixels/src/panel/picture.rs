//! Small wells, on a card or in a line.

use tetris_app::{Picture, Square};

use super::metrics::Metrics;
use crate::canvas::Canvas;
use crate::geometry::{Rect, vec2};
use crate::text::TextStyle;

/// A frame's width, for a height of 1.
pub(super) const SHAPE: f32 = 1.3;
/// A line has room for so many, however few it has.
const IN_A_LINE: f32 = 3.0;

pub(super) fn line_height(width: f32, metrics: Metrics) -> f32 {
    (width / IN_A_LINE / SHAPE + 2.0 * metrics.paragraph_style().line_height()).ceil()
}

/// Side by side, each over its caption.
pub(super) fn paint_line(
    canvas: &mut Canvas,
    pictures: &[(Picture, String)],
    area: Rect,
    metrics: Metrics,
) {
    let width = area.w / IN_A_LINE;
    let mut line = area.middle(vec2(width * pictures.len() as f32, area.h));
    let style: TextStyle = metrics.paragraph_style().centred();
    for (picture, caption) in pictures {
        let mut place = line.cut_left(width).inset(metrics.margin / 3.0, 0.0);
        let words = place.cut_bottom(2.0 * style.line_height());
        paint(canvas, picture, place.snapped());
        canvas.write_lines(&style.wrap(caption, words.w), words, style, canvas.colours.text);
    }
}

pub(super) fn paint(canvas: &mut Canvas, picture: &Picture, area: Rect) {
    let colours = canvas.colours;
    let border = (area.h * 0.07).round();
    canvas.card(area, border * 1.5, colours.well);
    let columns = picture.rows.first().map_or(0, Vec::len);
    let squares = vec2(columns as f32, picture.rows.len() as f32);
    let cell = ((area.size() - 2.0 * border) / squares.max(vec2(8.0, 6.0))).min_element();
    let cell = cell.floor().max(2.0);
    let floor = vec2(area.centre().x - squares.x * cell / 2.0, area.bottom() - border).round();
    for (y, row) in picture.rows.iter().enumerate() {
        for (x, &square) in row.iter().enumerate() {
            let corner = floor + vec2(x as f32, -1.0 - y as f32) * cell;
            match square {
                Square::Empty => {}
                Square::Ghost(_) | Square::Outline(_) | Square::Hint | Square::Mistake => {
                    canvas.hollow_block(corner, cell, colours.square(square));
                }
                _ => canvas.block(corner, cell, canvas.style_of(square)),
            }
        }
    }
}
