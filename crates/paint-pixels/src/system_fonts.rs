//! Draws a letter with whichever of the system's fonts has it.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, ScaleFont};
use fontdb::Database;

/// It is read when the first such letter is met, which for most players is never.
static FONTS: LazyLock<Database> = LazyLock::new(|| {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    fonts
});

/// As [`draw_missing_letters_with`](crate::draw_missing_letters_with) describes, or empty.
pub(crate) fn draw(letter: char, size: u16) -> Vec<u8> {
    let try_face = |data: &[u8], index: u32| {
        draw_with(&FontRef::try_from_slice_and_index(data, index).ok()?, letter, size)
    };
    let mut upright = FONTS.faces().filter(|face| face.style == fontdb::Style::Normal);
    upright.find_map(|face| FONTS.with_face_data(face.id, try_face)?).unwrap_or_default()
}

fn draw_with(font: &FontRef, letter: char, size: u16) -> Option<Vec<u8>> {
    let id = Some(font.glyph_id(letter)).filter(|id| id.0 != 0)?;
    let (em, side) = (f32::from(size), 2 * usize::from(size));
    let scale = em * font.height_unscaled() / font.units_per_em()?;
    let start = (em - font.as_scaled(scale).h_advance(id) / 2.0, 1.5 * em);
    let outline = font.outline_glyph(id.with_scale_and_position(scale, start))?;
    let corner = outline.px_bounds().min;
    let mut opacities = vec![0; side * side];
    outline.draw(|x, y, cover| {
        let (x, y) = ((corner.x + x as f32) as usize, (corner.y + y as f32) as usize);
        if x < side && y < side {
            opacities[y * side + x] = (cover * 255.0) as u8;
        }
    });
    Some(opacities)
}

#[cfg(test)]
mod tests {
    use crate::font::bitmap;

    #[test]
    #[ignore = "needs a font with Chinese, Japanese and Korean letters"]
    fn chinese_japanese_and_korean_letters_each_have_a_picture_of_their_own() {
        let mut pictures =
            ['美', '咲', 'あ', '한', '\u{10fffd}'].map(|it| bitmap(it, 20, 0).pixels).to_vec();
        pictures.sort();
        pictures.dedup();
        assert_eq!(pictures.len(), 5);
    }
}
