//! The colour of everything in a view.

use tetris_core::{Block, Piece};

use super::chart::Series;
use super::text::Tone;
use super::well::Square;
use crate::base::{LevelColours, Rgb, Theme};

/// The colours of one view. A shell that takes all of its own from here follows every theme.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Palette {
    theme: Theme,
    /// How far above the rules' first level the game is.
    levels_up: u32,
    has_pieces_by_level: bool,
}

impl From<Theme> for Palette {
    fn from(theme: Theme) -> Self {
        Self { theme, ..Self::default() }
    }
}

impl Palette {
    pub(crate) fn on_level(levels_up: u32, has_pieces_by_level: bool) -> Self {
        Self { levels_up, has_pieces_by_level, ..Self::default() }
    }

    #[must_use]
    pub(crate) fn in_theme(self, theme: Theme) -> Self {
        Self { theme, ..self }
    }

    /// The theme that it comes from.
    pub fn theme(self) -> Theme {
        self.theme
    }

    /// Whether text is dark on a light ground. A flash then has to darken to be seen.
    pub fn is_light(self) -> bool {
        self.theme == Theme::Light
    }

    /// A piece, or garbage.
    pub fn block(self, block: Block) -> Rgb {
        let neutral = self.theme.colours().neutral_piece.filter(|_| self.has_pieces_by_level);
        match (block, neutral) {
            (Block::Piece(Piece::T | Piece::O | Piece::I), Some(neutral)) => neutral,
            (Block::Piece(Piece::J | Piece::S), Some(_)) => self.level_colours().first,
            (Block::Piece(Piece::L | Piece::Z), Some(_)) => self.level_colours().second,
            _ => self.theme.block(block),
        }
    }

    /// Any square, also one whose role a shell does not know. A ghost has its piece's colour, and
    /// is meant to be drawn as an outline.
    pub fn square(self, square: Square) -> Rgb {
        match square {
            Square::Empty => self.well(),
            Square::Settled(block) => self.block(block),
            Square::Falling(piece) | Square::Ghost(piece) | Square::Outline(piece) => {
                self.block(Block::Piece(piece))
            }
            Square::Dead => self.theme.colours().dead,
            Square::Hint | Square::Cursor(_) => self.tone(Tone::Plain),
            Square::Mistake | Square::Marked => self.tone(Tone::Bad),
        }
    }

    /// Text, on the ground or in the well.
    pub fn tone(self, tone: Tone) -> Rgb {
        let colours = self.theme.colours();
        match tone {
            Tone::Plain => colours.plain,
            Tone::Quiet => colours.quiet,
            Tone::Good => colours.good,
            Tone::Bad => colours.bad,
        }
    }

    /// The dots or the line of a chart. The one to follow is in the accent.
    pub fn series(self, series: &Series) -> Rgb {
        if series.tone == Tone::Plain { self.accent() } else { self.tone(series.tone) }
    }

    /// What is behind everything.
    pub fn ground(self) -> Rgb {
        self.theme.colours().ground
    }

    /// Two colours that change with the level, to tint the ground and the walls with.
    pub fn level_tints(self) -> [Rgb; 2] {
        let LevelColours { first, second } = self.level_colours();
        [first, second]
    }

    /// The inside of a well or a tray.
    pub fn well(self) -> Rgb {
        self.theme.colours().well
    }

    /// The dots or lines of an empty well.
    pub fn grid(self) -> Rgb {
        self.theme.colours().grid
    }

    /// A well's walls, and a panel's border.
    pub fn wall(self) -> Rgb {
        self.theme.colours().wall
    }

    /// The selected row, and whatever else should catch the eye.
    pub fn accent(self) -> Rgb {
        self.theme.colours().accent
    }

    fn level_colours(self) -> LevelColours {
        let levels = self.theme.colours().levels;
        levels[self.levels_up as usize % levels.len()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::contrast;

    const THEMES: [Theme; 4] = [Theme::Classic, Theme::ColourBlind, Theme::Light, Theme::Retro];

    fn blocks() -> impl Iterator<Item = Block> {
        Piece::ALL.map(Block::Piece).into_iter().chain([Block::Garbage])
    }

    #[test]
    fn every_block_stands_out_from_its_well_on_every_level() {
        for theme in THEMES {
            for block in blocks() {
                assert!(contrast(theme.block(block), [0; 3]) >= 3.0, "{theme:?} {block:?}");
                for (level, by_level) in (0..10).flat_map(|level| [(level, false), (level, true)]) {
                    let palette = Palette::on_level(level, by_level).in_theme(theme);
                    let ratio = contrast(palette.block(block), palette.well());
                    assert!(ratio >= 3.0, "{palette:?} {block:?}: {ratio}");
                }
            }
        }
    }

    #[test]
    fn all_text_can_be_read_on_the_ground_and_in_the_well() {
        for palette in THEMES.map(Palette::from) {
            let tones =
                [Tone::Plain, Tone::Quiet, Tone::Good, Tone::Bad].map(|it| palette.tone(it));
            for text in tones.into_iter().chain([palette.accent()]) {
                for ground in [palette.ground(), palette.well()] {
                    assert!(contrast(text, ground) >= 4.5, "{palette:?} {text:?}");
                }
            }
        }
    }
}
