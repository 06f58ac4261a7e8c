//! The window's colours. Each is the view's own, or mixed from those.

use glam::Vec4;
use tetris_app::{Palette, Rgb, Square, Theme, Tone, contrast};

/// Red, green, blue and opacity, each from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Colour(pub(crate) Vec4);

pub(crate) const WHITE: Colour = Colour(Vec4::ONE);
pub(crate) const BLACK: Colour = Colour(Vec4::W);
pub(crate) const TRANSPARENT: Colour = Colour(Vec4::ZERO);

impl Colour {
    pub(crate) fn with_alpha(self, alpha: f32) -> Self {
        Self(self.0.truncate().extend(alpha))
    }

    pub(crate) fn bytes(self) -> [u8; 4] {
        (self.0 * 255.0).to_array().map(|channel| channel as u8)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Colours {
    pub(crate) palette: Palette,
    /// The level's two.
    pub(crate) tints: [Colour; 2],
    /// Behind everything, with a light in each of its top corners.
    pub(crate) ground: Colour,
    pub(crate) left_light: Colour,
    pub(crate) right_light: Colour,
    pub(crate) well: Colour,
    pub(crate) grid: Colour,
    pub(crate) wall: Colour,
    /// Three surfaces, each further from the ground: a panel, a button, a button pointed at.
    pub(crate) card: Colour,
    pub(crate) button: Colour,
    pub(crate) lit_button: Colour,
    /// The hairline round each of those.
    pub(crate) edge: Colour,
    pub(crate) shadow: Colour,
    /// A row as it goes.
    pub(crate) flash: Colour,
    /// How strong an effect's light may be, from 0 to 1. The same tint changes white far more than
    /// black.
    pub(crate) effect_strength: f32,
    pub(crate) text: Colour,
    pub(crate) quiet: Colour,
    /// Quiet words on a surface, which need more strength than on the ground.
    pub(crate) quiet_on_card: Colour,
    pub(crate) good: Colour,
    pub(crate) bad: Colour,
    pub(crate) accent: Colour,
    /// Words and icons that lie on the accent.
    pub(crate) on_accent: Colour,
}

/// The least contrast at which small text is easy to read.
const READABLE: f32 = 4.5;

impl From<Palette> for Colours {
    fn from(palette: Palette) -> Self {
        let tints = palette.level_tints().map(solid);
        let ground = solid(palette.ground());
        let well = solid(palette.well());
        let wall = mix(solid(palette.wall()), tints[0], 0.25);
        let text = solid(palette.tone(Tone::Plain));
        let quiet = solid(palette.tone(Tone::Quiet));
        let on_accent = |words: Colour| contrast(rgb(words), palette.accent());
        let dark = Self {
            palette,
            tints,
            ground: mix(ground, well, 0.6),
            left_light: strongest_light(ground, tints[0], quiet),
            right_light: strongest_light(ground, tints[1], quiet),
            well,
            grid: mix(well, solid(palette.grid()), 0.35),
            wall,
            card: mix(ground, wall, 0.14),
            button: mix(ground, wall, 0.42),
            lit_button: mix(ground, wall, 0.7),
            edge: text.with_alpha(if palette.theme() == Theme::Retro { 0.35 } else { 0.08 }),
            shadow: well.with_alpha(0.5),
            flash: text,
            effect_strength: 1.0,
            text,
            quiet,
            quiet_on_card: mix(quiet, text, 0.2),
            good: solid(palette.tone(Tone::Good)),
            bad: solid(palette.tone(Tone::Bad)),
            accent: solid(palette.accent()),
            on_accent: if on_accent(well) > on_accent(text) { well } else { text },
        };
        if !palette.is_light() {
            return dark;
        }
        // Paper on a desk: a panel is lighter than the ground, and casts a thin shadow.
        Self {
            ground: mix(ground, well, 0.3),
            grid: mix(well, solid(palette.grid()), 0.5),
            card: well,
            button: mix(well, wall, 0.36),
            lit_button: mix(well, wall, 0.55),
            edge: text.with_alpha(0.24),
            shadow: text.with_alpha(0.16),
            flash: tints[0],
            effect_strength: 0.3,
            ..dark
        }
    }
}

/// As much of a tint on the ground as leaves words on it easy to read.
fn strongest_light(ground: Colour, tint: Colour, words: Colour) -> Colour {
    let mut lights = (1..=15).rev().map(|step| mix(ground, tint, step as f32 * 0.02));
    lights.find(|&light| contrast(rgb(light), rgb(words)) >= READABLE).unwrap_or(ground)
}

impl Default for Colours {
    fn default() -> Self {
        Palette::default().into()
    }
}

impl Colours {
    /// Whether the theme looks like an old monitor: square corners, flat blocks and scan lines.
    pub(crate) fn is_retro(&self) -> bool {
        self.palette.theme() == Theme::Retro
    }

    pub(crate) fn tone(&self, tone: Tone) -> Colour {
        solid(self.palette.tone(tone))
    }

    pub(crate) fn square(&self, square: Square) -> Colour {
        solid(self.palette.square(square))
    }
}

pub(crate) fn solid([red, green, blue]: Rgb) -> Colour {
    Colour(Vec4::from([red, green, blue, u8::MAX].map(f32::from)) / 255.0)
}

pub(crate) fn rgb(colour: Colour) -> Rgb {
    colour.0.truncate().to_array().map(|channel| (channel * 255.0).round() as u8)
}

pub(crate) fn mix(from: Colour, to: Colour, share: f32) -> Colour {
    Colour(from.0.lerp(to.0, share))
}
