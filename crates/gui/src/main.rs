//! Tetris in a window or a browser: a clock, keys, gamepads and a pointer in, pictures and sound out.

// Or a double-click would open a console beside the window.
#![cfg_attr(not(test), windows_subsystem = "windows")]

mod events;
#[cfg(not(target_arch = "wasm32"))]
mod gamepads;
mod gpu;
mod keyboard;
#[cfg_attr(target_arch = "wasm32", path = "browser/mod.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
mod platform;
mod window;

use std::time::Duration;

use macroquad::miniquad::window::{dpi_scale, screen_size};
use macroquad::prelude::{is_quit_requested, next_frame, prevent_quit};
use tetris_app::{App, Error, GamepadState, Input, ScreenKind};
use tetris_paint_pixels::{Canvas, Device, WindowState};
use tetris_sound::Speaker;

use crate::events::Events;
use crate::gpu::Gpu;
use crate::platform::Platform;

/// The least time between frames. It only matters where there is no vsync: 144 Hz is still slower.
const BUSY_FRAME: Duration = Duration::from_micros(6_667);
/// The time between frames while nothing moves, or nobody is looking.
const IDLE_FRAME: Duration = Duration::from_millis(105);
/// After any input, frames stay quick for this long, so that menus answer at once.
const BUSY_AFTER_INPUT: Duration = Duration::from_secs(1);
/// A driver can spend a second on these, which the app would take for a stall.
const WARM_UP_FRAMES: u64 = 2;

fn main() {
    platform::launch();
}

/// Runs until the player quits. It fails if something could not be saved.
async fn play(mut app: App, mut platform: Platform) -> Result<(), Error> {
    prevent_quit();
    window::fit_density();
    let mut events = Events::subscribe();
    // A link skips the title, where the first touch would have brought up a finger's buttons.
    if platform.is_touch_only() && app.view().screen != ScreenKind::Title {
        events.pointer.set_device(Device::Finger);
    }
    let mut speaker = Speaker::open();
    let mut canvas = Canvas::default();
    let mut gpu = Gpu::new();
    let mut last_input = Duration::ZERO;
    let mut frames = 0;
    let mut is_last_frame = false;
    loop {
        let now = platform.now();
        if frames >= WARM_UP_FRAMES {
            let mut inputs = events.take_inputs(now, &mut canvas, &app);
            inputs.extend(platform.take_inputs(events.has_focus));
            for input in inputs {
                if matches!(input, Input::Gamepad(_, state) if state != GamepadState::default()) {
                    // Somebody is playing, and needs neither a pointer nor a pad on the screen.
                    events.has_focus = true;
                    events.pointer.set_device(Device::Keys);
                }
                app.handle(now, input);
                last_input = now;
            }
            if let Some(text) = events.take_paste() {
                app.paste(now, text.trim());
            }
            platform.deliver_files(&mut app, now);
            app.advance(now);
        }
        if is_last_frame || app.has_quit() || is_quit_requested() {
            return app.close();
        }
        // One more, for any keys that came before the signal.
        is_last_frame = platform.is_signalled();
        speaker.update(&mut app);

        if let Some(has_worked) = platform.copy(app.take_copied()) {
            app.report_copy(has_worked);
        }
        let view = app.view();
        events.is_playing = view.screen == ScreenKind::Play;
        let (width, height) = screen_size();
        let device = events.pointer.device();
        canvas.paint(&view, WindowState { width, height, density: dpi_scale(), time: now, device });
        gpu.draw(&mut canvas);
        platform.report(&app, &view, &canvas);

        let is_moving = view.is_live || events.pointer.is_busy();
        // A match online goes on without the focus, and may be watched from beside another window.
        let is_watched = events.has_focus || view.is_online;
        let is_busy = is_watched && (is_moving || now < last_input + BUSY_AFTER_INPUT);
        platform.pace(if is_busy { BUSY_FRAME } else { IDLE_FRAME });
        frames += 1;
        next_frame().await;
    }
}
