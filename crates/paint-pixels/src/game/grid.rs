//! Where a well's squares are on screen.

use tetris_app::Well;
use tetris_core::Cell;

use crate::geometry::{Rect, Vec2, vec2};

#[derive(Clone, Copy)]
pub(super) struct Grid {
    /// Between the walls, from the floor to the brim.
    pub(super) inside: Rect,
    /// A square's side, in whole pixels.
    pub(super) cell: f32,
}

impl Grid {
    /// The space that a well takes, in squares: with its headroom and its floor.
    pub(super) fn squares(well: &Well) -> Vec2 {
        vec2(well.width as f32, (well.height + well.headroom) as f32 + 0.3)
    }

    /// The largest square with which a well fits a space.
    pub(super) fn largest_cell(well: &Well, space: Vec2) -> f32 {
        (space / Self::squares(well)).min_element().floor().max(2.0)
    }

    /// `top` is the middle of the top edge of the headroom.
    pub(super) fn new(well: &Well, top: Vec2, cell: f32) -> Self {
        let size = vec2(well.width as f32, well.height as f32) * cell;
        let corner = (top + vec2(-size.x / 2.0, well.headroom as f32 * cell)).round();
        Self { inside: Rect::at(corner, size), cell }
    }

    pub(super) fn square(self, (x, y): Cell) -> Rect {
        let left = self.inside.x + x as f32 * self.cell;
        let top = self.inside.bottom() - (y + 1) as f32 * self.cell;
        Rect::new(left, top, self.cell, self.cell)
    }

    /// The inside, less the top rows, where pieces appear. Words may go only here.
    pub(super) fn below_the_entry(self) -> Rect {
        let entry = 4.0 * self.cell;
        Rect { y: self.inside.y + entry, h: self.inside.h - entry, ..self.inside }
    }
}
