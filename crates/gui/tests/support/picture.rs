//! Screenshots, and a canvas drawn without a graphics card.

use macroquad::math::{Vec2, vec2};
use macroquad::texture::Image;
use tetris_app::{Rgb, View};
use tetris_paint_pixels::{Canvas, Rect, SoftwareRenderer, WindowState};

pub struct Picture {
    width: usize,
    pixels: Vec<Rgb>,
}

/// The pixels whose centres lie in an area.
fn points(area: Rect) -> impl Iterator<Item = Vec2> {
    let span =
        |from: f32, to: f32| (from.round() as i32..to.round() as i32).map(|at| at as f32 + 0.5);
    span(area.y, area.bottom())
        .flat_map(move |y| span(area.x, area.right()).map(move |x| vec2(x, y)))
}

impl Picture {
    pub fn from_png(bytes: &[u8]) -> Self {
        let image = Image::from_file_with_format(bytes, None).expect("a PNG");
        let pixels = image.get_image_data().iter().map(|&[r, g, b, _]| [r, g, b]).collect();
        Self { width: image.width(), pixels }
    }

    /// Draws only what lies within an area.
    pub fn painted(view: &View, window: WindowState, within: Rect) -> Self {
        let mut canvas = Canvas::default();
        canvas.paint(view, window);
        let (left, top) = (within.x.floor(), within.y.floor());
        let part = Rect::new(left, top, within.w + 2.0, within.h + 2.0);
        let rows = SoftwareRenderer::default().render(&mut canvas, part, 1);
        let pixel = |at: Vec2| {
            let from_corner = part.contains(at).then(|| at - part.corner())?;
            rows.get(from_corner.y as usize)?.get(from_corner.x as usize).copied()
        };
        let pixels = points(window.area()).map(|at| pixel(at).unwrap_or_default()).collect();
        Self { width: window.width as usize, pixels }
    }

    pub fn at(&self, point: Vec2) -> Rgb {
        self.pixels
            .get(point.y as usize * self.width + point.x as usize)
            .copied()
            .unwrap_or_default()
    }

    /// Whether no pixel in an area differs by more than graphics cards do.
    pub fn agrees(&self, other: &Self, area: Rect) -> bool {
        points(area)
            .all(|at| self.at(at).into_iter().zip(other.at(at)).all(|(a, b)| a.abs_diff(b) < 24))
    }

    /// Writes it among the build's files, and returns the path.
    pub fn keep(&self, name: &str) -> String {
        let rows = self.pixels.chunks(self.width).rev();
        let bytes = rows.flatten().flat_map(|&[r, g, b]| [r, g, b, 255]).collect();
        let path = format!("{}/{name}.png", env!("CARGO_TARGET_TMPDIR"));
        Image { bytes, width: self.width as u16, height: (self.pixels.len() / self.width) as u16 }
            .export_png(&path);
        path
    }
}
