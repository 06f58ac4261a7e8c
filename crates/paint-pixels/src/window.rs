//! The window, and what the player is doing with it.

use std::time::Duration;

use crate::geometry::{Rect, Vec2, vec2};

/// In points: the least width and height of anything that can be pressed.
const LEAST_TARGET: f32 = 40.0;

/// What the player used last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    /// The keyboard or a gamepad: there is no on-screen pad.
    #[default]
    Keys,
    /// A mouse: the pad shows.
    Mouse,
    /// A finger: the pad shows, and keys are not named.
    Finger,
}

/// What painting needs to know beside the view.
#[derive(Clone, Copy, Debug, Default)]
pub struct WindowState {
    /// In pixels.
    pub width: f32,
    /// In pixels.
    pub height: f32,
    /// Pixels to a point: 1 on a plain monitor, 2 or 3 on a phone.
    pub density: f32,
    /// The time since the window opened, which moves the pieces behind the title.
    pub time: Duration,
    /// What the player used last. [`Pointer::device`](crate::Pointer::device) knows.
    pub device: Device,
}

impl WindowState {
    /// A window of so many points, that has just opened and is used with keys.
    pub fn new(width: u16, height: u16, density: f32) -> Self {
        let [width, height] = [width, height].map(|points| f32::from(points) * density);
        Self { width, height, density, ..Self::default() }
    }

    /// All of the window.
    pub fn area(self) -> Rect {
        Rect::new(0.0, 0.0, self.width, self.height)
    }

    pub(crate) fn size(self) -> Vec2 {
        vec2(self.width, self.height)
    }

    /// Whether the window is taller than wide, as on an upright phone.
    pub(crate) fn is_upright(self) -> bool {
        self.height > self.width
    }

    /// Whether height is scarce, as on a phone on its side.
    pub(crate) fn is_low(self) -> bool {
        !self.is_upright() && self.height < 480.0 * self.unit()
    }

    /// The pixels in one unit of the design, which is drawn for a window 720 tall. It grows with
    /// the window, but stops shrinking where text would be hard to read.
    pub(crate) fn unit(self) -> f32 {
        (self.size() / vec2(640.0, 720.0)).min_element().max(0.9 * self.density)
    }

    /// So many units in whole pixels, but no less than a finger can hit.
    pub(crate) fn target(self, units: f32) -> f32 {
        (units * self.unit()).max(LEAST_TARGET * self.density).ceil()
    }
}
