//! One frame: what to draw, and what can be clicked.

use macroquad::color::{Color, WHITE};
use macroquad::math::{Rect, Vec2};
use macroquad::models::Vertex;
use tetris_app::{Action, Target, View};

use crate::atlas::{ATLAS_SIZE, Atlas, Patch};
use crate::geometry::Cut;
use crate::screen::{self, Scene};
use crate::sprite::Sprite;

/// A part of the texture, tinted and drawn over the quads before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quad {
    /// Where on screen, in pixels.
    pub area: Rect,
    /// Where in the texture, in pixels.
    pub source: Rect,
    /// The tint at the top and at the bottom.
    pub tints: [Color; 2],
}

impl Quad {
    /// Top left, top right, bottom left and bottom right, in points of `density` pixels.
    pub fn corners(&self, density: f32) -> [Vertex; 4] {
        let (Self { area, source, tints }, size) = (self, f32::from(ATLAS_SIZE));
        [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)].map(|(across, down)| {
            let (x, y) = (area.x + area.w * across, area.y + area.h * down);
            let (u, v) = (source.x + source.w * across, source.y + source.h * down);
            Vertex::new(x / density, y / density, 0.0, u / size, v / size, tints[down as usize])
        })
    }
}

/// What lies under a pointer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hit {
    /// A row, which the pointer selects by moving onto it.
    Row(Target),
    /// An arrow or a key hint.
    Button(Target),
    /// A button of the pad.
    Pad(Action),
    /// A replay's timeline.
    Timeline,
}

/// The last frame painted, and the sprites made so far.
#[derive(Default)]
pub struct Canvas {
    /// From the back to the front.
    pub quads: Vec<Quad>,
    /// From the back to the front.
    pub hits: Vec<(Rect, Hit)>,
    atlas: Atlas,
}

impl Canvas {
    /// Replaces the frame.
    pub fn paint(&mut self, view: &View, scene: &Scene) {
        // Resizing leaves sprites of every size behind. When they fill the texture, start afresh.
        for _ in 0..2 {
            if self.atlas.is_full {
                self.atlas = Atlas::default();
            }
            self.quads.clear();
            self.hits.clear();
            screen::paint(self, view, scene);
            if !self.atlas.is_full {
                break;
            }
        }
    }

    /// What the texture has gained since the last call.
    pub fn take_patches(&mut self) -> Vec<Patch> {
        std::mem::take(&mut self.atlas.patches)
    }

    /// The foremost thing at a point.
    pub fn hit(&self, point: Vec2) -> Option<(Rect, Hit)> {
        self.hits.iter().rfind(|(area, _)| area.contains(point)).copied()
    }

    /// A sprite at its own size.
    pub(crate) fn stamp(&mut self, sprite: Sprite, at: Vec2, tint: Color) {
        let (source, offset) = self.atlas.place(sprite);
        let corner = (at + offset).round();
        self.quads.push(Quad {
            area: Rect { x: corner.x, y: corner.y, ..source },
            source,
            tints: [tint; 2],
        });
    }

    pub(crate) fn stretch(&mut self, sprite: Sprite, area: Rect, tint: Color) {
        // From the centres of its outer pixels, or its edges would blend with the clear border.
        let source = self.atlas.place(sprite).0.inset(0.5, 0.5);
        self.quads.push(Quad { area, source, tints: [tint; 2] });
    }

    pub(crate) fn gradient(&mut self, area: Rect, top: Color, bottom: Color) {
        let source = self.atlas.place(Sprite::Ring { radius: 4, line: 4 }).0.middle(Vec2::ZERO);
        self.quads.push(Quad { area: area.snapped(), source, tints: [top, bottom] });
    }

    pub(crate) fn fill(&mut self, area: Rect, colour: Color) {
        self.gradient(area, colour, colour);
    }

    pub(crate) fn rounded(&mut self, area: Rect, radius: f32, colour: Color) {
        self.outline(area, radius, f32::MAX, colour);
    }

    pub(crate) fn outline(&mut self, area: Rect, radius: f32, line: f32, colour: Color) {
        let area = area.snapped();
        let radius = radius.min(area.size().min_element() / 2.0).floor().max(2.0);
        let line = line.round().clamp(1.0, radius);
        self.nine_slices(
            Sprite::Ring { radius: radius as u16, line: line as u16 },
            area,
            radius,
            colour,
        );
    }

    /// A light or a shadow that fades to nothing at `reach` beyond the area.
    pub(crate) fn glow(&mut self, area: Rect, reach: f32, colour: Color) {
        let area = area.inset(-reach, -reach).snapped();
        let corner = (reach * 1.5).min(area.size().min_element() / 2.0).floor();
        self.nine_slices(Sprite::Glow, area, corner, colour);
    }

    /// A rounded box with a hairline round it.
    pub(crate) fn card(&mut self, area: Rect, radius: f32, colour: Color) {
        self.rounded(area, radius, colour);
        self.outline(area, radius, radius / 10.0, WHITE.with_alpha(0.08));
    }

    /// Keeps a round sprite's quarters as corners, and stretches its centre lines between them.
    fn nine_slices(&mut self, sprite: Sprite, area: Rect, corner: f32, tint: Color) {
        let source = self.atlas.place(sprite).0;
        let slices = |start: f32, length: f32, corner: f32| {
            [
                (start, corner),
                (start + corner, length - corner * 2.0),
                (start + length - corner, corner),
            ]
        };
        let columns = slices(area.x, area.w, corner).into_iter().zip(slices(
            source.x,
            source.w,
            source.w / 2.0,
        ));
        for ((x, w), (u, across)) in columns {
            let rows = slices(area.y, area.h, corner).into_iter().zip(slices(
                source.y,
                source.h,
                source.h / 2.0,
            ));
            self.quads.extend(rows.map(|((y, h), (v, down))| Quad {
                area: Rect::new(x, y, w, h),
                source: Rect::new(u, v, across, down),
                tints: [tint; 2],
            }));
        }
    }
}
