//! The typeface: how wide its letters are, and their pixels.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef};

use crate::bitmap::Bitmap;
use crate::colours::WHITE;
use crate::geometry::{Vec2, vec2};
use crate::spare_font;

static FONT: LazyLock<FontRef> = LazyLock::new(|| {
    FontRef::try_from_slice(include_bytes!("../font/Inter-SemiBold.otf"))
        .expect("the built-in font is whole")
});

/// Wrapping measures the same letters again and again, and the font is slow to ask.
static ASCII_WIDTHS: LazyLock<Vec<f32>> =
    LazyLock::new(|| ('\0'..='\x7f').map(look_up_width).collect());

const UNITS_IN_AN_EM: f32 = 2816.0;
/// In ems.
pub(crate) const CAPITAL_HEIGHT: f32 = 0.727;

/// In ems.
pub(crate) fn width(letter: char) -> f32 {
    ASCII_WIDTHS.get(letter as usize).copied().unwrap_or_else(|| look_up_width(letter))
}

fn look_up_width(letter: char) -> f32 {
    if lacks(letter) {
        return spare_font::width(letter);
    }
    FONT.h_advance_unscaled(FONT.glyph_id(letter)) / UNITS_IN_AN_EM
}

fn lacks(letter: char) -> bool {
    !letter.is_ascii() && FONT.glyph_id(letter).0 == 0
}

/// A letter that starts so many thirds of a pixel to the right.
pub(crate) fn bitmap(letter: char, size: u16, thirds: u8) -> Bitmap {
    if lacks(letter)
        && let Some(bitmap) = spare_font::bitmap(letter, size)
    {
        return bitmap;
    }
    let scale = f32::from(size) * FONT.height_unscaled() / UNITS_IN_AN_EM;
    let position = (f32::from(thirds) / 3.0, 0.0);
    let glyph = FONT.glyph_id(letter).with_scale_and_position(scale, position);
    let Some(outline) = FONT.outline_glyph(glyph) else { return Bitmap::new(0, 0, Vec2::ZERO) };
    let bounds = outline.px_bounds();
    let offset = vec2(bounds.min.x, bounds.min.y);
    let mut bitmap = Bitmap::new(bounds.width() as usize, bounds.height() as usize, offset);
    outline.draw(|x, y, cover| {
        bitmap.set(x as usize, y as usize, WHITE.with_alpha(cover.min(1.0)));
    });
    bitmap
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_font_has_the_keys_of_german_french_and_russian_keyboards() {
        assert_eq!(FONT.units_per_em(), Some(UNITS_IN_AN_EM));
        let others = "←→↑↓ёäöüß´éèçàù²µ§".chars();
        for letter in (' '..='~').chain('а'..='я').chain(others) {
            assert_ne!(FONT.glyph_id(letter).0, 0, "{letter}");
        }
    }
}
