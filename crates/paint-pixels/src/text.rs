//! Text. It is always given a box, and shrinks rather than leave it.

use tetris_app::wrap_by;

use crate::canvas::Canvas;
use crate::colours::Colour;
use crate::font::{self, CAPITAL_HEIGHT};
use crate::geometry::{Rect, vec2};
use crate::sprite::Sprite;

/// In ems.
const DIGIT_WIDTH: f32 = 0.63;
const SPACE_BETWEEN_CAPITALS: f32 = 0.08;
const LINE_HEIGHT: f32 = 1.3;

#[derive(Clone, Copy)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

/// How text is set.
#[derive(Clone, Copy)]
pub(crate) struct TextStyle {
    /// The em, in pixels.
    size: f32,
    align: Align,
    in_capitals: bool,
    is_tabular: bool,
}

impl TextStyle {
    pub(crate) fn new(size: f32) -> Self {
        Self { size: size.round(), align: Align::Left, in_capitals: false, is_tabular: false }
    }

    pub(crate) fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub(crate) fn centred(self) -> Self {
        self.aligned(Align::Centre)
    }

    /// Spaced capitals, for labels.
    pub(crate) fn capitals(self) -> Self {
        Self { in_capitals: true, ..self }
    }

    /// All digits equally wide, so that a running clock stands still.
    pub(crate) fn tabular(self) -> Self {
        Self { is_tabular: true, ..self }
    }

    pub(crate) fn width(self, text: &str) -> f32 {
        self.ems(text) * self.size
    }

    pub(crate) fn line_height(self) -> f32 {
        (self.size * LINE_HEIGHT).round()
    }

    pub(crate) fn wrap(self, text: &str, width: f32) -> Vec<&str> {
        wrap_by(text, width, |line| self.width(line))
    }

    fn ems(self, text: &str) -> f32 {
        text.chars().map(|letter| self.advance(self.cased(letter))).sum()
    }

    fn cased(self, letter: char) -> char {
        if self.in_capitals { letter.to_ascii_uppercase() } else { letter }
    }

    /// The space that a letter gets, in ems.
    fn advance(self, letter: char) -> f32 {
        let is_digit = self.is_tabular && letter.is_ascii_digit();
        let width = if is_digit { DIGIT_WIDTH } else { font::width(letter) };
        if self.in_capitals { width + SPACE_BETWEEN_CAPITALS } else { width }
    }
}

impl Canvas {
    /// One line, with its capitals centred between the top and the bottom of the box.
    pub(crate) fn write(&mut self, text: &str, area: Rect, style: TextStyle, colour: Colour) {
        let ems = style.ems(text);
        let size = style.size.min((area.w + 0.5) / ems).floor().max(1.0);
        let mut x = match style.align {
            Align::Left => area.x,
            Align::Centre => area.centre().x - ems * size / 2.0,
            Align::Right => area.right() - ems * size,
        };
        let baseline = (area.centre().y + size * CAPITAL_HEIGHT / 2.0).round();
        for letter in text.chars().map(|letter| style.cased(letter)) {
            let advance = style.advance(letter) * size;
            let start = x + (advance - font::width(letter) * size) / 2.0;
            let in_thirds = (start * 3.0).round();
            let thirds = in_thirds.rem_euclid(3.0) as u8;
            let glyph = Sprite::Glyph { size: size as u16, letter, thirds };
            self.sprite(glyph, vec2((in_thirds / 3.0).floor(), baseline), colour);
            x += advance;
        }
    }

    /// Several lines, in the middle of the box.
    pub(crate) fn write_lines(
        &mut self,
        lines: &[&str],
        area: Rect,
        style: TextStyle,
        colour: Colour,
    ) {
        let mut rest = area.middle(vec2(area.w, lines.len() as f32 * style.line_height()));
        for line in lines {
            self.write(line, rest.cut_top(style.line_height()), style, colour);
        }
    }
}
