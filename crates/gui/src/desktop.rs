//! What a desktop does differently from a browser: flags, files, signals and sleeping.

use std::cell::Cell;
use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{panic, process};

use clap::Parser;
use tetris_app::{App, Clock, Host, Input, Options, View};
use tetris_paint_pixels::Canvas;

use crate::gamepads::Gamepads;

/// Tetris in a window.
#[derive(Parser)]
#[command(name = "tetris-gui", version)]
struct Flags {
    #[command(flatten)]
    options: Options,
}

pub(crate) struct Platform {
    clock: Clock,
    gamepads: Gamepads,
    last_frame: Instant,
    is_signalled: Arc<AtomicBool>,
}

thread_local! {
    /// Until the window is open. Failing must drop it, which ends an opponent's program.
    static WAITING_APP: Cell<Option<App>> = const { Cell::new(None) };
}

pub(crate) fn launch() {
    // A windowed program has no console until it asks. After a double-click there is none to get.
    #[cfg(windows)]
    let _ = winsafe::AttachConsole(winsafe::PidParent::Parent);

    let Flags { options } = tetris_app::parse_flags();
    let app = Host::native()
        .map(|host| host.with_animation().with_music().with_clipboard())
        .and_then(|host| App::new(&options, host))
        .unwrap_or_else(|error| fail(&error.to_string()));

    WAITING_APP.set(Some(app));

    // Macroquad's only way to say that there is no display, or no OpenGL, is to panic.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|panic| {
        let cause = panic.payload_as_str().unwrap_or_default().replace('\n', " ");
        fail(&format!("cannot open a window; it needs a display with OpenGL ({cause})"));
    }));
    macroquad::Window::from_config(crate::window::config(), async {
        panic::set_hook(usual_hook);
        #[cfg(windows)]
        turn_off_what_windows_gets_wrong();
        if let Some(app) = WAITING_APP.take()
            && let Err(error) = crate::play(app, Platform::new()).await
        {
            fail(&error.to_string());
        }
    });
}

#[cfg(windows)]
fn turn_off_what_windows_gets_wrong() {
    // An input method would take the letter keys for composing text.
    macroquad::miniquad::window::set_ime_enabled(false);
    // Miniquad reads a dropped path before we hear of it, and panics if that is a folder.
    _ = winsafe::EnumWindows(|window| {
        if window.GetWindowThreadProcessId().1 == process::id() {
            window.DragAcceptFiles(false);
        }
        true
    });
}

fn fail(message: &str) -> ! {
    drop(WAITING_APP.take());
    // Unlike `eprintln!`, this does not panic on a closed pipe.
    _ = writeln!(io::stderr(), "tetris-gui: {message}");
    #[cfg(windows)]
    show_if_unheard(message);
    process::exit(1)
}

/// After a double-click, printed words go nowhere.
#[cfg(windows)]
fn show_if_unheard(message: &str) {
    use std::os::windows::io::AsRawHandle;

    use winsafe::prelude::Handle;

    if io::stderr().as_raw_handle().is_null() {
        _ = winsafe::HWND::NULL.MessageBox(message, "Tetris", winsafe::co::MB::ICONERROR);
    }
}

/// Raises the flag on a signal to end, unless whoever started the game had it ignored.
#[cfg(unix)]
fn catch_signals(flag: &Arc<AtomicBool>) {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
        if !tetris_app::is_signal_ignored(signal) {
            signal_hook::flag::register(signal, Arc::clone(flag)).expect("it can be caught");
        }
    }
}

impl Platform {
    fn new() -> Self {
        let is_signalled = Arc::default();
        #[cfg(unix)]
        catch_signals(&is_signalled);
        Self {
            clock: Clock::start(),
            gamepads: Gamepads::open(),
            last_frame: Instant::now(),
            is_signalled,
        }
    }

    pub(crate) fn now(&mut self) -> Duration {
        self.clock.now()
    }

    pub(crate) fn is_touch_only(&self) -> bool {
        false
    }

    pub(crate) fn is_signalled(&self) -> bool {
        self.is_signalled.load(Ordering::Relaxed)
    }

    /// The inputs that are no events of the window's.
    pub(crate) fn take_inputs(&mut self, has_focus: bool) -> Vec<Input> {
        self.gamepads.take_inputs(has_focus)
    }

    /// Gives the app what was dropped.
    pub(crate) fn deliver_files(&mut self, app: &mut App, now: Duration) {
        let first = macroquad::input::get_dropped_files().into_iter().next();
        if let Some((path, bytes)) = first.and_then(|file| file.path.zip(file.bytes)) {
            app.open_file(now, &path.display().to_string(), &bytes);
        }
    }

    /// Only a browser needs to know what the game is doing.
    pub(crate) fn report(&mut self, _: &App, _: &View, _: &Canvas) {}

    /// Gives whether the text has reached the clipboard.
    pub(crate) fn copy(&mut self, text: Option<String>) -> Option<bool> {
        use macroquad::miniquad::window::{clipboard_get, clipboard_set};
        clipboard_set(text.as_ref()?);
        Some(clipboard_get() == text)
    }

    /// Sleeps until `period` has passed since the last frame. Vsync, where there is any, has
    /// usually used it up. A gamepad cuts it short.
    pub(crate) fn pace(&mut self, period: Duration) {
        let now = Instant::now();
        self.last_frame = now.max(self.last_frame + period);
        self.gamepads.sleep(self.last_frame - now);
        self.last_frame = self.last_frame.min(Instant::now());
    }
}
