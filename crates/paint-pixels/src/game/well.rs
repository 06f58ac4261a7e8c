//! One well: its walls, its grid and its squares.

use tetris_app::{Square, Tone, Well};

use super::grid::Grid;
use super::{captions, effects, feats, stack};
use crate::blocks::grid_line;
use crate::canvas::{Canvas, Hit};
use crate::colours::mix;
use crate::geometry::Rect;
use crate::sprite::Sprite;

/// Where the well is at this instant, when a clear has knocked it from its place.
fn jolted(well: &Well, grid: Grid) -> Grid {
    let down = (feats::jolt(&well.effects) * grid.cell).round();
    Grid { inside: grid.inside.lowered(down), ..grid }
}

/// All but the piece in play.
pub(super) fn paint(canvas: &mut Canvas, well: &Well, grid: Grid) {
    let grid = jolted(well, grid);
    feats::behind_the_well(canvas, &well.effects, grid);
    walls(canvas, well, grid);
    losing_line(canvas, well, grid);
    for (square, area) in squares(well, grid) {
        if let Square::Falling(_) = square {
            let light = canvas.colours.square(square).with_alpha(0.2);
            canvas.stretch(Sprite::Glow, area.inset(-grid.cell, -grid.cell), light);
        }
    }
    stack::paint(canvas, well, grid);
    race_line(canvas, well, grid);
    effects::paint(canvas, well, grid);
    feats::over_the_well(canvas, &well.effects, grid);
    captions::banner(canvas, well, grid);
    if let Some(target) = well.squares_target {
        canvas.hits.push((grid.inside, Hit::Squares { target, cell: grid.cell }));
    }
}

/// What must go on top of every effect and word: the piece in play, and where it will land.
pub(super) fn paint_front(canvas: &mut Canvas, well: &Well, grid: Grid) {
    for (square, area) in squares(well, jolted(well, grid)) {
        if let Square::Falling(_) = square {
            canvas.block(area.corner(), area.w, canvas.style_of(square));
        } else {
            hollow_square(canvas, square, area);
        }
    }
}

fn squares(well: &Well, grid: Grid) -> impl Iterator<Item = (Square, Rect)> {
    (0..).zip(&well.rows).flat_map(move |(y, row)| {
        let filled = (0..).zip(row).filter(|(_, square)| **square != Square::Empty);
        filled.map(move |(x, &square)| (square, grid.square((x, y))))
    })
}

/// A dashed line under the row that the stack must not reach, with a red haze above it.
fn losing_line(canvas: &mut Canvas, well: &Well, grid: Grid) {
    let Some(row) = well.losing_row else { return };
    let bad = canvas.colours.bad;
    let height = grid.square((0, row as i32)).bottom();
    let haze = Rect { h: height - grid.inside.y, ..grid.inside };
    canvas.gradient(haze, bad.with_alpha(0.0), bad.with_alpha(0.12));
    let thickness = (grid.cell / 10.0).round().max(2.0);
    for x in 0..well.width as i32 {
        let dash = Rect { y: height - thickness, h: thickness, ..grid.square((x, 0)) };
        canvas.fill(dash.inset(grid.cell * 0.18, 0.0), bad);
    }
}

/// Over the stack, and out past both walls, where no block can hide it.
fn race_line(canvas: &mut Canvas, well: &Well, grid: Grid) {
    let Some(rows) = well.race_line else { return };
    let colour = canvas.colours.tone(Tone::Plain);
    let thickness = (grid.cell / 12.0).round().max(2.0);
    let y = grid.square((0, rows as i32)).bottom() - thickness / 2.0;
    let line = Rect { y, h: thickness, ..grid.inside };
    canvas.fill(line.inset(-grid.cell / 4.0, 0.0), colour.with_alpha(0.8));
}

/// A ghost is an outline. A hint has a round dot in it, and a mistake a square one. A mark is a disc.
fn hollow_square(canvas: &mut Canvas, square: Square, area: Rect) {
    let cell = area.w;
    let dot_radius = match square {
        Square::Ghost(_) => None,
        Square::Cursor(_) => {
            return canvas.outline(area, 0.0, (cell / 10.0).ceil(), canvas.colours.square(square));
        }
        Square::Hint => Some(cell),
        Square::Marked => {
            return canvas.disc(area.centre(), cell * 0.6, canvas.colours.square(square));
        }
        Square::Mistake => Some(0.0),
        _ => return,
    };
    let colour = canvas.colours.square(square);
    canvas.hollow_block(area.corner(), cell, colour);
    if let Some(radius) = dot_radius {
        let dot = Rect::at(area.corner() - grid_line(cell) / 2.0, area.size())
            .inset(cell * 0.36, cell * 0.36);
        canvas.rounded(dot, radius, colour);
    }
}

fn walls(canvas: &mut Canvas, well: &Well, Grid { inside, cell }: Grid) {
    let colours = canvas.colours;
    let grid_line = grid_line(cell);
    let thickness = (cell / 14.0).round().max(1.0);
    let [wall, wall_top] = if well.in_danger {
        [colours.bad; 2]
    } else {
        let [low, high] = colours.tints.map(|tint| mix(colours.wall, tint, 0.65));
        [low, high.with_alpha(0.5)]
    };
    canvas.glow(inside, cell * 2.5, wall.with_alpha(if well.in_danger { 0.2 } else { 0.14 }));

    let back = Rect { x: inside.x - grid_line, w: inside.w + grid_line, ..inside };
    canvas.fill(back, colours.well);
    for x in 1..well.width {
        canvas.fill(
            Rect { x: inside.x + x as f32 * cell - grid_line, w: grid_line, ..inside },
            colours.grid,
        );
    }
    for y in 1..well.height {
        canvas.fill(
            Rect { y: inside.y + y as f32 * cell - grid_line, h: grid_line, ..inside },
            colours.grid,
        );
    }
    if well.in_danger {
        let haze = if colours.palette.is_light() { 0.04 } else { 0.16 };
        let top_rows = Rect { h: cell * 6.0, ..back };
        canvas.gradient(top_rows, wall.with_alpha(haze), wall.with_alpha(0.0));
    }

    for x in [back.x - thickness, back.right()] {
        canvas.gradient(Rect { x, w: thickness, ..back }, wall_top, wall);
    }
    canvas.fill(Rect { y: back.bottom(), h: thickness, ..back }.inset(-thickness, 0.0), wall);

    if let Some(rows) = well.meter {
        let width = cell * 0.25;
        let mut meter = Rect { x: back.x - thickness * 2.0 - width, w: width, ..back };
        canvas.fill(meter, colours.well);
        for _ in 0..rows.min(well.height) {
            canvas.fill(Rect { h: cell - grid_line, ..meter.cut_bottom(cell) }, colours.bad);
        }
    }
}
