//! The on-screen pad: moves under the left thumb, turns and the drop under the right.

use macroquad::math::{Rect, Vec2, vec2};
use tetris_app::{Action, PadButton, View};
use tetris_core::Steer;

use crate::canvas::{Canvas, Hit};
use crate::geometry::Cut;
use crate::icon::Icon;
use crate::screen::{Device, Scene};
use crate::sprite::Sprite;
use crate::style::{ACCENT, EDGE, INK, RAISED, WELL};
use crate::text::Pen;

/// For each thumb: a pair of buttons over a wide one. Any other button is small, and goes above.
const THUMBS: [[Steer; 3]; 2] = [
    [Steer::Left, Steer::Right, Steer::SoftDrop],
    [Steer::Anticlockwise, Steer::Clockwise, Steer::HardDrop],
];

/// It goes below the wells in a tall window, and on both sides of them in a wide one.
pub(crate) fn paint(canvas: &mut Canvas, view: &View, scene: &Scene, room: &mut Rect) {
    if view.pad.is_empty() || scene.device == Device::Keys {
        return;
    }
    let (unit, is_tall) = (scene.unit(), room.h > room.w);
    let find = |steer| view.pad.iter().find(|button| button.action == Action::Steer(steer));
    let is_small = |button: &&PadButton| {
        !THUMBS.as_flattened().iter().any(|&steer| find(steer) == Some(button))
    };
    let small: Vec<_> = view.pad.iter().filter(is_small).collect();

    let (large, low) = (if is_tall { 62.0 } else { 72.0 } * unit, 46.0 * unit);
    let (large, wide) =
        if small.len() < view.pad.len() { (large, large * 0.85) } else { (0.0, 0.0) };
    let thumbs = if is_tall {
        let mut strip = room.cut_bottom(large + wide);
        row(canvas, scene, room.cut_bottom(low), &small);
        room.cut_bottom(4.0 * unit);
        let width = (strip.w * 0.48).min(220.0 * unit);
        [strip.cut_left(width), strip.cut_right(width)]
    } else {
        let width = (room.w * 0.2).min(164.0 * unit);
        let mut sides = [room.cut_left(width), room.cut_right(width)];
        let thumbs = sides.each_mut().map(|side| side.cut_bottom(large + wide));
        let (pause, others): (Vec<_>, _) = small.iter().partition(|it| it.action == Action::Pause);
        row(canvas, scene, Rect { w: width / 2.0, h: low, ..sides[0] }, &pause);
        for (at, pair) in others.chunks(if others.len() > 2 { 2 } else { 1 }).enumerate() {
            row(canvas, scene, sides[at % 2].cut_bottom(low), pair);
        }
        thumbs
    };
    for (mut area, [one, other, below]) in thumbs.into_iter().zip(THUMBS) {
        row(
            canvas,
            scene,
            area.cut_top(large),
            &Vec::from_iter([one, other].into_iter().filter_map(find)),
        );
        row(canvas, scene, area, find(below).as_slice());
    }
}

fn row(canvas: &mut Canvas, scene: &Scene, mut area: Rect, buttons: &[&PadButton]) {
    let (unit, width) = (scene.unit(), area.w / buttons.len() as f32);
    for button in buttons {
        // The gaps between buttons are only painted: a thumb that lands in one still presses.
        let reach = area.cut_left(width);
        canvas.hits.push((reach, Hit::Pad(button.action)));
        let (colour, ink) = match (scene.held.contains(&button.action), scene.points_at(reach)) {
            (true, _) => (ACCENT, WELL),
            (_, true) => (EDGE, INK),
            _ => (RAISED, INK),
        };
        let face = reach.inset(3.0 * unit, 3.0 * unit);
        canvas.card(face, 13.0 * unit, colour);
        if let Some(icon) = Icon::of(button.action) {
            let size = (face.h * 0.5).min(28.0 * unit).round();
            canvas.stamp(
                Sprite::Icon { size: size as u16, icon },
                face.middle(Vec2::splat(size)).point(),
                ink,
            );
        } else {
            let words = face.middle(vec2(face.w - 8.0 * unit, face.h));
            canvas.write(button.label, words, Pen::new(14.0 * unit, ink).centred());
        }
    }
}
