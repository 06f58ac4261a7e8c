//! The squares that have settled, and how they move: down after a clear, up on garbage.

use tetris_app::{Effect, EffectKind, Square, Well};
use tetris_core::Block;

use super::grid::Grid;
use crate::animation::{fade_out, progress};
use crate::canvas::Canvas;
use crate::geometry::{Rect, vec2};

/// In seconds. The first two are short, as the next piece is already being placed.
const FALL: f32 = 0.16;
const RISE: f32 = 0.16;
const TOP_OUT_SWEEP: f32 = 0.7;
const GREY: Square = Square::Settled(Block::Garbage);

pub(super) fn paint(canvas: &mut Canvas, well: &Well, grid: Grid) {
    let swept_to = sweep(well);
    let above_the_floor = Rect { y: 0.0, h: grid.inside.bottom(), ..grid.inside };
    canvas.clipped(above_the_floor, |canvas| {
        for (y, row) in (0..).zip(&well.rows) {
            let lift = vec2(0.0, -lift(y, &well.effects) * grid.cell);
            let is_swept = swept_to.is_none_or(|height| y as f32 >= height);
            for (x, &square) in (0..).zip(row) {
                let shown = match square {
                    Square::Empty | Square::Falling(_) | Square::Ghost(_) | Square::Hint => {
                        continue;
                    }
                    Square::Marked | Square::Cursor(false) => continue,
                    Square::Mistake | Square::Cursor(true) => GREY,
                    Square::Dead if !is_swept => GREY,
                    other => other,
                };
                canvas.block(
                    grid.square((x, y as i32)).corner() + lift,
                    grid.cell,
                    canvas.style_of(shown),
                );
            }
        }
    });
    if let Some(height) = swept_to {
        let bad = canvas.colours.bad;
        let edge = grid.inside.bottom() - height * grid.cell;
        let wake = Rect { y: edge - 3.0 * grid.cell, h: 3.0 * grid.cell, ..grid.inside };
        canvas.clipped(grid.inside, |canvas| {
            canvas.gradient(wake, bad.with_alpha(0.0), bad.with_alpha(0.45));
        });
    }
}

/// After a top-out the stack turns red from the top down. This is how low that has got, in rows.
fn sweep(well: &Well) -> Option<f32> {
    let top_out = well.effects.iter().find(|effect| effect.kind == EffectKind::TopOut)?;
    // On through the floor, until its wake has gone too.
    let journey = well.rows.len() as f32 + 3.0;
    progress(top_out.age, TOP_OUT_SWEEP).map(|share| journey * (1.0 - share) - 3.0)
}

/// How many rows above its place a row still is. The next landing puts it there at once.
fn lift(row: u32, effects: &[Effect]) -> f32 {
    let lift = |effect: &Effect| match &effect.kind {
        EffectKind::Clear(_) | EffectKind::Rise(_) if !effect.may_slide => Some(0.0),
        EffectKind::Clear(gone) => {
            let stood_at = gone.iter().fold(row, |at, &gone| at + u32::from(gone <= at));
            let fallen = progress(effect.age, FALL).map_or(1.0, |share| share * share);
            Some((stood_at - row) as f32 * (1.0 - fallen))
        }
        EffectKind::Rise(rows) => Some(-(*rows as f32) * fade_out(effect.age, RISE)),
        EffectKind::Lock(_) => Some(0.0),
        _ => None,
    };
    effects.iter().rev().find_map(lift).unwrap_or(0.0)
}
