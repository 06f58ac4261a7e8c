//! The few keys that a newcomer needs, as key caps.

use tetris_app::KeyHint;

use crate::bars::hints::as_printed;
use crate::canvas::Canvas;
use crate::geometry::{Rect, vec2};
use crate::text::TextStyle;

/// The space is shared as if all were still there, so that the caps keep their size.
const MOST_KEYS: f32 = 4.0;

pub(super) fn paint(canvas: &mut Canvas, keys: &[KeyHint], mut space: Rect) {
    let (colours, unit) = (canvas.colours, canvas.window.unit());
    let height = (space.h / MOST_KEYS).min(44.0 * unit);
    space = space.middle(vec2(space.w.min(160.0 * unit), height * MOST_KEYS));
    let size = (height * 0.42).min(space.w * 0.115).max(9.0 * unit);
    for hint in keys {
        let mut line = space.cut_top(height).inset(0.0, height * 0.12);
        let cap = line.cut_left(line.w * 0.46);
        let radius = canvas.corner_radius(cap.h * 0.22);
        canvas.rounded(cap, radius, colours.accent.with_alpha(0.5));
        let top = Rect { h: cap.h * 0.88, ..cap };
        canvas.rounded(top, radius, colours.accent);
        let style = TextStyle::new(size);
        let name = as_printed(&hint.keys);
        canvas.write(&name, top.inset(size * 0.2, 0.0), style.centred(), colours.on_accent);
        line.cut_left(size * 0.5);
        canvas.write(hint.label, Rect { h: top.h, ..line }, style, colours.text);
    }
}
