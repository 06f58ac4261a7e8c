//! How far an animation has got.

use std::time::Duration;

use tetris_app::Effect;

/// In seconds: the longest that an effect which may flash is lit.
pub(crate) const LONGEST_FLASH: f32 = 0.5;

/// Rises from 0 to 1 in so many seconds, and is then over.
pub(crate) fn progress(age: Duration, seconds: f32) -> Option<f32> {
    Some(age.as_secs_f32() / seconds).filter(|&share| share < 1.0)
}

/// Falls from 1 to 0 in so many seconds, fast at first.
pub(crate) fn fading(age: Duration, seconds: f32) -> f32 {
    (1.0 - age.as_secs_f32() / seconds).max(0.0).powi(2)
}

/// Turns a steady rise from 0 to 1 into one that starts fast and comes to rest.
pub(crate) fn slowing(progress: f32) -> f32 {
    1.0 - (1.0 - progress).powi(3)
}

/// For particles, from 0 to 1. An effect that may not flash still throws them, but they are dim
/// until they have spread out. `glare` is the theme's.
pub(crate) fn brightness(effect: &Effect, glare: f32) -> f32 {
    let spread = progress(effect.age, LONGEST_FLASH).filter(|_| !effect.may_flash);
    let dimmest = 0.35 * glare;
    let brightest = glare.sqrt();
    spread.map_or(brightest, |spread| dimmest + (brightest - dimmest) * spread.powi(2))
}
