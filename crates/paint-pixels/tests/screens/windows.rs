//! The windows that every screen is painted in.

use tetris_paint_pixels::{Device, WindowState};

/// In points, with the pixels to a point.
const PHONES: [(u16, u16, f32); 4] =
    [(360, 640, 1.0), (640, 360, 2.0), (390, 844, 3.0), (844, 390, 2.625)];
const LARGER: [(u16, u16, f32); 4] =
    [(768, 1024, 2.0), (1040, 720, 1.0), (1920, 1080, 1.0), (3840, 2160, 1.0)];

pub(crate) fn phones() -> impl Iterator<Item = WindowState> {
    let phone = |(width, height, density)| WindowState::new(width, height, density);
    PHONES.into_iter().map(phone).map(|window| WindowState { device: Device::Finger, ..window })
}

/// Every size, with a finger and with a mouse.
pub(crate) fn windows() -> Vec<WindowState> {
    let mut windows = Vec::new();
    for (width, height, density) in PHONES.into_iter().chain(LARGER) {
        for device in [Device::Finger, Device::Mouse] {
            windows.push(WindowState { device, ..WindowState::new(width, height, density) });
        }
    }
    windows
}

pub(crate) fn describe(name: &str, window: WindowState) -> String {
    format!("{name} at {} with a {:?}", window.area().size() / window.density, window.device)
}
