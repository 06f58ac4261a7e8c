//! The key hints as a finger needs them: only those that can be pressed, as buttons of one size.

use tetris_app::View;

use crate::canvas::{Canvas, Hit};
use crate::geometry::{Rect, vec2};
use crate::text::TextStyle;

/// In units.
const NARROWEST: f32 = 70.0;
const WIDEST: f32 = 130.0;

/// In rows along the bottom of the space.
pub(crate) fn paint(canvas: &mut Canvas, view: &View, space: &mut Rect) {
    let buttons: Vec<_> =
        view.hints.iter().filter_map(|hint| Some((hint.label, hint.target?))).collect();
    if buttons.is_empty() {
        return;
    }
    let unit = canvas.window.unit();
    let most_across = ((space.w / (NARROWEST * unit)) as usize).max(1);
    let rows = buttons.len().div_ceil(most_across);
    let across = buttons.len().div_ceil(rows);
    let size =
        vec2((space.w / across as f32).min(WIDEST * unit).floor(), canvas.window.target(48.0));
    let style = TextStyle::new(13.0 * unit).centred();

    let mut block = space.cut_bottom(size.y * rows as f32);
    for buttons in buttons.chunks(across) {
        let mut row = block.cut_top(size.y).middle(size * vec2(buttons.len() as f32, 1.0));
        for &(label, target) in buttons {
            let area = row.cut_left(size.x);
            let face = area.inset(2.5 * unit, 2.5 * unit);
            let colour = canvas.add_button(area, Hit::Button(target));
            canvas.card(face, 9.0 * unit, colour);
            let words = face.inset(3.0 * unit, 0.0);
            canvas.write_lines(&style.wrap(label, words.w), words, style, canvas.colours.text);
        }
    }
}
