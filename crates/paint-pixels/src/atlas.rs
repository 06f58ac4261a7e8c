//! One texture for everything, filled as sprites are first needed, each at its size on screen.

use std::collections::HashMap;

use crate::geometry::{Rect, Vec2, vec2};
use crate::sprite::Sprite;

/// The texture's width and height in pixels.
pub const TEXTURE_SIZE: u16 = 2048;

/// Pixels to copy into the texture.
pub struct Patch {
    /// Where they go.
    pub place: Rect,
    /// Red, green, blue and alpha, from the top row down.
    pub pixels: Vec<u8>,
}

/// Where a sprite is in the texture.
#[derive(Clone, Copy, Default)]
pub(crate) struct SpritePlace {
    pub(crate) source: Rect,
    /// How far its corner lies from the point that it is drawn at.
    pub(crate) offset: Vec2,
}

#[derive(Default)]
pub(crate) struct Atlas {
    places: HashMap<Sprite, SpritePlace>,
    /// The used part of the row of sprites that is being filled.
    last_row: Rect,
    pub(crate) patches: Vec<Patch>,
    pub(crate) is_full: bool,
}

impl Atlas {
    pub(crate) fn place_of(&mut self, sprite: Sprite) -> SpritePlace {
        if let Some(&known) = self.places.get(&sprite) {
            return known;
        }
        let bitmap = sprite.bitmap();
        let size = vec2(bitmap.width as f32, bitmap.height as f32);
        let limit = f32::from(TEXTURE_SIZE);
        if self.last_row.w + size.x > limit {
            self.last_row = Rect::new(0.0, self.last_row.bottom(), 0.0, 0.0);
        }
        let place = Rect::at(vec2(self.last_row.w, self.last_row.y), size);
        if place.bottom() > limit || place.right() > limit {
            self.is_full = true;
            return SpritePlace::default();
        }
        self.last_row = self.last_row.union(place);
        self.patches.push(Patch { place, pixels: bitmap.pixels });
        let found = SpritePlace { source: place.inset(1.0, 1.0), offset: bitmap.offset };
        self.places.insert(sprite, found);
        found
    }
}
