//! The on-screen pad: moves under the left thumb, turns and the drop under the right, and Pause in
//! the top corner, out of the way of both.

use tetris_app::{Action, PadButton, View};
use tetris_core::Steer;

use crate::canvas::{Canvas, Hit};
use crate::geometry::{Rect, Vec2};
use crate::icon::Icon;
use crate::text::Pen;
use crate::window::{Device, WindowState};

/// For each thumb: a pair of buttons over a wide one. Any other button is small, and goes above.
const THUMBS: [[Steer; 3]; 2] = [
    [Steer::Left, Steer::Right, Steer::SoftDrop],
    [Steer::Anticlockwise, Steer::Clockwise, Steer::HardDrop],
];

fn buttons<'a>(view: &'a View, window: WindowState) -> &'a [PadButton] {
    if window.device == Device::Keys { &[] } else { &view.pad }
}

/// Paints Pause in the top right corner of the room, and returns its size.
pub(crate) fn pause(canvas: &mut Canvas, view: &View, window: WindowState, mut room: Rect) -> Vec2 {
    let Some(pause) = buttons(view, window).iter().find(|it| it.action == Action::Pause) else {
        return Vec2::ZERO;
    };
    let area = room.cut_top(window.target(44.0)).cut_right(window.target(54.0));
    button(canvas, window, area, pause);
    area.size()
}

/// The other buttons go below the wells in an upright window, and on both sides in a wide one.
pub(crate) fn paint(canvas: &mut Canvas, view: &View, window: WindowState, room: &mut Rect) {
    let offered: Vec<_> =
        buttons(view, window).iter().filter(|button| button.action != Action::Pause).collect();
    if offered.is_empty() {
        return;
    }
    let find =
        |&steer: &Steer| offered.iter().copied().find(|it| it.action == Action::Steer(steer));
    let large: Vec<_> = THUMBS.as_flattened().iter().filter_map(find).collect();
    let small: Vec<_> = offered.iter().copied().filter(|it| !large.contains(it)).collect();

    let unit = window.unit();
    let pair_height = window.target(if window.is_upright() { 58.0 } else { 72.0 });
    let thumb_height = pair_height + window.target(if window.is_upright() { 48.0 } else { 60.0 });
    let small_height = window.target(44.0);
    let thumbs = if window.is_upright() {
        let mut strip = room.cut_bottom(thumb_height);
        if !small.is_empty() {
            row(canvas, window, room.cut_bottom(small_height), &small);
        }
        room.cut_bottom(2.0 * unit);
        let width = (strip.w * 0.48).min(220.0 * unit);
        [strip.cut_left(width), strip.cut_right(width)]
    } else {
        let width = (room.w * 0.2).min(164.0 * unit);
        let mut sides = [room.cut_left(width), room.cut_right(width)];
        let thumbs = sides.each_mut().map(|side| side.cut_bottom(thumb_height));
        let in_a_row = if small.len() > 2 { 2 } else { 1 };
        for (index, buttons) in small.chunks(in_a_row).enumerate() {
            row(canvas, window, sides[index % 2].cut_bottom(small_height), buttons);
        }
        thumbs
    };
    for (mut area, [one, other, wide]) in thumbs.into_iter().zip(THUMBS) {
        let pair: Vec<_> = [one, other].iter().filter_map(find).collect();
        row(canvas, window, area.cut_top(pair_height), &pair);
        row(canvas, window, area, find(&wide).as_slice());
    }
}

fn row(canvas: &mut Canvas, window: WindowState, mut area: Rect, buttons: &[&PadButton]) {
    let width = area.w / buttons.len() as f32;
    for each in buttons {
        button(canvas, window, area.cut_left(width), each);
    }
}

fn button(canvas: &mut Canvas, window: WindowState, area: Rect, button: &PadButton) {
    let colours = canvas.colours;
    let unit = window.unit();
    let is_held = canvas.held.contains(&button.action);
    let ink = if is_held { colours.on_accent } else { colours.ink };
    let colour = if is_held {
        colours.accent
    } else if canvas.points_at(area) {
        colours.lit_button
    } else {
        colours.button
    };
    // The gaps between buttons are only painted: a thumb that lands in one still presses.
    canvas.hits.push((area, Hit::Pad(button.action)));
    let face = area.inset(3.0 * unit, 3.0 * unit);
    canvas.card(face, 13.0 * unit, colour);
    match Icon::of(button.action) {
        Some(icon) => canvas.icon(icon, face.centre(), (face.h * 0.5).min(28.0 * unit), ink),
        None => {
            let pen = Pen::new(14.0 * unit).centred();
            canvas.write(button.label, face.inset(4.0 * unit, 0.0), pen, ink);
        }
    }
}
