//! A message that must be seen whole.

use crate::canvas::Canvas;
use crate::colours::mix;
use crate::geometry::{Rect, Vec2, vec2};
use crate::text::TextStyle;

pub(crate) struct Notice<'a> {
    /// With a little space round it.
    pub(crate) height: f32,
    card: Vec2,
    lines: Vec<&'a str>,
    style: TextStyle,
    unit: f32,
}

impl<'a> Notice<'a> {
    pub(crate) fn new(text: &'a str, width: f32, unit: f32) -> Self {
        let style = TextStyle::new(13.0 * unit).centred();
        let margin = 10.0 * unit;
        let lines = style.wrap(text, width.min(760.0 * unit) - 2.0 * margin);
        let widest = lines.iter().map(|line| style.width(line)).fold(0.0, f32::max);
        let card = vec2(widest + 2.0 * margin, lines.len() as f32 * style.line_height() + margin);
        Self { height: card.y + unit, card, lines, style, unit }
    }

    pub(crate) fn paint(&self, canvas: &mut Canvas, area: Rect) {
        let colours = canvas.colours;
        let card = area.middle(self.card);
        canvas.card(card, 9.0 * self.unit, mix(colours.card, colours.good, 0.12));
        canvas.write_lines(&self.lines, card, self.style, colours.good);
    }
}
