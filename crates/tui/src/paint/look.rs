//! The colours and characters that this terminal can show.

use ratatui::style::{Color, Modifier, Style};
use tetris_app::{Rgb, Theme, Tone};
use tetris_core::{Block, Piece};

/// A colour, and the nearest thing to it among the terminal's own sixteen.
#[derive(Clone, Copy)]
pub(super) struct Ink(Rgb, Color);

// The game brings its own ground, so that it reads the same on light and dark terminals.
pub(super) const GROUND: Ink = Ink([22, 24, 36], Color::Black);
pub(super) const WELL: Ink = Ink([10, 11, 18], Color::Black);
pub(super) const GRID: Ink = Ink([52, 57, 80], Color::DarkGray);
pub(super) const WALL: Ink = Ink([70, 76, 106], Color::DarkGray);
pub(super) const TEXT: Ink = Ink([228, 231, 242], Color::White);
pub(super) const QUIET: Ink = Ink([140, 147, 174], Color::Gray);
pub(super) const ACCENT: Ink = Ink([92, 204, 236], Color::Cyan);
pub(super) const GOOD: Ink = Ink([250, 208, 80], Color::LightYellow);
pub(super) const BAD: Ink = Ink([250, 104, 112], Color::LightRed);
pub(super) const DEAD: Ink = Ink([204, 44, 56], Color::Red);

impl Ink {
    pub(super) fn of_block(block: Block, theme: Theme) -> Self {
        let basic = match block {
            Block::Piece(Piece::I) => Color::Cyan,
            Block::Piece(Piece::O) => Color::LightYellow,
            Block::Piece(Piece::T) => Color::Magenta,
            Block::Piece(Piece::S) => Color::Green,
            Block::Piece(Piece::Z) => Color::LightRed,
            Block::Piece(Piece::J) => Color::LightBlue,
            Block::Piece(Piece::L) => Color::Yellow,
            Block::Garbage => Color::Gray,
        };
        Self(theme.block(block), basic)
    }

    pub(super) fn of_tone(tone: Tone) -> Self {
        match tone {
            Tone::Quiet => QUIET,
            Tone::Good => GOOD,
            Tone::Bad => BAD,
            _ => TEXT,
        }
    }

    /// So many parts in a hundred of the way to `other`. Sixteen colours take the nearer end.
    pub(super) fn towards(self, other: Self, parts: u16) -> Self {
        let mix =
            |n: usize| (u16::from(self.0[n]) * (100 - parts) + u16::from(other.0[n]) * parts) / 100;
        Self([0, 1, 2].map(|n| mix(n) as u8), if parts < 50 { self.1 } else { other.1 })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) enum Depth {
    NoColour,
    Sixteen,
    Indexed,
    True,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Look {
    pub(super) depth: Depth,
    pub(super) is_ascii: bool,
    pub(crate) theme: Theme,
}

impl Look {
    pub(crate) fn of_this_terminal(is_ascii: bool) -> Self {
        let depth = match crossterm::style::available_color_count() {
            _ if crossterm::style::Colored::ansi_color_disabled() => Depth::NoColour,
            ..256 => Depth::Sixteen,
            256 => Depth::Indexed,
            _ => Depth::True,
        };
        Self { depth, is_ascii, theme: Theme::default() }
    }

    /// Shades and thin lines can be counted on.
    pub(super) fn is_rich(self) -> bool {
        self.depth >= Depth::Indexed && !self.is_ascii
    }

    /// A square can be told by its colour alone, so two can share a character.
    pub(super) fn has_half_blocks(self) -> bool {
        self.depth > Depth::NoColour && !self.is_ascii && !self.theme.marks_pieces()
    }

    pub(super) fn either<T>(self, unicode: T, ascii: T) -> T {
        if self.is_ascii { ascii } else { unicode }
    }

    pub(super) fn colour(self, Ink(rgb @ [r, g, b], basic): Ink) -> Color {
        match self.depth {
            Depth::NoColour => Color::Reset,
            Depth::Sixteen => basic,
            Depth::Indexed => Color::Indexed(nearest_index(rgb)),
            Depth::True => Color::Rgb(r, g, b),
        }
    }

    pub(super) fn pen(self, ink: Ink) -> Style {
        Style::new().fg(self.colour(ink))
    }

    pub(super) fn bold(self, ink: Ink) -> Style {
        self.pen(ink).add_modifier(Modifier::BOLD)
    }

    /// Dark letters on a bar of ink.
    pub(super) fn bar(self, ink: Ink) -> Style {
        match self.depth {
            Depth::NoColour => Style::new().add_modifier(Modifier::REVERSED),
            // Bold would turn the black to grey.
            Depth::Sixteen => self.pen(WELL).bg(self.colour(ink)),
            _ => self.bold(WELL).bg(self.colour(ink)),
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
    let (cube, grey) = (16 + 36 * r + 6 * g + b, 232 + (mean.saturating_sub(3) / 10).min(23));
    let error = |index: &u8| -> u32 {
        rgb_of_index(*index).iter().zip(rgb).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    };
    std::cmp::min_by_key(cube, grey, error)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_of_the_256_colours_is_nearest_to_itself() {
        for index in 16..=255 {
            assert_eq!(nearest_index(rgb_of_index(index)), index);
        }
    }

    #[test]
    fn the_seven_pieces_and_garbage_stay_apart_at_every_depth() {
        for depth in [Depth::Sixteen, Depth::Indexed, Depth::True] {
            for theme in [Theme::Classic, Theme::ColourBlind] {
                let look = Look { depth, is_ascii: false, theme };
                let blocks = Piece::ALL.map(Block::Piece).into_iter().chain([Block::Garbage]);
                let colours = blocks.map(|block| look.colour(Ink::of_block(block, theme)));
                assert_eq!(colours.collect::<std::collections::HashSet<_>>().len(), 8, "{look:?}");
            }
        }
    }
}
