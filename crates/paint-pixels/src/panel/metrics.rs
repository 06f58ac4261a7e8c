//! The sizes that all parts of a panel share, in pixels.

use crate::text::TextStyle;
use crate::window::WindowState;

#[derive(Clone, Copy)]
pub(super) struct Metrics {
    pub(super) em: f32,
    /// The height of a row that can be chosen, and the width of an arrow.
    pub(super) row: f32,
    /// Inside the card's edge, and again between a row's ends and its words.
    pub(super) margin: f32,
    /// The most for what is of no use unless all of it shows.
    pub(super) tallest_picture: f32,
}

impl Metrics {
    /// `units` is the size of the type.
    pub(super) fn new(window: WindowState, units: f32) -> Self {
        let em = (units * window.unit()).round();
        let margin = (0.7 * em).round();
        let tallest_picture = (window.height * 0.55).floor();
        Self { em, row: window.target(41.0), margin, tallest_picture }
    }

    pub(super) fn paragraph_style(self) -> TextStyle {
        TextStyle::new(self.em * 0.86)
    }
}
