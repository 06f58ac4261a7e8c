//! What a browser does differently from a desktop. The other half is in `web/`.

mod files;
mod socket;
mod text_box;

use std::io::{self, ErrorKind};
use std::time::Duration;

use tetris_app::{App, Error, Host, Input, Key, Options, ScreenKind, Store, View};
use tetris_paint_pixels::Canvas;

use self::socket::Socket;
use self::text_box::TextBox;
use crate::gamepads;

/// Only `tetris_take` writes to this program's memory; the others read what they are shown.
#[expect(unsafe_code, reason = "it calls the browser")]
mod page {
    #[link(wasm_import_module = "env")]
    unsafe extern "C" {
        /// Milliseconds that never run backwards.
        pub(super) safe fn tetris_now() -> f64;
        /// Milliseconds since 1970.
        pub(super) safe fn tetris_date() -> f64;
        pub(super) safe fn tetris_seed() -> f64;
        pub(super) safe fn tetris_pace(milliseconds: f64);
        pub(super) safe fn tetris_is_touch_only() -> bool;
        pub(super) safe fn tetris_claim_keys(ctrl: bool, alt: bool, back: bool);
        /// Whether the browser's Back was pressed since the last call.
        pub(super) safe fn tetris_take_back() -> bool;
        pub(super) safe fn tetris_set_in_game(is_in_game: bool);
        /// Whether the page was reloaded because it lost its graphics during a game.
        pub(super) safe fn tetris_take_interruption() -> bool;
        pub(super) safe fn tetris_fail(message: *const u8, length: usize);
        pub(super) safe fn tetris_copy(text: *const u8, length: usize);
        /// Says whether a room is open. The answer is whether the page wants the ticket now.
        pub(super) safe fn tetris_set_online(is_online: bool) -> bool;
        /// An empty one forgets the last.
        pub(super) safe fn tetris_keep_ticket(ticket: *const u8, length: usize);
        // These return the length of an answer that waits to be taken, or a code below 0.
        pub(super) safe fn tetris_get(key: *const u8, length: usize) -> i32;
        pub(super) safe fn tetris_put(
            key: *const u8,
            length: usize,
            text: *const u8,
            size: usize,
        ) -> i32;
        pub(super) safe fn tetris_list(prefix: *const u8, length: usize) -> i32;
        pub(super) safe fn tetris_remove(key: *const u8, length: usize) -> i32;
        pub(super) safe fn tetris_take_address() -> i32;
        pub(super) safe fn tetris_take_ticket() -> i32;
        fn tetris_take(buffer: *mut u8, length: usize);
    }

    pub(super) fn take(length: usize) -> Vec<u8> {
        let mut buffer = vec![0; length];
        // SAFETY: the page writes at most `length` bytes, and keeps no hold on them.
        unsafe { tetris_take(buffer.as_mut_ptr(), length) };
        buffer
    }
}

pub(crate) fn launch() {
    match first_app() {
        Ok(app) => macroquad::Window::from_config(crate::window::config(), async {
            if let Err(error) = crate::play(app, Platform::default()).await {
                fail(&error.to_string());
            }
        }),
        Err(error) => fail(&error.to_string()),
    }
}

/// On the title, or on the paused game that lost graphics interrupted.
fn first_app() -> Result<App, Error> {
    let was_interrupted = page::tetris_take_interruption();
    let options = if was_interrupted { Options::continuing() } else { Options::default() };
    App::new(&options, host())
}

fn host() -> Host {
    // The page's own clock stands still while the device sleeps, so it cannot date a game.
    let calendar = || Duration::from_secs_f64(page::tetris_date() / 1000.0);
    let address = text_of(page::tetris_take_address()).unwrap_or_default();
    let host = Host::new(LocalStorage, page::tetris_seed().to_bits(), calendar())
        .with_calendar(calendar)
        .with_animation()
        .with_sound()
        .with_music()
        .with_network(Socket)
        .with_clipboard()
        .with_exports(files::download)
        .with_file_picker(files::pick)
        .with_page(&address, text_of(page::tetris_take_ticket()).as_deref())
        .without_files()
        .without_quit();
    if page::tetris_is_touch_only() { host.without_keyboard() } else { host }
}

/// Shows the message in place of the game.
fn fail(message: &str) {
    page::tetris_fail(message.as_ptr(), message.len());
}

#[derive(Default)]
pub(crate) struct Platform {
    text_box: TextBox,
}

impl Platform {
    pub(crate) fn now(&mut self) -> Duration {
        Duration::from_secs_f64(page::tetris_now() / 1000.0)
    }

    pub(crate) fn is_touch_only(&self) -> bool {
        page::tetris_is_touch_only()
    }

    pub(crate) fn is_signalled(&self) -> bool {
        false
    }

    /// The inputs that are no events of the window's. The browser says which page has the gamepads.
    pub(crate) fn take_inputs(&mut self, _has_focus: bool) -> Vec<Input> {
        let mut inputs = gamepads::take_inputs();
        inputs.extend(self.text_box.take_inputs());
        inputs.extend(page::tetris_take_back().then_some(Input::Back));
        inputs
    }

    /// Gives the app what was pasted, dropped or picked.
    pub(crate) fn deliver_files(&mut self, app: &mut App, now: Duration) {
        files::deliver(app, now);
    }

    /// Tells the page what it needs between frames: it cannot put off deciding whether a key is
    /// the game's or the browser's, or what to say when the graphics go.
    pub(crate) fn report(&mut self, app: &App, view: &View, canvas: &Canvas) {
        let can_go_back = view.screen != ScreenKind::Title;
        page::tetris_claim_keys(app.is_game_key(Key::Ctrl), app.is_game_key(Key::Alt), can_go_back);
        let is_in_game = matches!(view.screen, ScreenKind::Play | ScreenKind::Paused);
        page::tetris_set_in_game(is_in_game && !view.is_online);
        self.text_box.follow(view, canvas);
        if page::tetris_set_online(view.is_online) {
            let ticket = app.ticket().unwrap_or_default();
            page::tetris_keep_ticket(ticket.as_ptr(), ticket.len());
        }
    }

    pub(crate) fn copy(&mut self, text: &str) {
        page::tetris_copy(text.as_ptr(), text.len());
    }

    /// A page may not sleep, so it asks for its next frame later.
    pub(crate) fn pace(&mut self, period: Duration) {
        page::tetris_pace(period.as_secs_f64() * 1000.0);
    }
}

struct LocalStorage;

/// The codes that `web/storage.js` gives in place of an answer's length.
const NOTHING: i32 = -1;
const FULL: i32 = -2;

fn answer(code: i32) -> io::Result<Option<String>> {
    match code {
        length @ 0.. => {
            let text = String::from_utf8(page::take(length as usize)).map_err(io::Error::other)?;
            Ok(Some(text))
        }
        NOTHING => Ok(None),
        FULL => Err(io::Error::new(ErrorKind::QuotaExceeded, "the browser's storage is full")),
        _ => {
            Err(io::Error::new(ErrorKind::PermissionDenied, "the browser's storage is turned off"))
        }
    }
}

/// For a call that either has an answer or has none.
fn text_of(code: i32) -> Option<String> {
    answer(code).ok().flatten()
}

impl Store for LocalStorage {
    fn get(&mut self, key: &str) -> io::Result<Option<String>> {
        answer(page::tetris_get(key.as_ptr(), key.len()))
    }

    fn put(&mut self, key: &str, text: &str) -> io::Result<()> {
        answer(page::tetris_put(key.as_ptr(), key.len(), text.as_ptr(), text.len())).map(drop)
    }

    fn list(&mut self, folder: &str) -> io::Result<Vec<String>> {
        let prefix = format!("{folder}/");
        let keys = answer(page::tetris_list(prefix.as_ptr(), prefix.len()))?.unwrap_or_default();
        Ok(keys.lines().map(str::to_owned).collect())
    }

    fn remove(&mut self, key: &str) -> io::Result<()> {
        answer(page::tetris_remove(key.as_ptr(), key.len())).map(drop)
    }
}
