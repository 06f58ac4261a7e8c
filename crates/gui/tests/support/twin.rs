//! The same game as on the real screen, where a test can read it.

use std::cell::Cell;
use std::io;
use std::rc::Rc;
use std::time::{Duration, UNIX_EPOCH};

use clap::Parser;
use macroquad::math::Vec2;
use tetris_app::{
    Action, App, Host, Input, Key, MemoryStore, Options, Part, Square, Store, Target, View,
};
use tetris_paint_pixels::{Canvas, Hit, Quad, Rect, WindowState};

use super::{Picture, patiently};

/// A busy machine can stretch a tap over a usual DAS, and deliver two drops in one frame.
pub const SETTINGS: &str = "version = 1\ndas = 1000\nmisdrop_guard = 0\n";

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    options: Options,
}

/// A store that can fill up, as a browser's does.
struct LimitedStore {
    store: MemoryStore,
    is_full: Rc<Cell<bool>>,
}

impl Store for LimitedStore {
    fn get(&mut self, key: &str) -> io::Result<Option<String>> {
        self.store.get(key)
    }

    fn put(&mut self, key: &str, text: &str) -> io::Result<()> {
        if self.is_full.get() {
            let kind = io::ErrorKind::QuotaExceeded;
            return Err(io::Error::new(kind, "the browser's storage is full"));
        }
        self.store.put(key, text)
    }

    fn list(&mut self, folder: &str) -> io::Result<Vec<String>> {
        self.store.list(folder)
    }

    fn remove(&mut self, key: &str) -> io::Result<()> {
        self.store.remove(key)
    }
}

pub struct Twin {
    app: App,
    now: Duration,
    shell: fn(Host) -> Host,
    is_store_full: Rc<Cell<bool>>,
    pub store: MemoryStore,
    pub window: WindowState,
}

impl Twin {
    pub fn new(flags: &str, settings: &str) -> Self {
        let mut store = MemoryStore::default();
        store.put("settings.toml", settings).unwrap();
        Self::on(store, flags, |host| host)
    }

    pub fn on(store: MemoryStore, flags: &str, shell: fn(Host) -> Host) -> Self {
        let flags = Flags::parse_from(["twin"].into_iter().chain(flags.split_whitespace()));
        let is_store_full = Rc::default();
        let limited = LimitedStore { store: store.clone(), is_full: Rc::clone(&is_store_full) };
        let host = Host::new(limited, 1, UNIX_EPOCH.elapsed().unwrap())
            .with_animation()
            .with_sound()
            .with_music();
        let mut app = App::new(&flags.options, shell(host)).unwrap();
        app.advance(Duration::ZERO);
        Self {
            app,
            now: Duration::ZERO,
            shell,
            is_store_full,
            store,
            window: WindowState::new(1040, 720, 1.0),
        }
    }

    /// Closes the app, and opens it again with no flags.
    pub fn relaunch(self) -> Self {
        self.app.close().unwrap();
        Self { window: self.window, ..Self::on(self.store, "", self.shell) }
    }

    pub fn fill_store(&mut self) {
        self.is_store_full.set(true);
    }

    pub fn view(&self) -> View {
        self.app.view()
    }

    pub fn send(&mut self, input: Input) {
        self.app.handle(self.now, input);
    }

    pub fn take_copied(&mut self) -> Option<String> {
        self.app.take_copied()
    }

    pub fn paste(&mut self, text: &str) {
        self.app.paste(self.now, text);
    }

    pub fn open_file(&mut self, text: &str) {
        self.app.open_file(self.now, "file", text.as_bytes());
    }

    pub fn wait(&mut self, milliseconds: u64) {
        for _ in 0..milliseconds / 10 {
            self.now += Duration::from_millis(10);
            self.app.advance(self.now);
        }
    }

    /// Taps keys, by xdotool's names.
    pub fn keys(&mut self, names: &str) {
        for name in names.split_whitespace() {
            let key = match name {
                "Return" => Key::Enter,
                "Escape" => Key::Esc,
                _ => name.parse().unwrap(),
            };
            self.send(Input::Press(key));
            self.send(Input::Release(key));
            self.wait(20);
        }
    }

    /// Holds a key or a button of the pad for long enough to reach the wall.
    pub fn hold(&mut self, down: Input, up: Input) {
        self.send(down);
        self.wait(1500);
        self.send(up);
    }

    pub fn score(&self) -> String {
        self.view().wells[0].stats.iter().find(|stat| stat.label == "Score").unwrap().value.clone()
    }

    /// The lowest row, as letters.
    pub fn floor(&self) -> String {
        self.row(0)
    }

    pub fn row(&self, height: usize) -> String {
        self.view().wells[0].rows[height].iter().map(|square| square.letter()).collect()
    }

    /// The label and value of the selected row, or its cells.
    pub fn selected_words(&self) -> Vec<String> {
        for part in self.view().panel.into_iter().flat_map(|panel| panel.parts) {
            match part {
                Part::Menu(rows) | Part::Grid(rows) => {
                    if let Some(row) = rows.into_iter().find(|row| row.is_selected) {
                        return vec![row.label, row.value];
                    }
                }
                Part::Table(table) => {
                    if let Some(row) = table.rows.into_iter().find(|row| row.is_selected) {
                        return row.cells;
                    }
                }
                _ => {}
            }
        }
        Vec::new()
    }

    /// The row or key hint with these words.
    fn target(&self, label: &str) -> Target {
        let view = self.view();
        let rows = view.panel.iter().flat_map(|panel| &panel.parts).flat_map(|part| match part {
            Part::Menu(rows) | Part::Grid(rows) => {
                rows.iter().map(|row| (&*row.label, Some(row.target))).collect()
            }
            Part::Table(table) => {
                table.rows.iter().map(|row| (&*row.cells[0], row.target)).collect()
            }
            _ => Vec::new(),
        });
        let mut all = rows.chain(view.hints.iter().map(|hint| (hint.label, hint.target)));
        all.find_map(|(words, target)| target.filter(|_| words == label))
            .unwrap_or_else(|| panic!("no {label}"))
    }

    pub fn whole(&self) -> Rect {
        self.window.area()
    }

    pub fn canvas(&self, view: &View) -> Canvas {
        let mut canvas = Canvas::default();
        canvas.paint(view, self.window);
        canvas
    }

    fn area(&self, hits: &[Hit]) -> Rect {
        self.canvas(&self.view())
            .hits()
            .iter()
            .find(|(_, hit)| hits.contains(hit))
            .expect("it is on screen")
            .0
    }

    /// Clicks a row or a key hint, and returns where it was.
    pub fn click(&mut self, label: &str) -> Vec2 {
        // A new screen ignores clicks at first.
        self.wait(600);
        let target = self.target(label);
        let area = self.area(&[Hit::Row(target), Hit::Button(target)]);
        self.send(Input::Click(target));
        area.centre()
    }

    pub fn button(&self, action: Action) -> Vec2 {
        self.area(&[Hit::Pad(action)]).centre()
    }

    /// Taps a button of the pad, and returns where it was.
    pub fn tap(&mut self, action: Action) -> Vec2 {
        let place = self.button(action);
        self.send(Input::PadDown(action));
        self.send(Input::PadUp(action));
        self.wait(20);
        place
    }

    /// The part of the screen that an edit to the view changes.
    pub fn area_of(&self, edit: impl FnOnce(&mut View)) -> Rect {
        let mut view = self.view();
        let before = self.canvas(&view).quads().to_vec();
        edit(&mut view);
        let after = self.canvas(&view).quads().to_vec();
        let look = |quad: &Quad| (quad.area, quad.corners().map(|corner| corner.tint));
        let new = after.iter().filter(|quad| !before.iter().any(|old| look(old) == look(quad)));
        new.map(|quad| quad.area).reduce(Rect::union).expect("the edit shows")
    }

    /// What does not depend on timing: the panel's selected row if there is one, and the score
    /// and the lowest two rows of a well that shows.
    fn landmarks(&self) -> Vec<Rect> {
        let view = self.view();
        let parts = view.panel.iter().flat_map(|panel| &panel.parts);
        let rows = parts.flat_map(|part| if let Part::Menu(rows) = part { &rows[..] } else { &[] });
        let selected =
            rows.filter(|row| row.is_selected).map(|row| self.area(&[Hit::Row(row.target)]));
        // Only its start, as a value may hold a time.
        let start = |row: Rect| Rect { x: row.x + row.h / 2.0, w: row.w / 4.0, ..row };
        let mut areas: Vec<_> = selected.map(start).collect();
        let mut squares = view.wells.iter().flat_map(|well| well.rows.concat());
        if squares.any(|square| square != Square::Empty) {
            areas.push(self.area_of(|view| {
                view.wells[0].rows[0].fill(Square::Hint);
                view.wells[0].rows[1].fill(Square::Hint);
            }));
            let score = view.wells[0].stats.iter().position(|stat| stat.label == "Score").unwrap();
            areas.push(self.area_of(|view| view.wells[0].stats[score].value = "WWWW".into()));
        }
        assert!(!areas.is_empty(), "there is nothing to look for");
        areas
    }

    /// Lets the effects end, and waits until the real screen shows the same landmarks.
    pub fn is_on(&mut self, screenshot: impl FnMut() -> Picture) {
        self.wait(2100);
        self.wait_until_shown(&self.landmarks(), screenshot);
    }

    /// Lets any countdown end, and waits until the real screen shows the same well.
    pub fn well_is_on(&mut self, screenshot: impl FnMut() -> Picture) {
        self.wait(6000);
        let well = self.area_of(|view| {
            let well = &mut view.wells[0];
            for row in &mut well.rows[..well.height as usize] {
                row.fill(Square::Hint);
            }
        });
        self.wait_until_shown(&[well], screenshot);
    }

    /// Waits until the real screen shows the same notice.
    pub fn notice_is_on(&mut self, screenshot: impl FnMut() -> Picture) {
        let notice = self.view().notice.expect("there is a notice");
        let words = self.area_of(|view| view.notice = Some(notice.chars().rev().collect()));
        self.wait_until_shown(&[words], screenshot);
    }

    fn wait_until_shown(&self, areas: &[Rect], mut screenshot: impl FnMut() -> Picture) {
        let within = areas.iter().copied().reduce(Rect::union).unwrap();
        let expected = Picture::painted(&self.view(), self.window, within);
        let agrees = |real: &Picture| areas.iter().all(|&area| real.agrees(&expected, area));
        if patiently(|| Some(screenshot()).filter(agrees)).is_none() {
            let name = std::thread::current().name().unwrap_or_default().to_owned();
            let expected = Picture::painted(&self.view(), self.window, self.whole())
                .keep(&format!("{name}-expected"));
            panic!("{} differs from {expected} in {areas:?}", screenshot().keep(&name));
        }
    }
}
