//! The squares that pieces are made of.

use tetris_app::{Rgb, Square};
use tetris_core::{Block, Piece};

use crate::canvas::Canvas;
use crate::colours::{Colour, WHITE, mix};
use crate::geometry::{Rect, Vec2};
use crate::sprite::Sprite;

/// The line between two squares.
pub(crate) fn grid_line(cell: f32) -> f32 {
    (cell / 30.0).round().max(1.0)
}

#[derive(Clone, Copy)]
pub(crate) struct BlockStyle {
    pub(crate) colour: Rgb,
    /// The piece whose pattern it bears.
    pub(crate) mark: Option<Piece>,
    pub(crate) alpha: f32,
}

impl Canvas {
    pub(crate) fn style_of(&self, square: Square) -> BlockStyle {
        let palette = self.colours.palette;
        let piece = match square {
            Square::Settled(Block::Piece(piece))
            | Square::Falling(piece)
            | Square::Outline(piece) => Some(piece),
            _ => None,
        };
        // Where a drill wants a piece is faint, so that it is neither the stack nor a ghost.
        let alpha = if matches!(square, Square::Outline(_)) { 0.3 } else { 1.0 };
        let mark = piece.filter(|_| palette.theme().marks_pieces());
        BlockStyle { colour: palette.square(square), mark, alpha }
    }

    pub(crate) fn block(&mut self, corner: Vec2, cell: f32, style: BlockStyle) {
        let size = (cell - grid_line(cell)) as u16;
        let sprite = if self.colours.is_retro() {
            Sprite::FlatBlock { size, colour: style.colour }
        } else {
            Sprite::Block { size, colour: style.colour, mark: style.mark }
        };
        self.sprite(sprite, corner, WHITE.with_alpha(style.alpha));
    }

    /// It brings its own ground, so that nothing behind it can weaken its contrast.
    pub(crate) fn hollow_block(&mut self, corner: Vec2, cell: f32, colour: Colour) {
        let size = cell - grid_line(cell);
        let area = Rect::at(corner, Vec2::splat(size));
        // The light theme's pieces have no contrast to spare for a tinted inside.
        let tint = if self.colours.palette.is_light() { 0.0 } else { 0.13 };
        self.rounded(area, self.corner_radius(size * 0.125), mix(self.colours.well, colour, tint));
        if self.colours.is_retro() {
            self.outline(area, 0.0, size / 14.0, colour);
        } else {
            self.sprite(Sprite::Hollow { size: size as u16 }, corner, colour);
        }
    }
}
