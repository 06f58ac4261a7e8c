//! What a browser does differently from a desktop. The other half is in `web/`.

mod gamepads;
mod page;
mod socket;
mod store;
mod text_box;

use std::io;
use std::time::Duration;

use tetris_app::{App, Export, Field, Host, Input, Key, Options, ScreenKind, View};
use tetris_paint_pixels::Canvas;

use self::page::{call, call_for_bytes, run};

pub(crate) fn launch() {
    tetris_paint_pixels::draw_missing_letters_with(|letter, size| {
        call_for_bytes("drawLetter", (letter, size))
    });
    // After a reload that brings lost graphics back, the game that was being played opens again.
    let was_in_game = call("takeInterruption", ());
    let options = if was_in_game { Options::continuing() } else { Options::default() };
    match App::new(&options, host()) {
        Ok(app) => macroquad::Window::from_config(crate::window::config(), async {
            if let Err(error) = crate::play(app, Platform::default()).await {
                run("fail", [error.to_string()]);
            }
        }),
        Err(error) => run("fail", [error.to_string()]),
    }
}

fn host() -> Host {
    // The page's own clock stands still while the device sleeps, so it cannot date a game.
    let calendar = || Duration::from_millis(call("dateInMilliseconds", ()));
    let address: String = call("takeAddress", ());
    let seat_token: Option<String> = call("swapSeatToken", [""]);
    let host = Host::new(store::PageStore, random(), calendar())
        .with_calendar(calendar)
        .with_utc_offset(|date| call("utcOffsetInSeconds", [date.as_secs()]))
        .with_animation()
        .with_music()
        .with_network(socket::Socket)
        .with_clipboard()
        .with_exports(download)
        .with_file_picker(|| run("pickFile", ()))
        .with_page(&address, seat_token.as_deref())
        .without_files()
        .without_quit();
    let host = if call("hasRooms", ()) { host } else { host.on_a_static_host() };
    if call("isTouchOnly", ()) { host.without_keyboard() } else { host }
}

fn random() -> u64 {
    u64::from_le_bytes(call_for_bytes("randomBytes", [8]).try_into().expect("there are 8"))
}

/// A page does not learn how a download ends. The browser itself tells the player.
fn download(export: &Export) -> io::Result<String> {
    run("download", [export.name.as_str(), export.text.as_str()]);
    Ok(export.name.clone())
}

#[derive(Default)]
pub(crate) struct Platform {
    /// The one that the text box lies over.
    field: Option<Field>,
}

impl Platform {
    pub(crate) fn now(&mut self) -> Duration {
        Duration::from_micros(call("clockInMicroseconds", ()))
    }

    pub(crate) fn is_touch_only(&self) -> bool {
        call("isTouchOnly", ())
    }

    pub(crate) fn is_signalled(&self) -> bool {
        false
    }

    /// The inputs that miniquad does not report. The browser decides which page has the gamepads.
    pub(crate) fn take_inputs(&mut self, _has_focus: bool) -> Vec<Input> {
        let mut inputs = gamepads::take_inputs();
        inputs.extend(self.field.iter().flat_map(text_box::take_inputs));
        if call("takeBackPress", ()) {
            inputs.push(Input::Back);
        }
        inputs
    }

    /// Gives the app what was pasted, dropped or picked, and what the page has to say.
    pub(crate) fn deliver_files(&mut self, app: &mut App, now: Duration) {
        if call("takeUnknownGamepad", ()) {
            app.show_notice("This browser does not know that gamepad's layout, so it is not used.");
        }
        if let Some(text) = call::<Option<String>>("takePaste", ()) {
            app.paste(now, &text);
        }
        if let Some(name) = call::<Option<String>>("waitingFileName", ()) {
            app.open_file(now, &name, &call_for_bytes("takeFileBytes", ()));
        }
    }

    /// Tells the page the game's state. It needs that between frames, to decide whether a key is
    /// the game's or the browser's, and what to say if the graphics are lost.
    pub(crate) fn report(&mut self, app: &App, view: &View, canvas: &Canvas) {
        run("claimModifiers", [app.is_game_key(Key::Ctrl), app.is_game_key(Key::Alt)]);
        run("claimBack", [view.screen != ScreenKind::Title]);
        run("showRoom", [app.room_link()]);
        let is_in_game = matches!(view.screen, ScreenKind::Play | ScreenKind::Paused);
        run("setInGame", [is_in_game && !view.is_online]);
        self.field = view.field().cloned();
        text_box::show(view, canvas);
        if call("setOnline", [view.is_online]) {
            run("swapSeatToken", [app.seat_token().unwrap_or_default()]);
        }
    }

    /// Gives whether the last text has reached the clipboard, once the browser has answered.
    pub(crate) fn copy(&mut self, text: Option<String>) -> Option<bool> {
        if let Some(text) = text {
            run("copyText", [text]);
        }
        call("takeCopyResult", ())
    }

    /// A page may not sleep, so it asks for its next frame later.
    pub(crate) fn pace(&mut self, period: Duration) {
        run("pace", [period.as_millis() as u32]);
    }
}
