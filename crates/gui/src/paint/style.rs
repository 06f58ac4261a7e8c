//! The window's own colours. The pieces' come from the theme.

use macroquad::color::Color;
use tetris_app::{Rgb, Tone};

pub(crate) const GROUND: Color = Color::from_hex(0x0a0c1b);
/// The two lights on the ground, in its top corners.
pub(crate) const LEFT_LIGHT: Color = Color::from_hex(0x2a1d5c);
pub(crate) const RIGHT_LIGHT: Color = Color::from_hex(0x0f3358);
pub(crate) const WELL: Color = Color::from_hex(0x06070f);
pub(crate) const GRID: Color = Color::from_hex(0x141829);
pub(crate) const CARD: Color = Color::from_hex(0x171c36);
pub(crate) const RAISED: Color = Color::from_hex(0x232a4d);
pub(crate) const EDGE: Color = Color::from_hex(0x333c6a);
pub(crate) const WALL: Color = Color::from_hex(0x6673b8);
pub(crate) const INK: Color = Color::from_hex(0xf0f3ff);
pub(crate) const QUIET: Color = Color::from_hex(0x939dc7);
pub(crate) const ACCENT: Color = Color::from_hex(0x58d8f0);
pub(crate) const GOOD: Color = Color::from_hex(0xffd45e);
pub(crate) const BAD: Color = Color::from_hex(0xff6672);

pub(crate) const DEAD_BLOCK: Rgb = [190, 48, 62];
pub(crate) const DISTANT_BLOCK: Rgb = [102, 115, 214];
pub(crate) const SPENT_BLOCK: Rgb = [74, 81, 112];

pub(crate) fn solid([r, g, b]: Rgb) -> Color {
    Color::from_rgba(r, g, b, 255)
}

pub(crate) fn ink(tone: Tone) -> Color {
    match tone {
        Tone::Quiet => QUIET,
        Tone::Good => GOOD,
        Tone::Bad => BAD,
        _ => INK,
    }
}

pub(crate) fn mix(from: Color, to: Color, share: f32) -> Color {
    Color::from_vec(from.to_vec().lerp(to.to_vec(), share))
}
