//! The ways to move a list other than by dragging it: by keys, and by its own momentum.

use std::time::Duration;

use tetris_app::Key;

use crate::canvas::Canvas;

/// In points.
const KEY_STEP: f32 = 40.0;
/// In seconds: a thrown list goes as far as its first speed would take it in this time.
const ROLLING_TIME: f32 = 0.3;
/// In points a second.
const STANDSTILL: f32 = 60.0;

/// Up and Down scroll only where they have no row to choose.
pub(super) fn by_key(key: Key, canvas: &mut Canvas) {
    let step = KEY_STEP * canvas.window.density;
    let page = (canvas.scroll.page() - step).max(step);
    let pixels = match key {
        Key::PageUp => -page,
        Key::PageDown => page,
        Key::Up if !canvas.scroll.has_choices() => -step,
        Key::Down if !canvas.scroll.has_choices() => step,
        _ => return,
    };
    canvas.scroll.move_by(pixels);
}

/// A list that rolls on after the finger has left it.
pub(super) struct Momentum {
    /// In pixels a second, towards the end.
    speed: f32,
    time: Duration,
    screen_id: u32,
}

impl Momentum {
    pub(super) fn new(speed: f32, now: Duration, canvas: &Canvas) -> Self {
        Self { speed, time: now, screen_id: canvas.screen_id }
    }

    /// False once it has come to rest.
    pub(super) fn roll(&mut self, now: Duration, canvas: &mut Canvas) -> bool {
        let is_slow = self.speed.abs() < STANDSTILL * canvas.window.density;
        if is_slow || canvas.screen_id != self.screen_id {
            return false;
        }
        let seconds = now.saturating_sub(self.time).as_secs_f32();
        let slower = self.speed * (-seconds / ROLLING_TIME).exp();
        let distance = (self.speed - slower) * ROLLING_TIME;
        self.speed = slower;
        self.time = now;
        seconds == 0.0 || canvas.scroll.pull(distance)
    }
}
