//! The pictures that everything is made of, drawn from formulas so that any size is sharp.

use tetris_app::{Palette, Rgb};
use tetris_core::{Block, Piece};

use crate::bitmap::{Bitmap, pixel_mean};
use crate::colours::{BLACK, Colour, TRANSPARENT, WHITE, mix, solid};
use crate::font;
use crate::geometry::{Vec2, vec2};
use crate::icon::Icon;

/// Sizes are in pixels. All but blocks and the ground are white, to be tinted.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Sprite {
    /// A bevelled block, which may have a piece's pattern on it.
    Block { size: u16, colour: Rgb, mark: Option<Piece> },
    /// A block in the retro theme.
    FlatBlock { size: u16, colour: Rgb },
    /// The outline of a block.
    Hollow { size: u16 },
    /// A circle, hollow if its line is thinner than its radius.
    Ring { radius: u16, line: u16 },
    /// A soft round spot, to be stretched.
    Glow,
    /// A spark with four points, to be stretched.
    Star,
    /// Beams from the middle, to be stretched.
    Rays,
    /// The whole window's background, to be stretched.
    Ground { colour: Rgb, left_light: Rgb, right_light: Rgb },
    /// A line drawing.
    Icon { size: u16, icon: Icon },
    /// A letter that starts so many thirds of a pixel to the right.
    Glyph { size: u16, letter: char, thirds: u8 },
}

impl Sprite {
    pub(crate) fn bitmap(self) -> Bitmap {
        match self {
            Self::Block { size, colour, mark } => {
                Bitmap::smooth(size, |point| bevelled(point, size.into(), solid(colour), mark))
            }
            Self::FlatBlock { size, colour } => {
                Bitmap::sampled(size, |point| flat(point, size.into(), solid(colour)))
            }
            Self::Hollow { size } => {
                let half = f32::from(size) / 2.0;
                let line = (f32::from(size) / 14.0).round().max(1.0);
                Bitmap::mask(size, |point| (0.0..line).contains(&depth(point, half, half * 0.25)))
            }
            Self::Ring { radius, line } => Bitmap::mask(radius * 2, |point| {
                (0.0..=line.into()).contains(&(f32::from(radius) - point.length()))
            }),
            Self::Glow => Bitmap::sampled(64, |point| {
                WHITE.with_alpha((1.0 - (point / 32.0 - 1.0).length_squared()).max(0.0).powi(3))
            }),
            Self::Star => Bitmap::sampled(48, |point| {
                let Vec2 { x, y } = (point / 24.0 - 1.0).abs();
                WHITE.with_alpha(((1.0 - x.sqrt() - y.sqrt()) * 5.0 + 0.5).clamp(0.0, 1.0))
            }),
            Self::Rays => Bitmap::sampled(128, |point| {
                let point = point / 64.0 - 1.0;
                let beam = (0.5 + (point.to_angle() * 14.0).cos()).clamp(0.0, 1.0);
                WHITE.with_alpha(beam * (1.0 - point.length()).max(0.0))
            }),
            Self::Ground { colour, left_light, right_light } => Bitmap::sampled(64, |point| {
                let light =
                    |x: f32| (1.0 - point.distance(vec2(x, -4.0)) / 76.0).max(0.0).powf(1.3);
                let lit = mix(solid(colour), solid(left_light), light(6.0));
                mix(lit, solid(right_light), light(62.0))
            }),
            Self::Icon { size, icon } => icon.bitmap(size),
            Self::Glyph { size, letter, thirds } => font::bitmap(letter, size, thirds),
        }
    }
}

/// How far a point lies inside a square with round corners, about the origin.
fn depth(point: Vec2, half: f32, radius: f32) -> f32 {
    let beyond = point.abs() - (half - radius);
    radius - beyond.max(Vec2::ZERO).length() - beyond.max_element().min(0.0)
}

/// A block lit from the top left: four facets round a face.
fn bevelled(point: Vec2, size: f32, colour: Colour, mark: Option<Piece>) -> Colour {
    let half = size / 2.0;
    let bevel = (size * 0.12).round().max(1.0);
    let point = point - half;
    if depth(point, half, size * 0.11) < 0.0 {
        return TRANSPARENT;
    }
    let light = if depth(point, half - bevel, size * 0.04) >= 0.0 {
        if mark.is_some_and(|piece| is_marked(piece, point / (half - bevel))) {
            return mix(colour, BLACK, 0.78);
        }
        -0.09 * point.y / half - 0.02
    } else {
        let is_level = point.y.abs() > point.x.abs();
        let faces_the_light = point.x + point.y < 0.0;
        match (is_level, faces_the_light) {
            (true, true) => 0.46,
            (false, true) => 0.2,
            (false, false) => -0.2,
            (true, false) => -0.36,
        }
    };
    mix(colour, if light > 0.0 { WHITE } else { BLACK }, light.abs())
}

/// A bright frame and a bright core, with a dim gap between them where there is space.
fn flat(point: Vec2, size: f32, colour: Colour) -> Colour {
    let line = (size / 9.0).round().max(1.0);
    let from_the_edge = point.min(size - point).min_element();
    let is_gap = size >= 12.0 && (line..2.0 * line).contains(&from_the_edge);
    let is_between_scans = from_the_edge > line && (point.y / (line / 2.0).ceil()) as u32 % 2 == 1;
    match (is_gap, is_between_scans) {
        (true, _) => mix(colour, BLACK, 0.7),
        (false, true) => mix(colour, BLACK, 0.22),
        (false, false) => colour,
    }
}

/// The colour-blind theme's patterns, on a face that runs from -1 to 1.
fn is_marked(piece: Piece, point: Vec2) -> bool {
    let Vec2 { x, y } = point;
    point.abs().max_element() < 0.68
        && match piece {
            Piece::I => y.abs() < 0.22,
            Piece::O => (0.36..0.66).contains(&point.length()),
            Piece::T => y < -0.28 || x.abs() < 0.2,
            Piece::S => (x + y).abs() < 0.28,
            Piece::Z => x * y > 0.0,
            Piece::J => point.abs().max_element() < 0.52,
            Piece::L => x < -0.28 || y > 0.28,
        }
}

/// A T piece on a clear square, as `BYTES` of red, green, blue and alpha.
pub fn window_icon<const BYTES: usize>() -> [u8; BYTES] {
    let side = (BYTES / 4).isqrt();
    let cell = side as f32 / 3.0;
    let colour = solid(Palette::default().block(Block::Piece(Piece::T)));
    let shade = |point: Vec2| {
        let point = point - vec2(0.0, cell / 2.0);
        match (point / cell).floor().as_ivec2().to_array() {
            [_, 0] | [1, 1] => bevelled(point % cell, cell, colour, None),
            _ => TRANSPARENT,
        }
    };
    let mut bytes = [0; BYTES];
    for (at, pixel) in bytes.as_chunks_mut::<4>().0.iter_mut().enumerate() {
        let centre = vec2((at % side) as f32, (at / side) as f32) + 0.5;
        *pixel = pixel_mean(centre, shade).bytes();
    }
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_two_marks_differ_in_a_tenth_of_a_small_block_of_one_grey() {
        let block =
            |piece| Sprite::Block { size: 16, colour: [160; 3], mark: Some(piece) }.bitmap();
        for (at, one) in Piece::ALL.into_iter().enumerate() {
            for &other in &Piece::ALL[..at] {
                let reds = block(one).pixels.into_iter().zip(block(other).pixels).step_by(4);
                let apart = reds.filter(|(one, other)| one.abs_diff(*other) > 50).count();
                assert!(apart >= 16 * 16 / 10, "{one:?} and {other:?} differ in {apart} pixels");
            }
        }
    }
}
