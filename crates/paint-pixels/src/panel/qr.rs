//! A QR code, in squares of whole pixels.

use tetris_app::QrCode;

use crate::canvas::Canvas;
use crate::colours::{BLACK, WHITE};
use crate::geometry::{Rect, Vec2};

/// In squares.
const BORDER: f32 = 4.0;

pub(super) fn paint(canvas: &mut Canvas, code: &QrCode, area: Rect) {
    let squares = code.rows.len() as f32 + 2.0 * BORDER;
    let square = (area.size().min_element() / squares).floor();
    let paper = area.middle(Vec2::splat(square * squares)).snapped();
    canvas.fill(paper, WHITE);
    for (y, row) in code.rows.iter().enumerate() {
        for (x, _) in row.iter().enumerate().filter(|&(_, &is_dark)| is_dark) {
            let corner = paper.corner() + (Vec2::new(x as f32, y as f32) + BORDER) * square;
            canvas.fill(Rect::new(corner.x, corner.y, square, square), BLACK);
        }
    }
}
