//! An app with a clock that the test moves.

use std::time::{Duration, UNIX_EPOCH};

use clap::Parser;
use tetris_app::{App, Host, Input, MemoryStore, Options, Store, View};
use tetris_paint_pixels::WindowState;

/// Lets two drops come as close together as a test sends them.
pub(crate) const SETTINGS: &str = "version = 1\ndas = 1000\nmisdrop_guard = 0\n";

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    options: Options,
}

pub(crate) struct Player {
    app: App,
    now: Duration,
    pub(crate) window: WindowState,
}

impl Player {
    pub(crate) fn new(flags: &str, settings: &str) -> Self {
        let mut store = MemoryStore::default();
        store.put("settings.toml", settings).unwrap();
        Self::on(store, flags, |host| host)
    }

    pub(crate) fn on(store: MemoryStore, flags: &str, shell: fn(Host) -> Host) -> Self {
        let flags = Flags::parse_from(["player"].into_iter().chain(flags.split_whitespace()));
        let host = Host::new(store, 1, UNIX_EPOCH.elapsed().unwrap());
        let host = shell(host.with_animation().with_sound().with_music());
        let mut app = App::new(&flags.options, host).unwrap();
        app.advance(Duration::ZERO);
        Self { app, now: Duration::ZERO, window: WindowState::new(1040, 720, 1.0) }
    }

    pub(crate) fn view(&self) -> View {
        self.app.view()
    }

    pub(crate) fn send(&mut self, input: Input) {
        self.app.handle(self.now, input);
    }

    pub(crate) fn open_file(&mut self, text: &str) {
        self.app.open_file(self.now, "file", text.as_bytes());
    }

    pub(crate) fn wait(&mut self, milliseconds: u64) {
        for _ in 0..milliseconds / 10 {
            self.now += Duration::from_millis(10);
            self.app.advance(self.now);
        }
    }

    pub(crate) fn keys(&mut self, names: &str) {
        for key in names.split_whitespace().map(|name| name.parse().unwrap()) {
            self.send(Input::Press(key));
            self.send(Input::Release(key));
            self.wait(20);
        }
    }
}
