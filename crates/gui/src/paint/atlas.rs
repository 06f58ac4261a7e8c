//! One texture for everything, filled as sprites are first needed, each at its size on screen.

use std::collections::HashMap;

use macroquad::math::{Rect, Vec2, vec2};

use crate::sprite::Sprite;

/// The texture's width and height in pixels.
pub const ATLAS_SIZE: u16 = 2048;

/// Pixels to copy into the texture.
pub struct Patch {
    /// Where they go.
    pub place: Rect,
    /// Red, green, blue and alpha, from the top row down.
    pub pixels: Vec<u8>,
}

#[derive(Default)]
pub(crate) struct Atlas {
    /// Each sprite's place, and how far its corner lies from the point that it is drawn at.
    places: HashMap<Sprite, (Rect, Vec2)>,
    /// The used part of the row of sprites that is being filled.
    shelf: Rect,
    pub(crate) patches: Vec<Patch>,
    pub(crate) is_full: bool,
}

impl Atlas {
    pub(crate) fn place(&mut self, sprite: Sprite) -> (Rect, Vec2) {
        if let Some(&known) = self.places.get(&sprite) {
            return known;
        }
        let (raster, limit) = (sprite.raster(), f32::from(ATLAS_SIZE));
        let size = vec2(raster.width as f32, raster.height as f32);
        if self.shelf.w + size.x > limit {
            self.shelf = Rect::new(0.0, self.shelf.bottom(), 0.0, 0.0);
        }
        let place = Rect::new(self.shelf.w, self.shelf.y, size.x, size.y);
        if place.bottom() > limit || place.right() > limit {
            self.is_full = true;
            return Default::default();
        }
        self.shelf = self.shelf.combine_with(place);
        self.patches.push(Patch { place, pixels: raster.pixels });
        let within_border = Rect::new(place.x + 1.0, place.y + 1.0, size.x - 2.0, size.y - 2.0);
        *self.places.entry(sprite).or_insert((within_border, raster.offset))
    }
}
