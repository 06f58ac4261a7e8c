//! The window itself: its name, its size and full screen.

use macroquad::miniquad::conf::{Conf, Icon, Platform};
use macroquad::miniquad::window::{
    dpi_scale, screen_size, set_fullscreen, set_window_position, set_window_size,
};
use macroquad::prelude::{UVec2, Vec2, request_new_screen_size};
use tetris_paint_pixels::window_icon;

pub(crate) fn config() -> Conf {
    Conf {
        window_title: "Tetris".to_owned(),
        window_width: 1040,
        window_height: 720,
        high_dpi: true,
        icon: Some(Icon { small: window_icon(), medium: window_icon(), big: window_icon() }),
        platform: Platform { linux_wm_class: "tetris-gui", ..Platform::default() },
        ..Conf::default()
    }
}

/// X11 and Windows open a window in pixels, which is too small on a dense screen.
pub(crate) fn fit_density() {
    if cfg!(any(target_os = "linux", windows)) && dpi_scale() >= 1.5 {
        request_new_screen_size(900.0, 620.0);
    }
}

/// Where a window is, in pixels.
struct Placement {
    /// Unknown except on Windows, where it is needed.
    position: Option<UVec2>,
    size: UVec2,
}

impl Placement {
    fn now() -> Self {
        #[cfg(windows)]
        let position = Some(macroquad::miniquad::window::get_window_position().into());
        #[cfg(not(windows))]
        let position = None;
        Self { position, size: Vec2::from(screen_size()).as_uvec2() }
    }

    /// On Windows, miniquad leaves the window as large as the screen. Other systems put it back.
    fn restore(self) {
        if let Some(position) = self.position {
            set_window_size(self.size.x, self.size.y);
            set_window_position(position.x, position.y);
        }
    }
}

#[derive(Default)]
pub(crate) struct FullScreen {
    /// Where the window was, while it fills the screen.
    before: Option<Placement>,
}

impl FullScreen {
    pub(crate) fn toggle(&mut self) {
        if let Some(placement) = self.before.take() {
            set_fullscreen(false);
            placement.restore();
        } else {
            self.before = Some(Placement::now());
            set_fullscreen(true);
        }
    }
}
