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
    let sheet = area.middle(Vec2::splat(square * squares)).snapped();
    canvas.fill(sheet, WHITE);
    for (y, row) in code.rows.iter().enumerate() {
        for x in (0..row.len()).filter(|&x| row[x]) {
            let corner = sheet.corner() + (Vec2::new(x as f32, y as f32) + BORDER) * square;
            canvas.fill(Rect::at(corner, Vec2::splat(square)), BLACK);
        }
    }
}
