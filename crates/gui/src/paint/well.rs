//! One well: its walls, its grid and its squares.

use macroquad::color::{Color, WHITE};
use macroquad::math::{Rect, Vec2, vec2};
use tetris_app::{Rgb, Square, Theme, View, Well};
use tetris_core::{Block, Cell, Piece};

use crate::canvas::Canvas;
use crate::effects;
use crate::geometry::Cut;
use crate::sprite::Sprite;
use crate::style::{BAD, DEAD_BLOCK, GRID, INK, WALL, WELL, mix, solid};

/// Where a well's squares are on screen.
#[derive(Clone, Copy)]
pub(crate) struct Grid {
    /// Between the walls, from the floor to the brim.
    pub(crate) inside: Rect,
    pub(crate) cell: f32,
}

impl Grid {
    /// `top` is the middle of the top edge of the headroom.
    pub(crate) fn new(well: &Well, top: Vec2, cell: f32) -> Self {
        let size = vec2(well.width as f32, well.height as f32) * cell;
        let corner = (top + vec2(-size.x / 2.0, well.headroom as f32 * cell)).round();
        Self { inside: Rect::new(corner.x, corner.y, size.x, size.y), cell }
    }

    pub(crate) fn square(self, (x, y): Cell) -> Rect {
        let (x, y) = (x as f32 * self.cell, (y + 1) as f32 * self.cell);
        Rect::new(self.inside.x + x, self.inside.bottom() - y, self.cell, self.cell)
    }
}

/// The line between two squares.
fn seam(cell: f32) -> f32 {
    (cell / 30.0).round().max(1.0)
}

pub(crate) fn mark(theme: Theme, block: Block) -> Option<Piece> {
    match block {
        Block::Piece(piece) if theme.marks_pieces() => Some(piece),
        _ => None,
    }
}

impl Canvas {
    pub(crate) fn block(
        &mut self,
        corner: Vec2,
        cell: f32,
        colour: Rgb,
        mark: Option<Piece>,
        alpha: f32,
    ) {
        let size = (cell - seam(cell)) as u16;
        self.stamp(Sprite::Block { size, colour, mark }, corner, WHITE.with_alpha(alpha));
    }

    /// It brings its own dark ground, so that nothing behind it can weaken its contrast.
    fn hollow(&mut self, corner: Vec2, cell: f32, colour: Color) {
        let size = cell - seam(cell);
        self.rounded(
            Rect::new(corner.x, corner.y, size, size),
            size * 0.125,
            mix(WELL, colour, 0.13),
        );
        self.stamp(Sprite::Hollow { size: size as u16 }, corner, colour);
    }
}

pub(crate) fn paint(canvas: &mut Canvas, view: &View, well: &Well, grid: Grid) {
    let (theme, cell) = (view.theme, grid.cell);
    walls(canvas, well, grid);
    let squares = well.rows.iter().zip(0..).flat_map(|(row, y)| {
        row.iter().zip(0..).map(move |(&square, x)| (square, grid.square((x, y))))
    });
    let colour = |piece| solid(theme.block(Block::Piece(piece)));
    for (square, area) in squares.clone() {
        if let Square::Falling(piece) = square {
            canvas.stretch(Sprite::Glow, area.inset(-cell, -cell), colour(piece).with_alpha(0.2));
        }
    }
    for (square, area) in squares.clone() {
        let block = match square {
            Square::Settled(block) => block,
            Square::Falling(piece) => Block::Piece(piece),
            Square::Dead => {
                canvas.block(area.point(), cell, DEAD_BLOCK, None, 1.0);
                continue;
            }
            Square::Empty | Square::Ghost(_) | Square::Hint => continue,
            _ => Block::Garbage,
        };
        canvas.block(area.point(), cell, theme.block(block), mark(theme, block), 1.0);
    }
    if !view.reduced_motion {
        effects::paint(canvas, theme, well, grid);
    }
    effects::banner(canvas, view, well, grid);
    for (square, area) in squares {
        let dot = area.offset(Vec2::splat(-seam(cell) / 2.0)).inset(cell * 0.36, cell * 0.36);
        match square {
            Square::Ghost(piece) => canvas.hollow(area.point(), cell, colour(piece)),
            Square::Hint | Square::Mistake => {
                let ink = if square == Square::Hint { INK } else { BAD };
                canvas.hollow(area.point(), cell, ink);
                canvas.rounded(dot, if square == Square::Hint { cell } else { 0.0 }, ink);
            }
            _ => {}
        }
    }
}

fn walls(canvas: &mut Canvas, well: &Well, grid: Grid) {
    let (Grid { inside, cell }, seam) = (grid, seam(grid.cell));
    let (wall, thick) = (if well.in_danger { BAD } else { WALL }, (cell / 14.0).round().max(1.0));
    canvas.glow(inside, cell * 2.5, wall.with_alpha(if well.in_danger { 0.2 } else { 0.12 }));
    let floor = Rect { x: inside.x - seam, w: inside.w + seam, ..inside };
    canvas.fill(floor, WELL);
    for x in 1..well.width {
        canvas.fill(Rect { x: inside.x + x as f32 * cell - seam, w: seam, ..inside }, GRID);
    }
    for y in 1..well.height {
        canvas.fill(Rect { y: inside.y + y as f32 * cell - seam, h: seam, ..inside }, GRID);
    }
    if well.in_danger {
        canvas.gradient(Rect { h: cell * 6.0, ..floor }, BAD.with_alpha(0.16), BAD.with_alpha(0.0));
    }
    for x in [floor.x - thick, floor.right()] {
        let top = wall.with_alpha(if well.in_danger { 1.0 } else { 0.35 });
        canvas.gradient(Rect { x, w: thick, ..floor }, top, wall);
    }
    canvas.fill(Rect { y: floor.bottom(), h: thick, ..floor }.inset(-thick, 0.0), wall);
    if let Some(rows) = well.meter {
        let mut track = Rect { x: floor.x - thick * 2.0 - cell * 0.25, w: cell * 0.25, ..floor };
        canvas.fill(track, WELL);
        for _ in 0..rows.min(well.height) {
            canvas.fill(Rect { h: cell - seam, ..track.cut_bottom(cell) }, BAD);
        }
    }
}
