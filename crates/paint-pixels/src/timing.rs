//! How far an animation has got, and whether it may light up.

use std::time::Duration;

use tetris_app::{Effect, EffectKind};

/// The quiet that must come before each light. A feat or a level has a longer one than a row.
const BEFORE_A_FLASH: Duration = Duration::from_millis(400);
const BEFORE_A_SHOW: Duration = Duration::from_millis(500);
/// A stack that moves through a row's flash makes two flashes of it.
const BEFORE_A_SLIDE: Duration = Duration::from_millis(680);

/// In seconds. A view forgets an effect after one, so a longer flash could outlive the effect that
/// forbids it.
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

/// So that nothing flashes more than three times a second, an effect that closely follows a flash
/// stays unlit.
pub(crate) fn may_flash(effect: &Effect, among: &[Effect]) -> bool {
    let is_a_show = matches!(effect.kind, EffectKind::Feat(_) | EffectKind::LevelUp);
    follows_quiet(effect, among, if is_a_show { BEFORE_A_SHOW } else { BEFORE_A_FLASH })
}

/// Whether the stack may be seen to fall or rise to its place.
pub(crate) fn may_slide(effect: &Effect, among: &[Effect]) -> bool {
    follows_quiet(effect, among, BEFORE_A_SLIDE)
}

fn follows_quiet(effect: &Effect, among: &[Effect], least_gap: Duration) -> bool {
    !among.iter().any(|earlier| {
        let gap = earlier.age.saturating_sub(effect.age);
        !gap.is_zero() && gap < least_gap && holds_back(&earlier.kind, &effect.kind)
    })
}

/// An attack flies elsewhere than the rest. A landing's small flash gives way to a clear's.
fn holds_back(earlier: &EffectKind, later: &EffectKind) -> bool {
    use EffectKind::{Drop, Incoming, Lock};
    match (earlier, later) {
        (Incoming(_), Incoming(_)) => true,
        (Incoming(_), _) | (_, Incoming(_)) => false,
        (_, Drop(..) | Lock(_)) => true,
        (Drop(..) | Lock(_), _) => false,
        _ => true,
    }
}

/// For particles, from 0 to 1. An effect that may not flash still throws them, but they are dim
/// until they have spread out. `glare` is the theme's.
pub(crate) fn brightness(effect: &Effect, among: &[Effect], glare: f32) -> f32 {
    let spread = progress(effect.age, LONGEST_FLASH).filter(|_| !may_flash(effect, among));
    let dimmest = 0.35 * glare;
    let brightest = glare.sqrt();
    spread.map_or(brightest, |spread| dimmest + (brightest - dimmest) * spread.powi(2))
}
