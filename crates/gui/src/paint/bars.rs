//! The strips along the window's edges. Each cuts what it needs off the room.

use macroquad::math::{Rect, Vec2, vec2};
use tetris_app::{KeyHint, View};

use crate::canvas::{Canvas, Hit};
use crate::geometry::Cut;
use crate::screen::{Device, Scene};
use crate::style::{ACCENT, CARD, EDGE, GOOD, INK, QUIET, RAISED, mix};
use crate::text::Pen;

/// A notice takes the heading's place, so that one of a single line moves nothing.
pub(crate) fn heading(canvas: &mut Canvas, view: &View, unit: f32, room: &mut Rect) {
    if let Some(text) = &view.notice {
        notice(canvas, text, unit, room);
    } else if !view.heading.is_empty() {
        let pen = Pen::new(12.0 * unit, QUIET).capitals().centred();
        canvas.write(&view.heading, room.cut_top(28.0 * unit), pen);
    }
}

fn notice(canvas: &mut Canvas, notice: &str, unit: f32, room: &mut Rect) {
    let (pen, margin, pitch) = (Pen::new(13.0 * unit, GOOD).centred(), 10.0 * unit, 17.0 * unit);
    let lines = pen.wrap(notice, room.w.min(760.0 * unit) - 2.0 * margin);
    let width = lines.iter().map(|line| pen.width(line)).fold(0.0, f32::max);
    let size = vec2(width + 2.0 * margin, lines.len() as f32 * pitch + margin);
    let card = room.cut_top(size.y + unit).middle(size);
    canvas.card(card, 9.0 * unit, mix(CARD, GOOD, 0.12));
    let mut words = card.inset(0.0, margin / 2.0);
    for line in lines {
        canvas.write(line, words.cut_top(pitch), pen);
    }
}

pub(crate) fn timeline(canvas: &mut Canvas, view: &View, unit: f32, room: &mut Rect) {
    let Some(timeline) = &view.timeline else { return };
    let size = vec2((room.w - 16.0 * unit).min(620.0 * unit), 46.0 * unit);
    let mut area = room.cut_bottom(size.y).middle(size);
    canvas.hits.push((area, Hit::Timeline));
    canvas.write(
        &timeline.text,
        area.cut_bottom(18.0 * unit),
        Pen::new(13.0 * unit, INK).tabular().centred(),
    );
    let track = area.middle(vec2(area.w, 6.0 * unit));
    let played = Rect { w: track.w * timeline.progress, ..track };
    canvas.rounded(track, track.h, EDGE);
    canvas.rounded(Rect { w: played.w.max(track.h), ..played }, track.h, ACCENT);
    let knob = Rect { x: played.right(), w: 0.0, ..track }.middle(Vec2::splat(16.0 * unit));
    canvas.rounded(knob, knob.h, INK);
}

/// Arrow keys are shown as they are printed.
fn legend(hint: &KeyHint) -> String {
    let arrows = [
        ("Left/Right", "← →"),
        ("Up/Down", "↑ ↓"),
        ("Left", "←"),
        ("Right", "→"),
        ("Up", "↑"),
        ("Down", "↓"),
    ];
    let words = hint
        .keys
        .split(' ')
        .map(|word| arrows.iter().find(|(name, _)| *name == word).map_or(word, |it| it.1));
    words.collect::<Vec<_>>().join(" ")
}

/// One line of keys, as many as fit. For a pointer, those that can be clicked are buttons, and
/// all of them show.
pub(crate) fn hints(canvas: &mut Canvas, view: &View, scene: &Scene, room: &mut Rect) {
    let (unit, is_finger) = (scene.unit(), scene.device == Device::Finger);
    let (key, label) =
        (Pen::new(11.5 * unit, INK).centred(), Pen::new(13.0 * unit, QUIET).centred());
    let is_button = |hint: &KeyHint| hint.target.is_some() && scene.device != Device::Keys;
    let cap = |hint: &KeyHint| if is_finger { 0.0 } else { key.width(&legend(hint)) + 13.0 * unit };
    let (margin, least) = match (is_finger, view.hints.len() > 5) {
        (true, true) => (18.0 * unit, 50.0 * unit),
        (true, false) => (18.0 * unit, 120.0 * unit),
        (false, _) => (26.0 * unit, 0.0),
    };
    let width = |hint: &KeyHint| (cap(hint) + label.width(hint.label) + margin).max(least);

    let mut spare =
        room.w - view.hints.iter().filter(|hint| is_button(hint)).map(width).sum::<f32>();
    let mut lines: Vec<(Vec<&KeyHint>, f32)> = Vec::new();
    for hint in &view.hints {
        if !is_button(hint) {
            spare -= width(hint);
            if is_finger || spare < 0.0 {
                continue;
            }
        }
        match lines.last_mut() {
            Some((line, used)) if *used + width(hint) <= room.w => {
                line.push(hint);
                *used += width(hint);
            }
            _ => lines.push((vec![hint], width(hint))),
        }
    }
    let height = if is_finger { 46.0 } else { 38.0 } * unit;
    // With keys or a mouse the strip stays while it is empty, or the wells would jump.
    let mut strip = room.cut_bottom(height * lines.len().max(usize::from(!is_finger)) as f32);
    for (line, used) in lines {
        let mut rest = strip.cut_top(height).middle(vec2(used, height));
        for hint in line {
            let area = rest.cut_left(width(hint));
            canvas.hits.extend(hint.target.map(|target| (area, Hit::Button(target))));
            let mut pen = label;
            if is_button(hint) {
                let colour = if scene.points_at(area) { EDGE } else { RAISED };
                canvas.card(area.inset(3.0 * unit, 3.0 * unit), 9.0 * unit, colour);
                pen.colour = INK;
            }
            let mut words = area.inset(9.0 * unit, 0.0);
            if !is_finger {
                let cap = words.cut_left(cap(hint)).middle(vec2(cap(hint), 21.0 * unit));
                canvas.card(cap, 5.0 * unit, if is_button(hint) { CARD } else { RAISED });
                canvas.write(&legend(hint), cap, key);
                words.cut_left(4.0 * unit);
            }
            canvas.write(hint.label, words, pen);
        }
    }
}
