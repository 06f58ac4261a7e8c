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
pub(crate) struct Slot {
    pub(crate) source: Rect,
    /// How far its corner lies from the point that it is drawn at.
    pub(crate) offset: Vec2,
}

#[derive(Default)]
pub(crate) struct Atlas {
    slots: HashMap<Sprite, Slot>,
    /// The used part of the row of sprites that is being filled.
    last_row: Rect,
    pub(crate) patches: Vec<Patch>,
    pub(crate) is_full: bool,
}

impl Atlas {
    pub(crate) fn slot(&mut self, sprite: Sprite) -> Slot {
        if let Some(&known) = self.slots.get(&sprite) {
            return known;
        }
        let raster = sprite.raster();
        let size = vec2(raster.width as f32, raster.height as f32);
        let limit = f32::from(TEXTURE_SIZE);
        if self.last_row.w + size.x > limit {
            self.last_row = Rect::new(0.0, self.last_row.bottom(), 0.0, 0.0);
        }
        let place = Rect::new(self.last_row.w, self.last_row.y, size.x, size.y);
        if place.bottom() > limit || place.right() > limit {
            self.is_full = true;
            return Slot::default();
        }
        self.last_row = self.last_row.union(place);
        self.patches.push(Patch { place, pixels: raster.pixels });
        let slot = Slot { source: place.inset(1.0, 1.0), offset: raster.offset };
        self.slots.insert(sprite, slot);
        slot
    }
}
