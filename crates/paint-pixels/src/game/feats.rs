//! Celebrations. Each feat has more light and sparks than a lesser one, and something of its own:
//!
//! 1. A four lights the space round the well, and its walls throw sparks.
//! 2. A spin adds rays.
//! 3. A long combo adds fireworks.
//! 4. A perfect clear adds a rainbow in the well, and confetti.
//! 5. A new best fills the window with fireworks and confetti, for three seconds.

use std::time::Duration;

use tetris_app::{Effect, EffectKind, Feat, Square, View};
use tetris_core::Piece;

use super::grid::Grid;
use crate::animation::{
    LONGEST_FLASH, ease_out, late_fade, particle_brightness, progress, randoms,
};
use crate::canvas::Canvas;
use crate::colours::Colour;
use crate::geometry::{Rect, Vec2, vec2};
use crate::sprite::Sprite;

/// The least size of feat that has each.
const RAYS_FROM: u32 = 2;
const FIREWORKS_FROM: u32 = 3;
const FEAT_ROCKETS: u32 = 4;
const BEST_ROCKETS: u32 = 9;

/// In seconds: just under how long a view keeps each.
const LASTS: f32 = 0.98;
const A_NEW_BEST_LASTS: f32 = 2.95;

fn feats(effects: &[Effect]) -> impl Iterator<Item = (Feat, &Effect)> {
    effects.iter().filter_map(|effect| match effect.kind {
        EffectKind::Feat(feat) => Some((feat, effect)),
        _ => None,
    })
}

fn colour_of(canvas: &Canvas, feat: Feat) -> Colour {
    canvas.colours.square(Square::Falling(match feat {
        Feat::Spin => Piece::T,
        Feat::LongCombo => Piece::L,
        Feat::PerfectClear => Piece::I,
        _ => Piece::O,
    }))
}

/// How far the well is knocked down, in squares. It springs back.
pub(super) fn jolt(effects: &[Effect]) -> f32 {
    let jolt = |effect: &Effect| {
        let depth = match effect.kind {
            EffectKind::Feat(Feat::NewBest) => return None,
            _ if !effect.may_slide => return None,
            EffectKind::Feat(feat) => 0.16 + 0.04 * feat.size() as f32,
            EffectKind::Clear(_) => 0.08,
            EffectKind::TopOut => 0.3,
            _ => return None,
        };
        let life = progress(effect.age, 0.3)?;
        Some(depth * 6.75 * life * (1.0 - life).powi(2))
    };
    effects.iter().filter_map(jolt).fold(0.0, f32::max)
}

pub(super) fn behind_the_well(canvas: &mut Canvas, effects: &[Effect], grid: Grid) {
    for (feat, effect) in feats(effects).filter(|(_, effect)| effect.may_flash) {
        let Some(life) = progress(effect.age, LONGEST_FLASH) else { continue };
        let (size, colour) = (feat.size(), colour_of(canvas, feat));
        let strength =
            (life * 10.0).min(1.0) * (1.0 - life) * canvas.colours.effect_strength.sqrt();
        let reach = grid.cell * (2.5 + size as f32);
        canvas.glow(grid.inside, reach, colour.with_alpha(0.6 * strength));
        if size >= RAYS_FROM {
            let across = grid.inside.h * (0.9 + 0.3 * size as f32) * (0.6 + 0.4 * ease_out(life));
            let area = grid.inside.middle(Vec2::splat(across));
            canvas.stretch(Sprite::Rays, area, colour.with_alpha(0.55 * strength));
        }
        let ring = grid.inside.inset(-reach * ease_out(life), -reach * ease_out(life));
        let radius = canvas.corner_radius(grid.cell * 0.6);
        canvas.outline(ring, radius, grid.cell * 0.1, colour.with_alpha(strength));
    }
}

/// But under the trays and the words, which must stay easy to read.
pub(super) fn over_the_well(canvas: &mut Canvas, effects: &[Effect], grid: Grid) {
    for (feat, effect) in feats(effects) {
        let Some(life) = progress(effect.age, LASTS) else { continue };
        let (size, colour) = (feat.size(), colour_of(canvas, feat));
        if feat == Feat::PerfectClear && effect.may_flash {
            rainbow(canvas, grid, effect.age);
        }
        canvas.faded(particle_brightness(effect, canvas.colours.effect_strength), |canvas| {
            wall_sparks(canvas, grid, size, life, colour);
            if size >= FIREWORKS_FROM {
                let beside = grid.inside.inset(-4.0 * grid.cell, 0.0);
                fireworks_beside(canvas, beside, life, colour);
            }
            if feat == Feat::PerfectClear {
                canvas.confetti(140, life);
            }
        });
    }
}

/// A new best comes when the game is over, so it can go in front of everything.
pub(crate) fn over_the_window(canvas: &mut Canvas, view: &View) {
    let effects = view.wells.iter().flat_map(|well| &well.effects);
    for effect in effects.filter(|effect| effect.kind == EffectKind::Feat(Feat::NewBest)) {
        let Some(life) = progress(effect.age, A_NEW_BEST_LASTS) else { continue };
        let window = canvas.window.size();
        for rocket in 0..BEST_ROCKETS {
            let own_life = (life - 0.65 * rocket as f32 / BEST_ROCKETS as f32) / 0.4;
            if (0.0..1.0).contains(&own_life) {
                let [down, colour] = randoms(rocket);
                let place =
                    vec2(0.1 + 0.1 * (rocket * 4 % BEST_ROCKETS) as f32, 0.12 + 0.35 * down);
                let reach = 0.24 * window.min_element();
                canvas.firework(
                    place * window,
                    reach,
                    own_life,
                    canvas.random_piece_colour(colour),
                );
            }
        }
        canvas.confetti(220, life);
    }
}

/// They fly up and away from the well, to leave the stack in sight.
fn wall_sparks(canvas: &mut Canvas, grid: Grid, size: u32, life: f32, colour: Colour) {
    let Grid { inside, cell } = grid;
    let force = 3.0 + size as f32;
    for number in 0..24 + 16 * size {
        let [height, outward, up, bulk] = randoms(number);
        let (x, side) = if number % 2 == 0 { (inside.x, -1.0) } else { (inside.right(), 1.0) };
        let start = vec2(x, inside.bottom() - inside.h * height * height);
        let throw = vec2(side * (0.1 + outward), -0.2 - up) * force;
        let flight = throw * ease_out(life) + vec2(0.0, 2.0 * life * life);
        let size = cell * (0.6 + 0.9 * bulk) * (1.0 - life / 2.0);
        canvas.spark(start + flight * cell, size, colour.with_alpha(late_fade(life)));
    }
}

/// On the left and right edges of an area, in turn.
fn fireworks_beside(canvas: &mut Canvas, area: Rect, life: f32, colour: Colour) {
    for rocket in 0..FEAT_ROCKETS {
        let delay = 0.35 * rocket as f32 / FEAT_ROCKETS as f32;
        let own_life = (life - delay) / (1.0 - delay);
        if own_life >= 0.0 {
            let x = if rocket % 2 == 0 { area.x } else { area.right() };
            let y = area.y + area.h * (0.2 + 0.6 * rocket as f32 / FEAT_ROCKETS as f32);
            canvas.firework(vec2(x, y), area.h * 0.22, own_life, colour);
        }
    }
}

/// A band in each piece's colour rises through the well.
fn rainbow(canvas: &mut Canvas, Grid { inside, cell }: Grid, age: Duration) {
    const BANDS: [Piece; 7] =
        [Piece::Z, Piece::L, Piece::O, Piece::S, Piece::I, Piece::J, Piece::T];
    let Some(life) = progress(age, LONGEST_FLASH) else { return };
    let height = BANDS.len() as f32 * cell;
    let mut bands = Rect { y: inside.bottom() - (inside.h + height) * life, h: height, ..inside };
    let alpha = 0.75 * canvas.colours.effect_strength.sqrt() * late_fade(life);
    canvas.clipped(inside, |canvas| {
        for piece in BANDS {
            let colour = canvas.colours.square(Square::Falling(piece));
            canvas.fill(bands.cut_top(cell), colour.with_alpha(alpha));
        }
    });
}
