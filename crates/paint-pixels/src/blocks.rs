//! The squares that pieces are made of.

use tetris_app::Rgb;
use tetris_core::{Block, Piece};

use crate::canvas::Canvas;
use crate::colours::{Colour, WHITE, mix};
use crate::geometry::{Rect, Vec2};
use crate::sprite::Sprite;

/// The line between two squares.
pub(crate) fn seam(cell: f32) -> f32 {
    (cell / 30.0).round().max(1.0)
}

#[derive(Clone, Copy)]
pub(crate) struct BlockStyle {
    pub(crate) colour: Rgb,
    /// The piece whose pattern it bears.
    pub(crate) mark: Option<Piece>,
    pub(crate) alpha: f32,
}

impl BlockStyle {
    pub(crate) fn plain(colour: Rgb) -> Self {
        Self { colour, mark: None, alpha: 1.0 }
    }
}

impl Canvas {
    pub(crate) fn style_of(&self, block: Block) -> BlockStyle {
        let palette = self.colours.palette;
        let mark = match block {
            Block::Piece(piece) if palette.theme().marks_pieces() => Some(piece),
            _ => None,
        };
        BlockStyle { mark, ..BlockStyle::plain(palette.block(block)) }
    }

    /// For where a drill wants a piece: faint, so that it is neither the stack nor a ghost.
    pub(crate) fn outline_style(&self, piece: Piece) -> BlockStyle {
        BlockStyle { alpha: 0.3, ..self.style_of(Block::Piece(piece)) }
    }

    pub(crate) fn block(&mut self, corner: Vec2, cell: f32, style: BlockStyle) {
        let size = (cell - seam(cell)) as u16;
        let sprite = if self.colours.is_phosphor() {
            Sprite::FlatBlock { size, colour: style.colour }
        } else {
            Sprite::Block { size, colour: style.colour, mark: style.mark }
        };
        self.stamp(sprite, corner, WHITE.with_alpha(style.alpha));
    }

    /// It brings its own ground, so that nothing behind it can weaken its contrast.
    pub(crate) fn hollow_block(&mut self, corner: Vec2, cell: f32, colour: Colour) {
        let size = cell - seam(cell);
        let area = Rect::new(corner.x, corner.y, size, size);
        // The light theme's pieces have no contrast to spare for a tinted inside.
        let tint = if self.colours.palette.is_light() { 0.0 } else { 0.13 };
        self.rounded(area, self.corner(size * 0.125), mix(self.colours.well, colour, tint));
        if self.colours.is_phosphor() {
            self.outline(area, 0.0, size / 14.0, colour);
        } else {
            self.stamp(Sprite::Hollow { size: size as u16 }, corner, colour);
        }
    }
}
