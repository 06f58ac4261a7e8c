//! The few keys that a newcomer needs, as key caps.

use tetris_app::KeyHint;

use crate::bars::hints::as_printed;
use crate::canvas::Canvas;
use crate::geometry::{Rect, vec2};
use crate::text::Pen;

/// The room is shared as if all were still there, so that the caps keep their size.
const MOST_KEYS: f32 = 4.0;

pub(super) fn paint(canvas: &mut Canvas, keys: &[KeyHint], mut room: Rect, unit: f32) {
    let colours = canvas.colours;
    let height = (room.h / MOST_KEYS).min(44.0 * unit);
    room = room.middle(vec2(room.w.min(160.0 * unit), height * MOST_KEYS));
    let size = (height * 0.42).min(room.w * 0.115).max(9.0 * unit);
    for hint in keys {
        let mut line = room.cut_top(height).inset(0.0, height * 0.12);
        let cap = line.cut_left(line.w * 0.46);
        let radius = canvas.corner(cap.h * 0.22);
        canvas.rounded(cap, radius, colours.accent.with_alpha(0.5));
        let top = Rect { h: cap.h * 0.88, ..cap };
        canvas.rounded(top, radius, colours.accent);
        let pen = Pen::new(size);
        let name = as_printed(&hint.keys);
        canvas.write(&name, top.inset(size * 0.2, 0.0), pen.centred(), colours.on_accent);
        line.cut_left(size * 0.5);
        canvas.write(hint.label, Rect { h: top.h, ..line }, pen, colours.ink);
    }
}
