//! Curves and chance for animations. Each is a function of an effect's age, so none keeps state.

use std::time::Duration;

use tetris_app::Effect;

/// In seconds: the longest that an effect which may flash is lit.
pub(crate) const LONGEST_FLASH: f32 = 0.5;

/// Rises from 0 to 1 in so many seconds, and is then over.
pub(crate) fn progress(age: Duration, seconds: f32) -> Option<f32> {
    Some(age.as_secs_f32() / seconds).filter(|&share| share < 1.0)
}

/// Falls from 1 to 0 in so many seconds, fast at first.
pub(crate) fn fade_out(age: Duration, seconds: f32) -> f32 {
    (1.0 - age.as_secs_f32() / seconds).max(0.0).powi(2)
}

/// Turns a steady rise from 0 to 1 into one that starts fast and comes to rest.
pub(crate) fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress).powi(3)
}

/// Nearly full until the last part of a life that runs from 0 to 1.
pub(crate) fn late_fade(life: f32) -> f32 {
    ((1.0 - life) * 2.5).min(0.95)
}

/// From 0 to 1. An effect that may not flash still throws its particles, but they are dim until
/// they have spread out. `effect_strength` is the theme's.
pub(crate) fn particle_brightness(effect: &Effect, effect_strength: f32) -> f32 {
    let spread = progress(effect.age, LONGEST_FLASH).filter(|_| !effect.may_flash);
    let dimmest = 0.35 * effect_strength;
    let brightest = effect_strength.sqrt();
    spread.map_or(brightest, |spread| dimmest + (brightest - dimmest) * spread.powi(2))
}

/// A number from 0 to 1 that looks random, and is always the same for the same `seed`.
pub(crate) fn random(seed: u32) -> f32 {
    let stir = |bits: u32| (bits ^ bits >> 15).wrapping_mul(0x9e37_79b1);
    (stir(stir(seed.wrapping_add(1))) >> 8) as f32 / (1 << 24) as f32
}

/// Independent random numbers for one particle.
pub(crate) fn randoms<const COUNT: usize>(particle: u32) -> [f32; COUNT] {
    std::array::from_fn(|index| random(particle.wrapping_mul(8).wrapping_add(index as u32)))
}
