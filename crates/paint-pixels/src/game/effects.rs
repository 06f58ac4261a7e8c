//! What moves inside a well. Each effect is a function of its age, and none holds up the game.

use std::time::Duration;

use tetris_app::{Effect, EffectKind, Feat, Square, Well};
use tetris_core::Falling;

use super::grid::Grid;
use crate::animation::{
    LONGEST_FLASH, ease_out, fade_out, late_fade, particle_brightness, progress, randoms,
};
use crate::canvas::Canvas;
use crate::geometry::{Rect, vec2};

pub(super) fn paint(canvas: &mut Canvas, well: &Well, grid: Grid) {
    let is_perfect = |effect: &Effect| effect.kind == EffectKind::Feat(Feat::PerfectClear);
    // It takes the place of the other lights in the well.
    let has_a_rainbow = well.effects.iter().any(is_perfect);
    for effect in &well.effects {
        let Effect { age, may_flash, .. } = *effect;
        match &effect.kind {
            EffectKind::Drop(piece, rows) => {
                let alpha = if may_flash { 0.45 } else { 0.12 };
                trail(canvas, grid, piece, *rows, age, alpha * canvas.colours.effect_strength);
            }
            EffectKind::Lock(piece) if may_flash => lock(canvas, grid, piece, age),
            EffectKind::Clear(rows) => {
                if may_flash && !has_a_rainbow {
                    flash(canvas, grid, rows, age);
                }
                let brightness = particle_brightness(effect, canvas.colours.effect_strength);
                canvas.faded(brightness, |canvas| shatter(canvas, well, grid, rows, age));
            }
            EffectKind::LevelUp if may_flash && !has_a_rainbow => level_up(canvas, grid, age),
            _ => {}
        }
    }
}

/// A streak above each column of a dropped piece.
fn trail(canvas: &mut Canvas, grid: Grid, piece: &Falling, rows: u32, age: Duration, alpha: f32) {
    let strength = fade_out(age, 0.3);
    let colour = canvas.colours.square(Square::Falling(piece.piece()));
    let cells = piece.cells();
    for (x, y) in cells.into_iter().filter(|&(x, y)| !cells.contains(&(x, y + 1))) {
        let top = grid.square((x, y));
        let fall = (rows as f32 * grid.cell).min(top.y - grid.inside.y).max(0.0);
        let length = fall * strength.sqrt();
        let streak = Rect { y: top.y - length, h: length, ..top };
        canvas.gradient(streak, colour.with_alpha(0.0), colour.with_alpha(alpha * strength));
    }
}

fn lock(canvas: &mut Canvas, grid: Grid, piece: &Falling, age: Duration) {
    let flash =
        canvas.colours.text.with_alpha(0.55 * canvas.colours.effect_strength * fade_out(age, 0.22));
    for cell in piece.cells() {
        canvas.fill(grid.square(cell), flash);
    }
}

/// A wave in the new level's colour rises through the well.
fn level_up(canvas: &mut Canvas, Grid { inside, .. }: Grid, age: Duration) {
    let strength = fade_out(age, LONGEST_FLASH);
    let [colour, _] = canvas.colours.tints;
    let wave = Rect { y: inside.y + inside.h * 0.75 * strength, h: inside.h * 0.25, ..inside };
    canvas.gradient(wave, colour.with_alpha(0.6 * strength.sqrt()), colour.with_alpha(0.0));
}

/// Each row lights up, and thins to a line that shoots out through the walls.
fn flash(canvas: &mut Canvas, grid: Grid, rows: &[u32], age: Duration) {
    let Some(life) = progress(age, 0.28) else { return };
    let colour = canvas.colours.flash;
    // It stays until the stack has fallen into it, so that the two make one flash.
    let strength = (2.0 - 2.0 * life).min(1.0);
    for &y in rows {
        let row = Rect { w: grid.inside.w, ..grid.square((0, y as i32)) };
        let halo = colour.with_alpha(0.25 * strength * canvas.colours.effect_strength);
        canvas.glow(row, grid.cell * 1.2, halo);
        let size = vec2(row.w + 3.0 * grid.cell * ease_out(life), grid.cell * strength);
        canvas.fill(row.middle(size), colour.with_alpha(0.95 * strength));
    }
}

/// Each square of a row breaks into chips, which are thrown up and out, and fall.
fn shatter(canvas: &mut Canvas, well: &Well, grid: Grid, rows: &[u32], age: Duration) {
    let Some(life) = progress(age, 0.75) else { return };
    let force = 1.0 + rows.len() as f32 * 0.3;
    for &y in rows {
        for number in 0..well.width * 2 {
            let [sideways, up, size, colour, turn] = randoms(y * 64 + number);
            let start = grid.square((number as i32 / 2, y as i32)).centre();
            let outward = (start.x - grid.inside.centre().x) / grid.inside.w;
            let throw = vec2(outward * 4.0 + sideways * 2.0 - 1.0, -0.6 - 2.4 * up) * force;
            let flight = throw * ease_out(life) + vec2(0.0, 4.0 * life * life);
            let size = grid.cell * (0.2 + 0.25 * size) * (1.0 - life / 2.0);
            let colour = canvas.random_piece_colour(colour).with_alpha(late_fade(life));
            canvas.chip(start + flight * grid.cell, size, turn + life, colour);
        }
    }
}
