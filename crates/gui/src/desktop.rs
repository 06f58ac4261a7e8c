//! What a desktop does differently from a browser: flags, files, signals and sleeping.

use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{panic, process, thread};

use clap::Parser;
use tetris_app::{App, Clock, Host, Options};

/// Tetris in a window.
#[derive(Parser)]
#[command(name = "tetris-gui", version)]
struct Flags {
    #[command(flatten)]
    options: Options,
}

pub(crate) struct Platform {
    clock: Clock,
    last_frame: Instant,
    is_signalled: Arc<AtomicBool>,
}

thread_local! {
    /// Until the window is open. Failing must drop it, which ends an opponent's program.
    static WAITING: Cell<Option<App>> = const { Cell::new(None) };
}

pub(crate) fn launch() {
    let Flags { options } = Flags::parse();
    let app = Host::native()
        .and_then(|host| App::new(&options, host.with_animation().with_sound()))
        .unwrap_or_else(|error| fail(&error.to_string()));

    WAITING.set(Some(app));

    // Macroquad's only way to say that there is no display, or no OpenGL, is to panic.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|panic| {
        let cause = panic.payload_as_str().unwrap_or_default().replace('\n', " ");
        fail(&format!("cannot open a window; it needs a display with OpenGL ({cause})"));
    }));
    macroquad::Window::from_config(crate::window(), async {
        panic::set_hook(usual_hook);
        // An input method would take the letter keys for composing text.
        #[cfg(windows)]
        macroquad::miniquad::window::set_ime_enabled(false);
        if let Some(app) = WAITING.take() {
            crate::play(app, Platform::new()).await;
        }
    });
}

fn fail(message: &str) -> ! {
    drop(WAITING.take());
    eprintln!("tetris-gui: {message}");
    process::exit(1)
}

impl Platform {
    fn new() -> Self {
        let is_signalled = Arc::default();
        #[cfg(unix)]
        {
            use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
            for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
                signal_hook::flag::register(signal, Arc::clone(&is_signalled))
                    .expect("it can be caught");
            }
        }
        Self { clock: Clock::start(), last_frame: Instant::now(), is_signalled }
    }

    pub(crate) fn now(&mut self) -> Duration {
        self.clock.now()
    }

    pub(crate) fn is_signalled(&self) -> bool {
        self.is_signalled.load(Ordering::Relaxed)
    }

    /// Sleeps until `period` has passed since the last frame. Vsync, where there is any, has
    /// usually used it up.
    pub(crate) fn pace(&mut self, period: Duration) {
        let now = Instant::now();
        self.last_frame = now.max(self.last_frame + period);
        thread::sleep(self.last_frame - now);
    }
}
