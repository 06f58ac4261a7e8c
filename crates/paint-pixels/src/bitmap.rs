//! The pixels of one sprite.

use glam::Vec4;

use crate::colours::{Colour, TRANSPARENT, WHITE};
use crate::geometry::{Vec2, vec2};

/// Pixels with a clear border one pixel wide, so that stretching shows nothing of a neighbour.
pub(crate) struct Bitmap {
    pub(crate) width: usize,
    pub(crate) height: usize,
    /// How far its corner lies from the point that it is drawn at.
    pub(crate) offset: Vec2,
    pub(crate) pixels: Vec<u8>,
}

impl Bitmap {
    pub(crate) fn new(inner_width: usize, inner_height: usize, offset: Vec2) -> Self {
        let width = inner_width + 2;
        let height = inner_height + 2;
        Self { width, height, offset, pixels: [255, 255, 255, 0].repeat(width * height) }
    }

    pub(crate) fn set(&mut self, x: usize, y: usize, colour: Colour) {
        let start = ((y + 1) * self.width + x + 1) * 4;
        self.pixels[start..start + 4].copy_from_slice(&colour.bytes());
    }

    /// A square picture, from the colour at each pixel's centre.
    pub(crate) fn sampled(size: u16, shade: impl Fn(Vec2) -> Colour) -> Self {
        let size = usize::from(size);
        let mut bitmap = Self::new(size, size, Vec2::ZERO);
        for y in 0..size {
            for x in 0..size {
                bitmap.set(x, y, shade(vec2(x as f32, y as f32) + 0.5));
            }
        }
        bitmap
    }

    /// A square picture with smooth edges.
    pub(crate) fn smooth(size: u16, shade: impl Fn(Vec2) -> Colour) -> Self {
        Self::sampled(size, |centre| pixel_mean(centre, &shade))
    }

    /// White, to be tinted, wherever `is_inside` says so of a point measured from the centre.
    pub(crate) fn mask(size: u16, is_inside: impl Fn(Vec2) -> bool) -> Self {
        let half = f32::from(size) / 2.0;
        Self::smooth(size, |point| if is_inside(point - half) { WHITE } else { TRANSPARENT })
    }
}

/// The mean of sixteen points in the pixel round a centre.
pub(crate) fn pixel_mean(centre: Vec2, shade: impl Fn(Vec2) -> Colour) -> Colour {
    const STEPS: [f32; 4] = [-0.375, -0.125, 0.125, 0.375];
    let mut sum = Vec4::ZERO;
    for y in STEPS {
        for x in STEPS {
            let colour = shade(centre + vec2(x, y));
            sum += colour.with_alpha(1.0).0 * colour.0.w;
        }
    }
    let mean = if sum.w == 0.0 { WHITE } else { Colour(sum / sum.w) };
    mean.with_alpha(sum.w / 16.0)
}
