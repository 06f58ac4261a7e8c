//! Letters that the built-in typeface lacks, such as Chinese, Japanese and Korean ones.

use std::sync::OnceLock;

use crate::bitmap::Bitmap;
use crate::colours::WHITE;
use crate::geometry::vec2;

type DrawLetter = fn(char, u16) -> Vec<u8>;

static DRAW: OnceLock<DrawLetter> = OnceLock::new();

/// Has `draw` supply the letters that the built-in typeface lacks, as a browser must: elsewhere
/// they come from the system's fonts.
///
/// It is given a letter and the size of an em. It gives the opacity of each pixel, row by row, of a
/// square two ems wide. The letter is centred across it, on a baseline half an em from the bottom.
pub fn draw_missing_letters_with(draw: DrawLetter) {
    _ = DRAW.set(draw);
}

/// In ems. From the CJK radicals on, letters are square.
pub(crate) fn width(letter: char) -> f32 {
    if letter >= '\u{2e80}' { 1.0 } else { 0.65 }
}

/// `None` if no font has the letter.
pub(crate) fn bitmap(letter: char, size: u16) -> Option<Bitmap> {
    #[cfg(not(target_arch = "wasm32"))]
    draw_missing_letters_with(crate::system_fonts::draw);
    let opacities = DRAW.get()?(letter, size);
    let (em, side) = (f32::from(size), 2 * usize::from(size));
    let offset = vec2(width(letter) / 2.0 - 1.0, -1.5) * em;
    let mut bitmap = Bitmap::new(side, side, offset.round());
    for (index, &opacity) in opacities.iter().enumerate().take(side * side) {
        bitmap.set(index % side, index / side, WHITE.with_alpha(f32::from(opacity) / 255.0));
    }
    (!opacities.is_empty()).then_some(bitmap)
}
