//! Many frames in a row, as pixels. It keeps its sprites, and can skip pixels, to be quick.

use tetris_app::{Rgb, View};
use tetris_paint_pixels::{Canvas, SoftwareRenderer, WindowState};

pub(crate) struct Camera {
    canvas: Canvas,
    renderer: SoftwareRenderer,
    /// It looks at one pixel in so many, each way.
    step: u8,
}

impl Camera {
    pub(crate) fn new(step: u8) -> Self {
        Self { canvas: Canvas::default(), renderer: SoftwareRenderer::default(), step }
    }

    /// Rows of pixels, from the top.
    pub(crate) fn shoot(&mut self, view: &View, window: WindowState) -> Vec<Vec<Rgb>> {
        self.canvas.paint(view, window);
        self.renderer.render(&mut self.canvas, window.area(), self.step)
    }
}
