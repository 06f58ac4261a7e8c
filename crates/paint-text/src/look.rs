//! The palette, in the colours and characters that this terminal can show.

use ratatui_core::style::{Color, Modifier, Style};
use tetris_app::{Palette, Rgb, Square, Tone};

use super::basic_colours::{BLACK, BasicColours, WHITE};
use crate::capabilities::{Capabilities, ColourDepth};

/// A colour of the palette, and what stands for it among the terminal's own sixteen.
#[derive(Clone, Copy)]
pub(super) struct Ink {
    rgb: Rgb,
    basic: Color,
}

impl Ink {
    /// So many parts in a hundred of the way to `other`. Sixteen colours take the nearer end.
    pub(super) fn towards(self, other: Self, parts: u16) -> Self {
        let mix = |channel: usize| {
            let own = u16::from(self.rgb[channel]) * (100 - parts);
            ((own + u16::from(other.rgb[channel]) * parts) / 100) as u8
        };
        let basic = if parts < 50 { self.basic } else { other.basic };
        Self { rgb: [mix(0), mix(1), mix(2)], basic }
    }
}

/// Turns the palette's colours into styles that the screen can show.
#[derive(Clone, Copy, Debug)]
pub(super) struct Look {
    pub(super) colours: ColourDepth,
    pub(super) is_ascii: bool,
    palette: Palette,
    basic: &'static BasicColours,
}

impl Look {
    pub(super) fn new(capabilities: Capabilities, palette: Palette) -> Self {
        let Capabilities { colours, is_ascii } = capabilities;
        Self { colours, is_ascii, palette, basic: BasicColours::of(palette) }
    }

    /// The background. The game paints its own, so that it reads the same on light and dark terminals.
    pub(super) fn ground(self) -> Ink {
        Ink { rgb: self.palette.ground(), basic: self.basic.ground }
    }

    pub(super) fn well(self) -> Ink {
        Ink { rgb: self.palette.well(), basic: self.basic.ground }
    }

    pub(super) fn grid(self) -> Ink {
        Ink { rgb: self.palette.grid(), basic: self.basic.lines }
    }

    pub(super) fn wall(self) -> Ink {
        Ink { rgb: self.palette.wall(), basic: self.basic.lines }
    }

    pub(super) fn accent(self) -> Ink {
        Ink { rgb: self.palette.accent(), basic: self.basic.accent }
    }

    /// What changes with the level.
    pub(super) fn level_tint(self) -> Ink {
        Ink { rgb: self.palette.level_tints()[0], basic: self.basic.accent }
    }

    /// The colour of flashes: the one that differs most from the well's.
    pub(super) fn flash(self) -> Ink {
        if self.is_light() { self.accent() } else { self.tone(Tone::Plain) }
    }

    pub(super) fn tone(self, tone: Tone) -> Ink {
        Ink { rgb: self.palette.tone(tone), basic: self.basic.tone(tone) }
    }

    pub(super) fn square(self, square: Square) -> Ink {
        let basic = match self.colours {
            ColourDepth::Basic => self.basic.square(square, self.palette),
            _ => Color::Reset,
        };
        Ink { rgb: self.palette.square(square), basic }
    }

    pub(super) fn is_light(self) -> bool {
        self.palette.is_light()
    }

    /// Whether pieces must be told apart by more than their colour.
    pub(super) fn marks_pieces(self) -> bool {
        self.palette.theme().marks_pieces()
    }

    /// Whether the screen is sure to have shades of colour and thin lines.
    pub(super) fn is_rich(self) -> bool {
        self.colours >= ColourDepth::Indexed && !self.is_ascii
    }

    /// A square can be told by its colour alone, so two can share a character.
    pub(super) fn has_half_blocks(self) -> bool {
        self.colours > ColourDepth::None && !self.is_ascii && !self.marks_pieces()
    }

    pub(super) fn either<T>(self, unicode: T, ascii: T) -> T {
        if self.is_ascii { ascii } else { unicode }
    }

    pub(super) fn colour(self, Ink { rgb: rgb @ [r, g, b], basic }: Ink) -> Color {
        match self.colours {
            ColourDepth::None => Color::Reset,
            ColourDepth::Basic => basic,
            ColourDepth::Indexed => Color::Indexed(nearest_index(rgb)),
            ColourDepth::True => Color::Rgb(r, g, b),
        }
    }

    /// The colour as it shows, unless that is the terminal's to choose.
    pub(super) fn shown(self, ink: Ink) -> Option<Rgb> {
        match self.colours {
            ColourDepth::None | ColourDepth::Basic => None,
            ColourDepth::Indexed => Some(rgb_of_index(nearest_index(ink.rgb))),
            ColourDepth::True => Some(ink.rgb),
        }
    }

    pub(super) fn text(self, tone: Tone) -> Style {
        self.fg(self.tone(tone))
    }

    pub(super) fn fg(self, ink: Ink) -> Style {
        Style::new().fg(self.colour(ink))
    }

    pub(super) fn bold(self, ink: Ink) -> Style {
        self.fg(ink).add_modifier(Modifier::BOLD)
    }

    /// With no colours this is reverse video, which is black on white only on a dark terminal.
    pub(super) fn black_on_white(self) -> Style {
        let black = Ink { rgb: [0; 3], basic: BLACK };
        let white = Ink { rgb: [255; 3], basic: WHITE };
        match self.colours {
            ColourDepth::None => Style::new().add_modifier(Modifier::REVERSED),
            _ => self.fg(black).bg(self.colour(white)),
        }
    }

    /// Text in the well's colour, on a background of `ink`.
    pub(super) fn bar(self, ink: Ink) -> Style {
        match self.colours {
            ColourDepth::None => Style::new().add_modifier(Modifier::REVERSED),
            // Bold would turn the black to grey.
            ColourDepth::Basic => self.fg(self.well()).bg(self.colour(ink)),
            _ => self.bold(self.well()).bg(self.colour(ink)),
        }
    }
}

/// Of 256 colours, 16 to 231 are a cube of these levels, and the rest a ramp of greys.
const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];

pub(super) fn rgb_of_index(index: u8) -> Rgb {
    match index {
        232.. => [8 + (index - 232) * 10; 3],
        _ => [36, 6, 1].map(|step| LEVELS[usize::from((index - 16) / step % 6)]),
    }
}

fn nearest_index(rgb: Rgb) -> u8 {
    // Weak channels round down, which keeps orange from turning as pink as the red.
    let [r, g, b] = rgb.map(|value| if value < 64 { 0 } else { (value.max(75) - 35) / 40 });
    let mean = rgb.iter().map(|&value| value / 3).sum::<u8>();
    let cube = 16 + 36 * r + 6 * g + b;
    let grey = 232 + (mean.saturating_sub(3) / 10).min(23);
    let error = |index: &u8| -> u32 {
        rgb_of_index(*index).iter().zip(rgb).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    };
    std::cmp::min_by_key(cube, grey, error)
}

#[cfg(test)]
mod tests {
    use tetris_app::Theme;
    use tetris_core::{Block, Piece};

    use super::*;

    #[test]
    fn each_of_the_256_colours_is_nearest_to_itself() {
        for index in 16..=255 {
            assert_eq!(nearest_index(rgb_of_index(index)), index);
        }
    }

    #[test]
    fn the_seven_pieces_and_garbage_stay_apart_at_every_depth() {
        for colours in [ColourDepth::Basic, ColourDepth::Indexed, ColourDepth::True] {
            for theme in [Theme::Classic, Theme::ColourBlind, Theme::Light] {
                let look = Look::new(Capabilities { colours, is_ascii: false }, theme.into());
                let blocks = Piece::ALL.map(Block::Piece).into_iter().chain([Block::Garbage]);
                let colours = blocks.map(|block| look.colour(look.square(Square::Settled(block))));
                assert_eq!(colours.collect::<std::collections::HashSet<_>>().len(), 8, "{look:?}");
            }
        }
    }
}
