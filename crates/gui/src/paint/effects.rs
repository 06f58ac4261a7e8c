//! What moves. Each effect is a function of its age alone, and none holds up the game.

use std::time::Duration;

use macroquad::color::WHITE;
use macroquad::math::{Rect, Vec2, vec2};
use tetris_app::{Caption, EffectKind, Theme, View, Well};
use tetris_core::{Block, Falling};

use crate::canvas::Canvas;
use crate::geometry::Cut;
use crate::sprite::Sprite;
use crate::style::{ACCENT, BAD, GOOD, WELL, ink, solid};
use crate::text::Pen;
use crate::well::Grid;

/// Falls from 1 to 0 in so many seconds, fast at first.
fn fading(age: Duration, seconds: f32) -> f32 {
    (1.0 - age.as_secs_f32() / seconds).max(0.0).powi(2)
}

/// A number from 0 to 1 that looks random, and is always the same for the same `n`.
pub(crate) fn scatter(n: u32) -> f32 {
    let stir = |n: u32| (n ^ n >> 15).wrapping_mul(0x9e37_79b1);
    (stir(stir(n.wrapping_add(1))) >> 8) as f32 / (1 << 24) as f32
}

pub(crate) fn paint(canvas: &mut Canvas, theme: Theme, well: &Well, grid: Grid) {
    let Grid { inside, cell } = grid;
    for effect in &well.effects {
        let age = effect.age;
        match &effect.kind {
            EffectKind::Drop(piece, rows) => {
                trail(canvas, theme, grid, piece, *rows, fading(age, 0.3))
            }
            EffectKind::Lock(piece) => {
                for place in piece.cells() {
                    canvas.rounded(
                        grid.square(place),
                        cell * 0.11,
                        WHITE.with_alpha(0.7 * fading(age, 0.22)),
                    );
                }
            }
            EffectKind::Clear(rows) => clear(canvas, well, grid, rows, age),
            EffectKind::LevelUp => {
                let left = fading(age, 0.8);
                let wave =
                    Rect { y: inside.y + inside.h * 0.75 * left, h: inside.h * 0.25, ..inside };
                canvas.gradient(wave, ACCENT.with_alpha(0.4 * left.sqrt()), ACCENT.with_alpha(0.0));
            }
            EffectKind::TopOut => {
                canvas.glow(inside, cell * 2.0, BAD.with_alpha(0.45 * fading(age, 0.7)))
            }
            _ => {}
        }
    }
}

fn trail(canvas: &mut Canvas, theme: Theme, grid: Grid, piece: &Falling, rows: u32, left: f32) {
    let (cells, colour) = (piece.cells(), solid(theme.block(Block::Piece(piece.piece()))));
    for (x, y) in cells.into_iter().filter(|&(x, y)| !cells.contains(&(x, y + 1))) {
        let top = grid.square((x, y));
        let length = (rows as f32 * grid.cell).min(top.y - grid.inside.y).max(0.0) * left.sqrt();
        let streak = Rect { y: top.y - length, h: length, ..top };
        canvas.gradient(streak, colour.with_alpha(0.0), colour.with_alpha(0.45 * left));
    }
}

/// Each row flashes, thins to a line and throws sparks. Four at once are golden.
fn clear(canvas: &mut Canvas, well: &Well, grid: Grid, rows: &[u32], age: Duration) {
    let (cell, flash, sparks) = (grid.cell, fading(age, 0.32), fading(age, 0.65));
    let colour = if rows.len() >= 4 { GOOD } else { WHITE };
    for &y in rows {
        let row = Rect { w: grid.inside.w, ..grid.square((0, y as i32)) };
        canvas.glow(row, cell * 1.2, colour.with_alpha(0.3 * flash));
        canvas.fill(row.middle(vec2(row.w, cell * flash)), colour.with_alpha(0.9 * flash.sqrt()));
        for spark in 0..well.width * 2 {
            let [along, angle, speed] = [0, 1, 2].map(|n| scatter((y * 64 + spark) * 3 + n));
            let flight = Vec2::from_angle(-angle * 3.2) * (1.0 + 2.5 * speed) * (1.0 - sparks);
            let at = vec2(row.x + row.w * along, row.center().y) + flight * cell;
            let size = Vec2::splat(cell * (0.25 + 0.4 * speed) * sparks.sqrt());
            canvas.stretch(
                Sprite::Glow,
                Rect::new(at.x, at.y, 0.0, 0.0).middle(size),
                colour.with_alpha(sparks.sqrt()),
            );
        }
    }
}

pub(crate) fn banner(canvas: &mut Canvas, view: &View, well: &Well, grid: Grid) {
    let Some(banner) = &well.banner else { return };
    let arriving = if view.reduced_motion { 0.0 } else { fading(banner.age, 0.25) };
    let size = grid.inside.w * if banner.text.len() <= 3 { 0.3 } else { 0.14 };
    let band =
        grid.inside.middle(vec2(grid.inside.w, size * 1.7)).offset(vec2(0.0, -grid.inside.h / 5.0));
    canvas.fill(band, WELL.with_alpha(0.8));
    let pen =
        Pen::new(size, ink(banner.tone).with_alpha(1.0 - arriving / 2.0)).capitals().centred();
    canvas.write(
        &banner.text,
        band.inset(grid.cell / 2.0, 0.0).offset(vec2(0.0, -arriving * size / 3.0)),
        pen,
    );
}

/// The first is the headline, and the others are smaller.
pub(crate) fn callouts<'a>(
    canvas: &mut Canvas,
    view: &View,
    well: &'a Well,
    mut room: Rect,
    size: f32,
) {
    let sizes = std::iter::once(size).chain(std::iter::repeat(size * 0.6));
    let measure = |(callout, size): (&'a Caption, f32)| {
        let ems = |word| Pen::new(1.0, WHITE).capitals().width(word);
        let widest = callout.text.split_inclusive([' ', '-']).map(ems).fold(0.0, f32::max);
        let size = size.min(room.w / widest).floor();
        // A line may be a little too long: it is then set smaller, which beats another line.
        (callout, size, Pen::new(size, WHITE).capitals().wrap(&callout.text, room.w * 1.2))
    };
    let callouts: Vec<_> = well.callouts.iter().zip(sizes).map(measure).collect();
    let height: f32 =
        callouts.iter().map(|(_, size, lines)| size * (lines.len() as f32 * 1.2 + 0.3)).sum();
    let scale = (room.h / height).min(1.0);
    for (callout, size, lines) in callouts {
        let arriving = if view.reduced_motion { 0.0 } else { fading(callout.age, 0.2) };
        let (colour, size) = (ink(callout.tone), size * scale);
        let halo = Rect { h: size * lines.len() as f32, ..room }.inset(-size, -size);
        canvas.stretch(Sprite::Glow, halo, colour.with_alpha(0.1 + 0.3 * arriving));
        for line in lines {
            let area = room.cut_top(size * 1.2).offset(vec2(0.0, arriving * size / 2.0));
            canvas.write(
                line,
                area,
                Pen::new(size, colour.with_alpha(1.0 - arriving / 2.0)).capitals().centred(),
            );
        }
        room.cut_top(size * 0.3);
    }
}
