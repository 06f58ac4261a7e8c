//! One frame: what to draw, and what can be clicked.

use tetris_app::{Action, Target};

use crate::atlas::{Atlas, Patch, SpritePlace};
use crate::colours::{Colour, Colours};
use crate::geometry::{Rect, Vec2};
use crate::icon::Icon;
use crate::quad::Quad;
use crate::scroll::Scroll;
use crate::sprite::Sprite;
use crate::window::WindowState;

/// What lies under a pointer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hit {
    /// A row, which the pointer selects by moving onto it.
    Row(Target),
    /// One of the two arrows that lie on a row. It repeats while it is held.
    Arrow(Target),
    /// A key hint.
    Button(Target),
    /// A place on a chart that stands for a row.
    Mark(Target),
    /// The inside of a well whose squares can be edited.
    Squares {
        /// The well's own, which names no square yet.
        target: Target,
        /// The side of a square, in pixels.
        cell: f32,
    },
    /// A button of the pad.
    Pad(Action),
    /// A replay's timeline.
    Timeline,
    /// The wells and the space round them, where a finger steers by gestures.
    Wells {
        /// The side of a square, in pixels.
        cell: f32,
    },
}

/// The last frame painted, and the sprites made so far.
#[derive(Default)]
pub struct Canvas {
    pub(crate) quads: Vec<Quad>,
    pub(crate) hits: Vec<(Rect, Hit)>,
    pub(crate) text_box: Option<Rect>,
    pub(crate) colours: Colours,
    pub(crate) window: WindowState,
    pub(crate) screen_id: u32,
    pub(crate) reduced_motion: bool,
    pub(crate) atlas: Atlas,
    // The pointer changes these three between frames.
    pub(crate) scroll: Scroll,
    /// Where the mouse is while it is in use, or a finger while it presses something.
    pub(crate) pointer: Option<Vec2>,
    /// The pad's buttons that are down.
    pub(crate) held: Vec<Action>,
}

impl Canvas {
    /// What to draw, from the back to the front.
    pub fn quads(&self) -> &[Quad] {
        &self.quads
    }

    /// What can be clicked, from the back to the front.
    pub fn hits(&self) -> &[(Rect, Hit)] {
        &self.hits
    }

    /// Where text is being typed, if it is.
    pub fn text_box(&self) -> Option<Rect> {
        self.text_box
    }

    /// The window that the frame was painted for.
    pub fn window(&self) -> WindowState {
        self.window
    }

    /// What to copy into the texture, in this order, before drawing the quads.
    pub fn take_patches(&mut self) -> Vec<Patch> {
        std::mem::take(&mut self.atlas.patches)
    }

    /// Scrolls a long panel towards its end, as a wheel does. False if there is no more of it.
    pub fn scroll_by(&mut self, pixels: f32) -> bool {
        self.scroll.pull(pixels)
    }

    /// The foremost thing at a point.
    pub(crate) fn hit(&self, point: Vec2) -> Option<(Rect, Hit)> {
        self.hits.iter().rfind(|(area, _)| area.contains(point)).copied()
    }

    pub(crate) fn points_at(&self, area: Rect) -> bool {
        self.pointer.is_some_and(|pointer| area.contains(pointer))
    }

    /// Makes an area a button. Returns the colour for it, which is lighter under the pointer.
    pub(crate) fn add_button(&mut self, area: Rect, hit: Hit) -> Colour {
        self.hits.push((area, hit));
        if self.points_at(area) { self.colours.lit_button } else { self.colours.button }
    }

    /// Paints something, but only between the top and the bottom of an area.
    pub(crate) fn clipped(&mut self, within: Rect, paint: impl FnOnce(&mut Self)) {
        let first = self.quads.len();
        paint(self);
        for quad in &mut self.quads[first..] {
            quad.clip(within);
        }
    }

    /// Paints something so that the ground shows through it.
    pub(crate) fn faded(&mut self, alpha: f32, paint: impl FnOnce(&mut Self)) {
        let first = self.quads.len();
        paint(self);
        for tint in self.quads[first..].iter_mut().flat_map(|quad| &mut quad.tints) {
            tint.0.w *= alpha;
        }
    }

    pub(crate) fn icon(&mut self, icon: Icon, centre: Vec2, size: f32, colour: Colour) {
        let size = size.round();
        self.sprite(Sprite::Icon { size: size as u16, icon }, centre - size / 2.0, colour);
    }

    /// A sprite at its own size.
    pub(crate) fn sprite(&mut self, sprite: Sprite, at: Vec2, tint: Colour) {
        let SpritePlace { source, offset } = self.atlas.place_of(sprite);
        let area = Rect::at((at + offset).round(), source.size());
        self.quads.push(Quad { area, source, tints: [tint; 2] });
    }

    pub(crate) fn stretch(&mut self, sprite: Sprite, area: Rect, tint: Colour) {
        // From the centres of its outer pixels, or its edges would blend with the clear border.
        let source = self.atlas.place_of(sprite).source.inset(0.5, 0.5);
        self.quads.push(Quad { area, source, tints: [tint; 2] });
    }

    /// At any fraction of a pixel, since its edges blend with the clear border.
    pub(crate) fn disc(&mut self, centre: Vec2, size: f32, tint: Colour) {
        let radius = (size / 2.0).round().max(1.0);
        let sprite = Sprite::Ring { radius: radius as u16, line: radius as u16 };
        let source = self.atlas.place_of(sprite).source.inset(-0.5, -0.5);
        let size = Vec2::splat(size * (radius + 0.5) / radius);
        let area = Rect::around(centre, size);
        self.quads.push(Quad { area, source, tints: [tint; 2] });
    }

    pub(crate) fn gradient(&mut self, area: Rect, top: Colour, bottom: Colour) {
        let source =
            self.atlas.place_of(Sprite::Ring { radius: 4, line: 4 }).source.middle(Vec2::ZERO);
        self.quads.push(Quad { area: area.snapped(), source, tints: [top, bottom] });
    }

    pub(crate) fn fill(&mut self, area: Rect, colour: Colour) {
        self.gradient(area, colour, colour);
    }

    pub(crate) fn rounded(&mut self, area: Rect, radius: f32, colour: Colour) {
        if radius == 0.0 {
            self.fill(area, colour);
        } else {
            self.outline(area, radius, f32::MAX, colour);
        }
    }

    pub(crate) fn outline(&mut self, area: Rect, radius: f32, line: f32, colour: Colour) {
        let area = area.snapped();
        if radius == 0.0 {
            return self.frame(area, line.round().max(1.0), colour);
        }
        let radius = radius.min(area.size().min_element() / 2.0).floor().max(2.0);
        let line = line.round().clamp(1.0, radius);
        let ring = Sprite::Ring { radius: radius as u16, line: line as u16 };
        self.nine_slices(ring, area, radius, colour);
    }

    fn frame(&mut self, mut area: Rect, line: f32, colour: Colour) {
        for side in
            [area.cut_top(line), area.cut_bottom(line), area.cut_left(line), area.cut_right(line)]
        {
            self.fill(side, colour);
        }
    }

    /// A light or a shadow that fades to nothing at `reach` beyond the area.
    pub(crate) fn glow(&mut self, area: Rect, reach: f32, colour: Colour) {
        let area = area.inset(-reach, -reach).snapped();
        let corner = (reach * 1.5).min(area.size().min_element() / 2.0).floor();
        self.nine_slices(Sprite::Glow, area, corner, colour);
    }

    /// The radius that a box's corners get in this theme.
    pub(crate) fn corner_radius(&self, radius: f32) -> f32 {
        if self.colours.is_retro() { 0.0 } else { radius }
    }

    /// A rounded box with a hairline round it.
    pub(crate) fn card(&mut self, area: Rect, radius: f32, colour: Colour) {
        self.rounded(area, self.corner_radius(radius), colour);
        self.outline(area, self.corner_radius(radius), radius / 10.0, self.colours.edge);
    }

    /// Keeps a round sprite's quarters as corners, and stretches its centre lines between them.
    fn nine_slices(&mut self, sprite: Sprite, area: Rect, corner: f32, tint: Colour) {
        let source = self.atlas.place_of(sprite).source;
        let areas = ninths(area, corner);
        let sources = ninths(source, source.w / 2.0);
        for (area, source) in areas.into_iter().zip(sources) {
            self.quads.push(Quad { area, source, tints: [tint; 2] });
        }
    }
}

/// Four corners, four edges and the middle, row by row.
fn ninths(area: Rect, corner: f32) -> [Rect; 9] {
    let across = [area.x, area.x + corner, area.right() - corner, area.right()];
    let down = [area.y, area.y + corner, area.bottom() - corner, area.bottom()];
    std::array::from_fn(|index| {
        let (column, row) = (index % 3, index / 3);
        let width = across[column + 1] - across[column];
        Rect::new(across[column], down[row], width, down[row + 1] - down[row])
    })
}
