//! Tetris in a window or a browser: a clock, keys and a pointer in, pictures and sound out.

mod events;
mod gpu;
mod keyboard;
#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
mod platform;
mod pointer;
mod sound;

use std::time::Duration;

use macroquad::miniquad::conf::{Conf, Icon};
use macroquad::miniquad::window::{dpi_scale, screen_size};
use macroquad::prelude::{is_quit_requested, next_frame, prevent_quit, request_new_screen_size};
use paint::{Canvas, Scene, window_icon};
use tetris_app::App;

use crate::events::Events;
use crate::gpu::Gpu;
use crate::platform::Platform;
use crate::sound::Speaker;

/// The least time between frames. It only tells where there is no vsync: 144 Hz is still slower.
const BUSY_FRAME: Duration = Duration::from_micros(6_667);
/// The time between frames while nothing moves, or nobody is looking.
const IDLE_FRAME: Duration = Duration::from_millis(105);
/// After any input, frames stay quick for this long, so that menus answer at once.
const ATTENTION: Duration = Duration::from_secs(1);

fn main() {
    platform::launch();
}

fn window() -> Conf {
    Conf {
        window_title: "Tetris".to_owned(),
        window_width: 1040,
        window_height: 720,
        high_dpi: true,
        icon: Some(Icon { small: window_icon(), medium: window_icon(), big: window_icon() }),
        ..Conf::default()
    }
}

async fn play(mut app: App, mut platform: Platform) {
    prevent_quit();
    // X11 opens a window in pixels, which is too small on a dense screen.
    if cfg!(target_os = "linux") && dpi_scale() >= 1.5 {
        request_new_screen_size(900.0, 620.0);
    }
    let (mut events, mut speaker) = (Events::subscribe(), Speaker::open());
    let (mut canvas, mut gpu) = (Canvas::default(), Gpu::new());
    let (mut last_input, mut frames) = (Duration::ZERO, 0_u64);
    let mut is_last_frame = false;
    loop {
        let now = platform.now();
        // A driver can spend a second on the first frames, which the app would take for a stall.
        if frames >= 2 {
            for input in events.take_inputs(&canvas) {
                app.handle(now, input);
                last_input = now;
            }
            app.advance(now);
        }
        if is_last_frame || app.has_quit() || is_quit_requested() {
            break;
        }
        // One more, for any keys that came before the signal.
        is_last_frame = platform.is_signalled();
        // Instant auto-repeat gives many moves at once, which would add up to one loud click.
        let mut cues = app.take_cues();
        cues.dedup();
        for cue in cues {
            speaker.play(cue, app.volume());
        }

        let view = app.view();
        let scene = Scene {
            size: screen_size().into(),
            density: dpi_scale(),
            time: now,
            device: events.pointer.device,
            mouse: events.pointer.mouse(),
            held: events.pointer.held().collect(),
        };
        canvas.paint(&view, &scene);
        gpu.draw(&mut canvas, scene.density);

        let is_busy = events.has_focus && (view.is_live || now < last_input + ATTENTION);
        platform.pace(if is_busy { BUSY_FRAME } else { IDLE_FRAME });
        frames += 1;
        next_frame().await;
    }
    if let Err(error) = app.close() {
        eprintln!("tetris-gui: {error}");
    }
}
