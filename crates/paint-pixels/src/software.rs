//! Draws a frame with no graphics card.

use std::ops::Range;

use glam::Vec4;
use tetris_app::Rgb;

use crate::atlas::TEXTURE_SIZE;
use crate::canvas::Canvas;
use crate::geometry::Rect;

const SIDE: usize = TEXTURE_SIZE as usize;

/// Turns the frames of one [`Canvas`] into pixels. It holds that canvas's texture.
pub struct SoftwareRenderer {
    texture: Vec<[u8; 4]>,
}

impl Default for SoftwareRenderer {
    fn default() -> Self {
        Self { texture: vec![[0; 4]; SIDE * SIDE] }
    }
}

impl SoftwareRenderer {
    /// The pixels in a part of the window, in rows from the top. With a `step` above 1 it takes
    /// only one pixel in so many each way, which gives a rough small picture quickly.
    pub fn render(&mut self, canvas: &mut Canvas, part: Rect, step: u8) -> Vec<Vec<Rgb>> {
        for patch in canvas.take_patches() {
            let rows = patch.pixels.as_chunks().0.chunks(patch.place.w as usize);
            for (y, row) in (patch.place.y as usize..).zip(rows) {
                self.texture[y * SIDE + patch.place.x as usize..][..row.len()].copy_from_slice(row);
            }
        }
        let step = f32::from(step);
        let mut rows = vec![vec![[0; 3]; (part.w / step) as usize]; (part.h / step) as usize];
        for quad in canvas.quads() {
            let area =
                Rect::at((quad.area.corner() - part.corner()) / step, quad.area.size() / step);
            let [top, bottom] = quad.tints.map(|tint| tint.0);
            for y in pixels_between(area.y, area.bottom(), rows.len()) {
                let down = (y as f32 + 0.5 - area.y) / area.h;
                let tint = top.lerp(bottom, down);
                let texels =
                    &self.texture[(quad.source.y + down * quad.source.h) as usize * SIDE..];
                for x in pixels_between(area.x, area.right(), rows[y].len()) {
                    let across = (x as f32 + 0.5 - area.x) / area.w;
                    let texel = texels[(quad.source.x + across * quad.source.w) as usize];
                    blend(&mut rows[y][x], texel, tint);
                }
            }
        }
        rows
    }
}

/// The pixels, of a line of `count`, whose centres lie between two edges.
fn pixels_between(from: f32, to: f32, count: usize) -> Range<usize> {
    from.round() as usize..(to.round() as usize).min(count)
}

fn blend(pixel: &mut Rgb, texel: [u8; 4], tint: Vec4) {
    let alpha = f32::from(texel[3]) / 255.0 * tint.w;
    for channel in 0..3 {
        let (old, new) = (f32::from(pixel[channel]), f32::from(texel[channel]) * tint[channel]);
        pixel[channel] = (old + (new - old) * alpha + 0.5) as u8;
    }
}
