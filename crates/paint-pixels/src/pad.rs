//! The on-screen pad: moves under the left thumb, turns and the drop under the right, and Pause in
//! the top corner, out of the way of both.

use tetris_app::{Action, PadButton, View};
use tetris_core::Steer;

use crate::canvas::{Canvas, Hit};
use crate::geometry::{Rect, Vec2};
use crate::icon::Icon;
use crate::text::TextStyle;
use crate::window::{Device, WindowState};

/// For each thumb: a pair of buttons over a wide one. Any other button is small, and goes above.
const THUMBS: [[Steer; 3]; 2] = [
    [Steer::Left, Steer::Right, Steer::SoftDrop],
    [Steer::Anticlockwise, Steer::Clockwise, Steer::HardDrop],
];

fn buttons(view: &View, window: WindowState) -> &[PadButton] {
    if window.device == Device::Keys { &[] } else { &view.pad }
}

/// Paints Pause in the top right corner of the space, and returns its size.
pub(crate) fn pause(canvas: &mut Canvas, view: &View, mut space: Rect) -> Vec2 {
    let window = canvas.window;
    let Some(pause) = buttons(view, window).iter().find(|it| it.action == Action::Pause) else {
        return Vec2::ZERO;
    };
    let area = space.cut_top(window.target(44.0)).cut_right(window.target(54.0));
    button(canvas, area, pause);
    area.size()
}

/// The other buttons go below the wells in an upright window, and on both sides in a wide one.
pub(crate) fn paint(canvas: &mut Canvas, view: &View, space: &mut Rect) {
    let window = canvas.window;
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
        let mut strip = space.cut_bottom(thumb_height);
        let width = (strip.w * 0.48).min(220.0 * unit);
        if !small.is_empty() {
            // Half of them over each thumb, so that their edges line up with those below.
            let mut above = space.cut_bottom(small_height);
            let (left, right) = small.split_at(small.len().div_ceil(2));
            row(canvas, above.cut_left(width), left);
            row(canvas, above.cut_right(width), right);
        }
        space.cut_bottom(2.0 * unit);
        [strip.cut_left(width), strip.cut_right(width)]
    } else {
        let width = (space.w * 0.2).min(164.0 * unit);
        let mut sides = [space.cut_left(width), space.cut_right(width)];
        let thumbs = sides.each_mut().map(|side| side.cut_bottom(thumb_height));
        let in_a_row = if small.len() > 2 { 2 } else { 1 };
        for (index, buttons) in small.chunks(in_a_row).enumerate() {
            row(canvas, sides[index % 2].cut_bottom(small_height), buttons);
        }
        thumbs
    };
    for (mut area, [one, other, wide]) in thumbs.into_iter().zip(THUMBS) {
        let pair: Vec<_> = [one, other].iter().filter_map(find).collect();
        row(canvas, area.cut_top(pair_height), &pair);
        row(canvas, area, find(&wide).as_slice());
    }
}

fn row(canvas: &mut Canvas, mut area: Rect, buttons: &[&PadButton]) {
    let width = area.w / buttons.len() as f32;
    for each in buttons {
        button(canvas, area.cut_left(width), each);
    }
}

fn button(canvas: &mut Canvas, area: Rect, button: &PadButton) {
    let colours = canvas.colours;
    let unit = canvas.window.unit();
    // The gaps between buttons are only painted: a thumb that lands in one still presses.
    let unheld = canvas.add_button(area, Hit::Pad(button.action));
    let is_held = canvas.held.contains(&button.action);
    let (colour, text_colour) =
        if is_held { (colours.accent, colours.on_accent) } else { (unheld, colours.text) };
    let face = area.inset(3.0 * unit, 3.0 * unit);
    canvas.card(face, 13.0 * unit, colour);
    match Icon::of(button.action) {
        Some(icon) => {
            canvas.icon(icon, face.centre(), (face.h * 0.5).min(28.0 * unit), text_colour)
        }
        None => {
            let style = TextStyle::new(14.0 * unit).centred();
            canvas.write(button.label, face.inset(4.0 * unit, 0.0), style, text_colour);
        }
    }
}
