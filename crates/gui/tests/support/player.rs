//! Plays on a real screen and in its twin at once. All ways through the menus start here.

use std::thread::sleep;
use std::time::Duration;

use macroquad::math::Vec2;
use tetris_app::ScreenKind;

use super::{Desktop, Picture, Twin};

/// Longer than a new screen ignores input for, in milliseconds.
const SETTLING: u64 = 600;
const MOST_ROWS: usize = 40;

/// A real window or page.
pub trait Screen {
    /// Taps keys, by xdotool's names.
    fn send_keys(&mut self, names: &str);

    fn click(&mut self, at: Vec2);

    fn look(&mut self) -> Picture;
}

impl Screen for &Desktop {
    fn send_keys(&mut self, names: &str) {
        self.keys(names);
    }

    fn click(&mut self, at: Vec2) {
        self.point(at, "click 1");
    }

    fn look(&mut self) -> Picture {
        Picture::from_png(&self.screen_as_png())
    }
}

pub struct Player<S> {
    pub screen: S,
    pub twin: Twin,
}

impl<S: Screen> Player<S> {
    pub fn new(screen: S, twin: Twin) -> Self {
        let mut player = Self { screen, twin };
        player.sees_the_same();
        player
    }

    pub fn sees_the_same(&mut self) {
        self.twin.is_on(|| self.screen.look());
    }

    /// Does not wait for the screen to follow.
    pub fn send_keys(&mut self, names: &str) {
        self.screen.send_keys(names);
        self.twin.keys(names);
    }

    pub fn press(&mut self, names: &str) {
        self.send_keys(names);
        self.sees_the_same();
    }

    /// Waits until the screen that is open takes input.
    pub fn settle(&mut self) {
        self.sees_the_same();
        self.wait_out_new_screen();
    }

    pub fn wait_out_new_screen(&mut self) {
        self.twin.wait(SETTLING);
        sleep(Duration::from_millis(SETTLING));
    }

    /// Moves down to the row that has these words as its label or in a cell.
    pub fn select(&mut self, label: &str) {
        self.settle();
        for _ in 0..MOST_ROWS {
            if self.twin.selected_words().iter().any(|words| words == label) {
                return;
            }
            self.send_keys("Down");
        }
        panic!("no row says {label}");
    }

    pub fn choose(&mut self, label: &str) {
        self.select(label);
        self.send_keys("Return");
    }

    pub fn set(&mut self, label: &str, value: &str) {
        self.select(label);
        for _ in 0..MOST_ROWS {
            if self.twin.selected_words().iter().any(|words| words.eq_ignore_ascii_case(value)) {
                return;
            }
            self.send_keys("Right");
        }
        panic!("{label} is never {value}");
    }

    pub fn click(&mut self, label: &str) {
        self.settle();
        self.screen.click(self.twin.click(label));
    }

    /// From the title into the saved game, until it can be steered.
    pub fn continue_game(&mut self) {
        self.choose("Continue");
        self.resume();
    }

    pub fn resume(&mut self) {
        assert_eq!(self.twin.view().screen, ScreenKind::Paused);
        self.choose("Resume");
        self.wait_for_play();
    }

    /// Until it can be steered. The game must have no gravity.
    pub fn wait_for_play(&mut self) {
        self.twin.well_is_on(|| self.screen.look());
        self.wait_out_new_screen();
    }

    /// From the title into the replay of the latest sprint from level 2.
    pub fn watch_sprint(&mut self) {
        self.choose("Progress");
        self.choose("Records");
        self.set("Mode", "Sprint");
        self.set("Level", "2");
        self.choose("History");
        self.wait_out_new_screen();
        self.send_keys("Return");
        self.wait_out_new_screen();
    }
}
