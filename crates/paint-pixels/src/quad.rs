//! The one thing that a frame is made of: a tinted rectangle from the texture.

use crate::atlas::TEXTURE_SIZE;
use crate::colours::{Colour, mix};
use crate::geometry::Rect;

/// A part of the texture, tinted and blended over the quads before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quad {
    /// Where in the window.
    pub area: Rect,
    /// Where in the texture.
    pub source: Rect,
    /// At the top and at the bottom.
    pub(crate) tints: [Colour; 2],
}

/// A corner of a [`Quad`], as a graphics card takes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vertex {
    /// In pixels, from the window's top left.
    pub position: [f32; 2],
    /// In the texture, from 0 to 1.
    pub uv: [f32; 2],
    /// Red, green, blue and alpha, to multiply the texture by.
    pub tint: [u8; 4],
}

impl Quad {
    /// The two triangles of a quad, as indices into its [`corners`](Self::corners).
    pub const TRIANGLES: [u16; 6] = [0, 1, 2, 1, 2, 3];

    /// Top left, top right, bottom left and bottom right.
    pub fn corners(&self) -> [Vertex; 4] {
        let Self { area, source, tints } = self;
        let size = f32::from(TEXTURE_SIZE);
        [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)].map(|(across, down)| Vertex {
            position: [area.x + area.w * across, area.y + area.h * down],
            uv: [(source.x + source.w * across) / size, (source.y + source.h * down) / size],
            tint: tints[down as usize].bytes(),
        })
    }

    /// Cuts off what is above and below an area.
    pub(crate) fn clip(&mut self, within: Rect) {
        let Self { area, source, tints: [top, bottom] } = *self;
        if area.h <= 0.0 || (area.y >= within.y && area.bottom() <= within.bottom()) {
            return;
        }
        let start = ((within.y - area.y) / area.h).clamp(0.0, 1.0);
        let end = ((within.bottom() - area.y) / area.h).clamp(start, 1.0);
        let part = |whole: Rect| Rect {
            y: whole.y + whole.h * start,
            h: whole.h * (end - start),
            ..whole
        };
        self.area = part(area);
        self.source = part(source);
        self.tints = [start, end].map(|share| mix(top, bottom, share));
    }
}
