//! Where a replay has got to.

use tetris_app::{Tone, View};

use crate::canvas::{Canvas, Hit};
use crate::geometry::{Rect, Vec2, vec2};
use crate::text::TextStyle;

pub(crate) fn paint(canvas: &mut Canvas, view: &View, space: &mut Rect) {
    let Some(timeline) = &view.timeline else { return };
    let colours = canvas.colours;
    let unit = canvas.window.unit();
    let size = vec2((space.w - 16.0 * unit).min(620.0 * unit), canvas.window.target(46.0));
    let mut area = space.cut_bottom(size.y).middle(size);
    canvas.hits.push((area, Hit::Timeline));
    let style = TextStyle::new(13.0 * unit).tabular().centred();
    canvas.write(&timeline.text, area.cut_bottom(18.0 * unit), style, colours.text);

    let track = area.middle(vec2(area.w, 6.0 * unit));
    let played = Rect { w: track.w * timeline.progress, ..track };
    canvas.rounded(track, track.h, colours.lit_button);
    canvas.rounded(Rect { w: played.w.max(track.h), ..played }, track.h, colours.accent);
    for mark in &timeline.marks {
        let height = if mark.tone == Tone::Quiet { 10.0 } else { 18.0 };
        let place = Rect { x: track.x + track.w * mark.progress, w: 0.0, ..track };
        canvas.rounded(place.middle(vec2(3.0, height) * unit), unit, colours.tone(mark.tone));
    }
    let knob = Rect { x: played.right(), w: 0.0, ..track }.middle(Vec2::splat(16.0 * unit));
    canvas.rounded(knob, knob.h, colours.text);
}
