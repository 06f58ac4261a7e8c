//! Garbage on its way from one well to the other's meter.

use tetris_app::{EffectKind, Well};

use super::grid::Grid;
use crate::animation::{particle_brightness, progress};
use crate::canvas::Canvas;
use crate::geometry::{Vec2, vec2};

/// In seconds: the flight, and the burst at its end.
const FLIGHT: f32 = 0.45;
const BURST: f32 = 0.45;
const SPOTS_IN_A_TAIL: u32 = 24;

/// Only between two wells: an effect does not say which of several sent it. `cell` sets its size.
pub(super) fn paint(canvas: &mut Canvas, wells: &[(&Well, Grid)], cell: f32) {
    let &[first, second] = wells else { return };
    for ((well, to), (_, from)) in [(first, second), (second, first)] {
        let waiting = well.meter.unwrap_or(0).clamp(1, well.height) as f32;
        let meter = vec2(to.inside.x - 0.3 * to.cell, to.inside.bottom() - waiting * to.cell);
        for effect in &well.effects {
            let EffectKind::Incoming(rows) = effect.kind else { continue };
            let size = cell * (1.3 + 0.25 * rows.min(8) as f32);
            let Some(life) = progress(effect.age, FLIGHT + BURST) else { continue };
            let seconds = life * (FLIGHT + BURST);
            let brightness = particle_brightness(effect, canvas.colours.effect_strength);
            // One that closely follows another is too small to flash.
            let size = if effect.may_flash { size } else { cell * 0.7 };
            canvas.faded(brightness.sqrt(), |canvas| {
                comet(canvas, from.inside.centre(), meter, size, seconds / FLIGHT);
            });
            if seconds > FLIGHT {
                let life = (seconds - FLIGHT) / BURST;
                canvas.faded(canvas.colours.effect_strength, |canvas| {
                    canvas.firework(meter, 2.0 * cell, life, canvas.colours.bad);
                });
            }
        }
    }
}

/// Its head arrives when `flown` is 1, and its tail after that.
fn comet(canvas: &mut Canvas, from: Vec2, to: Vec2, size: f32, flown: f32) {
    let place = |share: f32| {
        let arch = from.distance(to) * 1.4 * share * (1.0 - share);
        from.lerp(to, share) - vec2(0.0, arch)
    };
    let colours = canvas.colours;
    for spot in (0..SPOTS_IN_A_TAIL).rev() {
        let behind = spot as f32 / SPOTS_IN_A_TAIL as f32;
        let share = flown - 0.35 * behind;
        if (0.0..1.0).contains(&share) {
            let colour = colours.bad.with_alpha(0.7 * (1.0 - behind));
            canvas.spot(place(share), size * (1.0 - 0.7 * behind), colour);
        }
    }
    if flown < 1.0 {
        canvas.spark(place(flown), size, colours.flash);
    }
}
