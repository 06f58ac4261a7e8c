//! One row of a menu. Its height and its look are decided here alone, and rows may differ in both.

use tetris_app::{MenuRow, Picture, RowKind, Target};

use super::metrics::Metrics;
use super::picture;
use crate::canvas::{Canvas, Hit};
use crate::colours::{Colour, mix};
use crate::geometry::{Rect, Vec2, vec2};
use crate::icon::Icon;
use crate::text::{Align, TextStyle};
use crate::window::Device;

/// In ems: a card's least height, its picture, and the line for its label.
const CARD: f32 = 3.7;
const PICTURE: Vec2 = vec2(4.2, 3.1);
const CARD_LABEL: f32 = 1.4;
/// In ems: between a label or a picture and the description.
const GAP: f32 = 1.0;

/// What lies behind the words of any row that can be chosen, in a menu or a table.
pub(super) fn paint_background(
    canvas: &mut Canvas,
    metrics: Metrics,
    area: Rect,
    target: Target,
    is_selected: bool,
) {
    canvas.hits.push((area, Hit::Row(target)));
    if is_selected {
        fill_row(canvas, metrics, area, canvas.colours.accent);
    } else if canvas.points_at(area) {
        fill_row(canvas, metrics, area, canvas.colours.button);
    }
}

fn fill_row(canvas: &mut Canvas, Metrics { em, .. }: Metrics, area: Rect, colour: Colour) {
    canvas.rounded(area.inset(0.0, em * 0.1), canvas.corner_radius(em * 0.5), colour);
}

/// What does something stands on a surface. A value, a switch and plain text do not.
pub(super) fn paint_surface(canvas: &mut Canvas, metrics: Metrics, area: Rect, kind: RowKind) {
    let colours = canvas.colours;
    match kind {
        RowKind::Main => fill_row(canvas, metrics, area, mix(colours.card, colours.accent, 0.3)),
        RowKind::Button | RowKind::Submenu => {
            fill_row(canvas, metrics, area, mix(colours.card, colours.button, 0.4));
        }
        _ => {}
    }
}

/// In ems: what the mark at a row's right end takes from it.
fn mark_width(kind: RowKind) -> f32 {
    match kind {
        RowKind::Main | RowKind::Submenu => 1.1,
        RowKind::Switch(_) => 2.7,
        _ => 0.0,
    }
}

/// The colours of a row's label, and of its lesser words.
#[derive(Clone, Copy)]
struct TextColours {
    strong: Colour,
    weak: Colour,
}

/// A row, measured for a width.
pub(super) struct RowLayout<'a> {
    pub(super) row: &'a MenuRow,
    /// It must not depend on the row's value, or the rows below would move under the pointer.
    pub(super) height: f32,
    description: Vec<&'a str>,
    /// How far from the row's left end the description starts.
    description_start: f32,
    /// The widest label in the menu that has a description or arrows beside it.
    label_width: f32,
    metrics: Metrics,
}

impl<'a> RowLayout<'a> {
    /// The rows of one menu, whose descriptions line up.
    pub(super) fn all(rows: &'a [MenuRow], width: f32, metrics: Metrics) -> Vec<Self> {
        let shared = rows.iter().filter(|row| !row.description.is_empty() || row.arrows.is_some());
        let labels = shared.map(|row| TextStyle::new(metrics.em).width(&row.label));
        let label_width = labels.fold(0.0, f32::max).min(width * 0.36);
        rows.iter().map(|row| Self::new(row, width, label_width, metrics)).collect()
    }

    fn new(row: &'a MenuRow, width: f32, label_width: f32, metrics: Metrics) -> Self {
        let Metrics { em, margin, .. } = metrics;
        // `around` is all of the height that is not the description's.
        let (description_start, around, least) = match (&row.arrows, &row.picture) {
            (Some(_), _) => (margin, metrics.row, metrics.row),
            (None, Some(_)) => (margin / 2.0 + (PICTURE.x + GAP) * em, 2.1 * em, CARD * em),
            (None, None) => (margin + label_width + GAP * em, em, metrics.row),
        };
        let style = metrics.paragraph_style();
        let room = width - description_start - margin - mark_width(row.kind) * em;
        let description = style.wrap(&row.description, room);
        let height = (around + description.len() as f32 * style.line_height()).max(least).ceil();
        Self { row, height, description, description_start, label_width, metrics }
    }

    pub(super) fn paint(&self, canvas: &mut Canvas, area: Rect) {
        let Self { row, metrics, .. } = *self;
        let colours = canvas.colours;
        if !row.is_selected {
            paint_surface(canvas, metrics, area, row.kind);
        }
        let is_lit = row.is_selected && row.kind != RowKind::Text;
        if row.is_selected && !is_lit && canvas.window.device == Device::Keys {
            fill_row(canvas, metrics, area, colours.button);
        }
        paint_background(canvas, metrics, area, row.target, is_lit);
        let text_colours = if is_lit {
            TextColours { strong: colours.on_accent, weak: colours.on_accent }
        } else {
            TextColours { strong: colours.text, weak: colours.quiet_on_card }
        };
        let area = self.paint_mark(canvas, area, text_colours);
        match (row.arrows, &row.picture) {
            (Some(arrows), _) => self.with_arrows(canvas, arrows, area, text_colours),
            (None, Some(picture)) => self.as_a_card(canvas, picture, area, text_colours),
            (None, None) if self.description.is_empty() => {
                self.label_and_value(canvas, area.inset(metrics.margin, 0.0), text_colours);
            }
            (None, None) => self.with_a_description(canvas, area, text_colours),
        }
    }

    /// Paints the sign of the row's kind, and returns the rest of the row.
    fn paint_mark(&self, canvas: &mut Canvas, mut area: Rect, text_colours: TextColours) -> Rect {
        let Metrics { em, margin, .. } = self.metrics;
        let width = mark_width(self.row.kind) * em;
        let centre = vec2(area.right() - margin - width * 0.4, area.centre().y);
        match self.row.kind {
            RowKind::Main => canvas.icon(Icon::Play, centre, em * 0.9, text_colours.strong),
            RowKind::Submenu => canvas.icon(Icon::Right, centre, em * 0.7, text_colours.weak),
            RowKind::Switch(is_on) => self.paint_switch(canvas, centre, is_on, text_colours),
            _ => {}
        }
        area.cut_right(width);
        area
    }

    fn paint_switch(
        &self,
        canvas: &mut Canvas,
        centre: Vec2,
        is_on: bool,
        text_colours: TextColours,
    ) {
        let (em, colours) = (self.metrics.em, canvas.colours);
        let (track, knob, side) = match (is_on, self.row.is_selected) {
            (true, true) => (colours.on_accent, colours.accent, 1.0),
            (true, false) => (colours.accent, colours.on_accent, 1.0),
            (false, _) => (text_colours.weak.with_alpha(0.25), text_colours.weak, -1.0),
        };
        canvas.rounded(Rect::around(centre, vec2(2.2, 1.2) * em).snapped(), 0.6 * em, track);
        let place = Rect::around(centre + vec2(side * 0.5 * em, 0.0), Vec2::splat(0.85 * em));
        canvas.rounded(place.snapped(), 0.425 * em, knob);
    }

    fn label_and_value(&self, canvas: &mut Canvas, mut area: Rect, text_colours: TextColours) {
        let em = self.metrics.em;
        let style = TextStyle::new(em);
        canvas.write(&self.row.label, area, style, text_colours.strong);
        area.cut_left(style.width(&self.row.label) + em / 2.0);
        canvas.write(
            &self.row.value,
            area,
            TextStyle::new(em * 0.94).aligned(Align::Right),
            text_colours.weak,
        );
    }

    /// The part of a row from where its description starts.
    fn description_space(&self, mut area: Rect) -> Rect {
        area.cut_left(self.description_start);
        area.cut_right(self.metrics.margin);
        area
    }

    fn describe(&self, canvas: &mut Canvas, space: Rect, text_colours: TextColours) {
        canvas.write_lines(
            &self.description,
            space,
            self.metrics.paragraph_style(),
            text_colours.weak,
        );
    }

    fn with_a_description(&self, canvas: &mut Canvas, area: Rect, text_colours: TextColours) {
        let Metrics { em, margin, .. } = self.metrics;
        let label = Rect { x: area.x + margin, w: self.label_width, ..area };
        canvas.write(&self.row.label, label, TextStyle::new(em), text_colours.strong);
        let mut space = self.description_space(area);
        let style = self.metrics.paragraph_style().aligned(Align::Right);
        let value = space.cut_right(style.width(&self.row.value).min(space.w / 2.0));
        canvas.write(&self.row.value, value, style, text_colours.strong);
        self.describe(canvas, space, text_colours);
    }

    /// The value is the player's best, so it is in the colour of an achievement.
    fn as_a_card(
        &self,
        canvas: &mut Canvas,
        picture: &Picture,
        area: Rect,
        text_colours: TextColours,
    ) {
        let Metrics { em, margin, .. } = self.metrics;
        let frame = Rect { x: area.x + margin / 2.0, w: PICTURE.x * em, ..area };
        picture::paint(canvas, picture, frame.middle(PICTURE * em).snapped());

        let lines = self.description.len() as f32 * self.metrics.paragraph_style().line_height();
        let space = self.description_space(area);
        let mut words = space.middle(vec2(space.w, CARD_LABEL * em + lines));
        let best = if self.row.is_selected { text_colours.weak } else { canvas.colours.good };
        self.label_and_value(
            canvas,
            words.cut_top(CARD_LABEL * em),
            TextColours { weak: best, ..text_colours },
        );
        self.describe(canvas, words, text_colours);
    }

    fn with_arrows(
        &self,
        canvas: &mut Canvas,
        [less, more]: [Target; 2],
        mut area: Rect,
        text_colours: TextColours,
    ) {
        let Self { row, metrics, .. } = *self;
        let em = metrics.em;
        let mut words = area.cut_top(metrics.row);
        self.describe(canvas, self.description_space(area).lowered(-em / 3.0), text_colours);
        // The arrows keep their places, however long the value between them is.
        let beside_the_labels = area.w - metrics.margin - self.label_width - GAP * em;
        let mut value = words.cut_right(beside_the_labels.min(13.0 * em).floor());
        words.cut_left(metrics.margin);
        let frame = value.inset(0.0, em * 0.3).snapped();
        canvas.outline(
            frame,
            canvas.corner_radius(em * 0.5),
            1.0,
            text_colours.weak.with_alpha(0.35),
        );
        canvas.write(&row.label, words, TextStyle::new(em), text_colours.strong);
        for (area, icon, target) in [
            (value.cut_left(metrics.row), Icon::Left, less),
            (value.cut_right(metrics.row), Icon::Right, more),
        ] {
            if canvas.points_at(area) {
                canvas.rounded(
                    area.middle(Vec2::splat(em * 1.7)),
                    em,
                    text_colours.weak.with_alpha(0.2),
                );
            }
            canvas.icon(icon, area.centre(), em * 0.8, text_colours.weak);
            canvas.hits.push((area, Hit::Arrow(target)));
        }
        let style = TextStyle::new(em * 0.94).centred();
        canvas.write(&row.value, value.inset(-em / 2.0, 0.0), style, text_colours.strong);
    }
}
