//! The small well on a card.

use tetris_app::{Picture, Square};

use crate::canvas::Canvas;
use crate::geometry::{Rect, vec2};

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
                Square::Ghost(_) | Square::Hint | Square::Mistake => {
                    canvas.hollow_block(corner, cell, colours.square(square));
                }
                _ => canvas.block(corner, cell, canvas.style_of(square)),
            }
        }
    }
}
