//! Text. It is always given a box, and shrinks rather than leave it.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef};
use macroquad::color::{Color, WHITE};
use macroquad::math::{Rect, vec2};

use crate::canvas::Canvas;
use crate::sprite::{Raster, Sprite};

static FONT: LazyLock<FontRef> = LazyLock::new(|| {
    FontRef::try_from_slice(ttf_inter::REGULAR).expect("the built-in font is whole")
});

/// Inter's units in an em, and the height of its capitals in ems.
const EM: f32 = 2816.0;
const CAPITAL: f32 = 0.727;

#[derive(Clone, Copy)]
pub(crate) struct Pen {
    /// The em, in pixels.
    pub(crate) size: f32,
    pub(crate) colour: Color,
    /// 0 is left and 1 is right.
    align: f32,
    in_capitals: bool,
    is_tabular: bool,
}

impl Pen {
    pub(crate) fn new(size: f32, colour: Color) -> Self {
        Self { size: size.round(), colour, align: 0.0, in_capitals: false, is_tabular: false }
    }

    pub(crate) fn aligned(self, align: f32) -> Self {
        Self { align, ..self }
    }

    pub(crate) fn centred(self) -> Self {
        self.aligned(0.5)
    }

    /// Spaced capitals, for labels.
    pub(crate) fn capitals(self) -> Self {
        Self { in_capitals: true, ..self }
    }

    /// All digits equally wide, so that a running clock stands still.
    pub(crate) fn tabular(self) -> Self {
        Self { is_tabular: true, ..self }
    }

    /// Each letter, with its own width and the room that it gets, in ems.
    fn letters(self, text: &str) -> impl Iterator<Item = (char, f32, f32)> {
        text.chars().map(move |letter| {
            let letter = if self.in_capitals { letter.to_ascii_uppercase() } else { letter };
            let own = FONT.h_advance_unscaled(FONT.glyph_id(letter)) / EM;
            let room = if self.is_tabular && letter.is_ascii_digit() { 0.63 } else { own };
            (letter, own, room + if self.in_capitals { 0.08 } else { 0.0 })
        })
    }

    pub(crate) fn width(self, text: &str) -> f32 {
        self.letters(text).map(|(.., room)| room).sum::<f32>() * self.size
    }

    /// Breaks at spaces and hyphens, and inside a word that is too long for a line, such as a path.
    pub(crate) fn wrap(self, text: &str, width: f32) -> Vec<&str> {
        let (mut lines, mut rest) = (Vec::new(), text.trim());
        while !rest.is_empty() {
            let mut used = 0.0;
            let mut letters = rest.char_indices().zip(self.letters(rest));
            let overflow = letters.find_map(|((at, _), (.., room))| {
                used += room * self.size;
                (used > width && at > 0).then_some(at)
            });
            let end = overflow.map_or(rest.len(), |at| match rest[at..].starts_with(' ') {
                true => at,
                false => rest[..at].rfind([' ', '-']).map_or(at, |gap| gap + 1),
            });
            lines.push(rest[..end].trim_end());
            rest = rest[end..].trim_start();
        }
        lines
    }
}

impl Canvas {
    /// One line, with its capitals centred between the top and the bottom of the box.
    pub(crate) fn write(&mut self, text: &str, area: Rect, pen: Pen) {
        let ems = Pen { size: 1.0, ..pen }.width(text);
        let size = pen.size.min((area.w + 0.5) / ems).floor().max(1.0);
        let mut x = area.x + (area.w - ems * size) * pen.align;
        let baseline = (area.center().y + size * CAPITAL / 2.0).round();
        for (letter, own, room) in pen.letters(text) {
            let in_thirds = ((x + (room - own) * size / 2.0) * 3.0).round();
            let glyph = Sprite::Glyph {
                size: size as u16,
                letter,
                thirds: in_thirds.rem_euclid(3.0) as u8,
            };
            self.stamp(glyph, vec2((in_thirds / 3.0).floor(), baseline), pen.colour);
            x += room * size;
        }
    }
}

pub(crate) fn raster(letter: char, size: u16, thirds: u8) -> Raster {
    let scale = f32::from(size) * FONT.height_unscaled() / EM;
    let glyph =
        FONT.glyph_id(letter).with_scale_and_position(scale, (f32::from(thirds) / 3.0, 0.0));
    let Some(outline) = FONT.outline_glyph(glyph) else { return Raster::new(0, 0, vec2(0.0, 0.0)) };
    let bounds = outline.px_bounds();
    let mut raster = Raster::new(
        bounds.width() as usize,
        bounds.height() as usize,
        vec2(bounds.min.x, bounds.min.y),
    );
    outline
        .draw(|x, y, cover| raster.set(x as usize, y as usize, WHITE.with_alpha(cover.min(1.0))));
    raster
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_font_has_the_keys_of_german_french_and_russian_keyboards() {
        assert_eq!(FONT.units_per_em(), Some(EM));
        for letter in ('а'..='я').chain("←→↑↓ёäöüß´éèçàù²µ§".chars()).chain(' '..='~')
        {
            assert_ne!(FONT.glyph_id(letter).0, 0, "{letter}");
        }
    }

    #[test]
    fn a_paragraph_breaks_at_spaces_and_a_long_word_anywhere() {
        let pen = Pen::new(10.0, WHITE).tabular();
        assert_eq!(pen.wrap("12 34 5678901234", 33.0), ["12 34", "56789", "01234"]);
        assert_eq!(pen.wrap("яя", 0.0), ["я", "я"]);
    }
}
