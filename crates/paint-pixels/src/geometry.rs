//! Rectangles. Layout is done by cutting strips off them.

pub(crate) use glam::{Vec2, vec2};

/// A rectangle in pixels, with y down.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    /// The left edge.
    pub x: f32,
    /// The top edge.
    pub y: f32,
    /// The width.
    pub w: f32,
    /// The height.
    pub h: f32,
}

// These are public only for the tests of our own crates.
#[doc(hidden)]
impl Rect {
    pub fn new(x: f32, y: f32, w: f32, h: f32) -> Self {
        Self { x, y, w, h }
    }

    pub fn corner(self) -> Vec2 {
        vec2(self.x, self.y)
    }

    pub fn size(self) -> Vec2 {
        vec2(self.w, self.h)
    }

    pub fn centre(self) -> Vec2 {
        self.corner() + self.size() / 2.0
    }

    pub fn right(self) -> f32 {
        self.x + self.w
    }

    pub fn bottom(self) -> f32 {
        self.y + self.h
    }

    pub fn contains(self, point: Vec2) -> bool {
        (self.x..=self.right()).contains(&point.x) && (self.y..=self.bottom()).contains(&point.y)
    }

    /// The smallest rectangle that holds both.
    pub fn union(self, other: Self) -> Self {
        let corner = self.corner().min(other.corner());
        let end = vec2(self.right().max(other.right()), self.bottom().max(other.bottom()));
        Self::at(corner, end - corner)
    }
}

impl Rect {
    pub(crate) fn at(corner: Vec2, size: Vec2) -> Self {
        Self::new(corner.x, corner.y, size.x, size.y)
    }

    pub(crate) fn around(centre: Vec2, size: Vec2) -> Self {
        Self::at(centre - size / 2.0, size)
    }

    /// Another size about the same centre.
    pub(crate) fn middle(self, size: Vec2) -> Self {
        Self::around(self.centre(), size)
    }

    /// Smaller by so much on each side.
    pub(crate) fn inset(self, x: f32, y: f32) -> Self {
        self.middle(self.size() - vec2(x, y) * 2.0)
    }

    pub(crate) fn lowered(self, distance: f32) -> Self {
        Self { y: self.y + distance, ..self }
    }

    /// With every edge between two pixels, which keeps lines sharp.
    pub(crate) fn snapped(self) -> Self {
        let (x, y) = (self.x.round(), self.y.round());
        Self::new(x, y, self.right().round() - x, self.bottom().round() - y)
    }

    pub(crate) fn cut_top(&mut self, height: f32) -> Self {
        let strip = Self { h: height, ..*self };
        self.y += height;
        self.h -= height;
        strip
    }

    pub(crate) fn cut_bottom(&mut self, height: f32) -> Self {
        self.h -= height;
        Self { y: self.bottom(), h: height, ..*self }
    }

    pub(crate) fn cut_left(&mut self, width: f32) -> Self {
        let strip = Self { w: width, ..*self };
        self.x += width;
        self.w -= width;
        strip
    }

    pub(crate) fn cut_right(&mut self, width: f32) -> Self {
        self.w -= width;
        Self { x: self.right(), w: width, ..*self }
    }
}
