//! The second pane, which says what the selected row stands for.

use tetris_app::{Preview, Tone};

use super::metrics::Metrics;
use super::picture;
use crate::canvas::Canvas;
use crate::geometry::{Rect, vec2};
use crate::text::TextStyle;

/// In ems.
const PICTURE_HEIGHT: f32 = 9.5;

pub(super) fn paint(canvas: &mut Canvas, preview: &Preview, mut area: Rect, metrics: Metrics) {
    let em = metrics.em;
    if let Some(picture) = &preview.picture {
        let frame = area.cut_top(PICTURE_HEIGHT * em);
        let size = vec2(frame.h * picture::SHAPE, frame.h).min(frame.size());
        picture::paint(canvas, picture, frame.middle(size).snapped());
        area.cut_top(0.6 * em);
    }
    let title = area.cut_top(2.2 * em);
    canvas.write(&preview.title, title, TextStyle::new(1.4 * em).centred(), canvas.colours.text);
    paragraph(canvas, &preview.description, Tone::Plain, &mut area, metrics);
    area.cut_top(0.7 * em);
    for (note, tone) in &preview.notes {
        paragraph(canvas, note, *tone, &mut area, metrics);
    }
}

/// Takes its lines off the top of the area, as far as they fit.
fn paragraph(canvas: &mut Canvas, text: &str, tone: Tone, area: &mut Rect, metrics: Metrics) {
    let style = TextStyle::new(metrics.em * 0.94).centred();
    for line in style.wrap(text, area.w) {
        if area.h >= style.line_height() {
            canvas.write(line, area.cut_top(style.line_height()), style, canvas.colours.tone(tone));
        }
    }
    area.cut_top(0.15 * metrics.em);
}
