//! Shares the window out among the parts of a view.

use std::time::Duration;

use macroquad::color::WHITE;
use macroquad::math::{Rect, Vec2, vec2};
use tetris_app::{Action, Panel, Part, Square, View};

use crate::canvas::Canvas;
use crate::geometry::Cut;
use crate::panel::Sheet;
use crate::sprite::Sprite;
use crate::stage::Stage;
use crate::{bars, pad, title};

/// What the player used last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    /// The keyboard: there is no pad.
    #[default]
    Keys,
    /// A mouse: the pad shows.
    Mouse,
    /// A finger: the pad shows, and keys are not named.
    Finger,
}

/// What painting needs to know beside the view.
#[derive(Clone, Debug, Default)]
pub struct Scene {
    /// The window, in pixels.
    pub size: Vec2,
    /// Pixels to a point: 1 on a plain monitor, 2 or 3 on a phone.
    pub density: f32,
    /// The time since the window opened.
    pub time: Duration,
    /// What the player used last.
    pub device: Device,
    /// Where the mouse is, while it is in use.
    pub mouse: Option<Vec2>,
    /// The pad's buttons that are down.
    pub held: Vec<Action>,
}

impl Scene {
    /// The pixels in one unit of the design, which is drawn for a window 720 tall. It grows with
    /// the window, but stops shrinking where text would be hard to read and buttons to hit.
    pub(crate) fn unit(&self) -> f32 {
        (self.size / vec2(640.0, 720.0)).min_element().max(0.9 * self.density)
    }

    pub(crate) fn points_at(&self, area: Rect) -> bool {
        self.mouse.is_some_and(|mouse| area.contains(mouse))
    }
}

pub(crate) fn paint(canvas: &mut Canvas, view: &View, scene: &Scene) {
    let (window, unit) = (Rect::new(0.0, 0.0, scene.size.x, scene.size.y), scene.unit());
    canvas.stretch(Sprite::Ground, window, WHITE);
    if view.is_title {
        title::backdrop(canvas, view, scene);
    }
    let mut room = window.inset(8.0 * unit, 8.0 * unit);
    bars::heading(canvas, view, unit, &mut room);
    bars::hints(canvas, view, scene, &mut room);
    bars::timeline(canvas, view, unit, &mut room);
    pad::paint(canvas, view, scene, &mut room);
    match &view.panel {
        None => wells(canvas, view, unit, room),
        Some(panel) if view.is_title => title::paint(canvas, view, panel, scene, room),
        Some(panel) if view.wells.is_empty() => {
            Sheet::new(panel, 30.0, unit, room).paint(canvas, scene, room)
        }
        Some(panel) => panel_and_wells(canvas, view, panel, scene, room),
    }
}

/// Beside each other if the wells stay large enough, else one above the other, else overlapping.
fn panel_and_wells(canvas: &mut Canvas, view: &View, panel: &Panel, scene: &Scene, room: Rect) {
    let (unit, gap) = (scene.unit(), 16.0 * scene.unit());
    // A panel with nothing to choose is a note on the wells: it is smaller, and never hides them.
    let is_note = !panel.parts.iter().any(|part| matches!(part, Part::Menu(_)));
    let share = match (is_note, room.w > room.h) {
        (false, _) => vec2(1.0, 1.0),
        (true, true) => vec2(0.5, 1.0),
        (true, false) => vec2(1.0, 0.38),
    };
    let sheet = Sheet::new(panel, 19.0, unit, room.middle(room.size() * share));
    let alone = Stage::new(&view.wells, unit, room.size());
    let beside = Stage::new(&view.wells, unit, room.size() - vec2(sheet.size.x + gap, 0.0));
    let above = Stage::new(&view.wells, unit, room.size() - vec2(0.0, sheet.size.y + gap / 2.0));
    // Moving the wells aside only to show that they are hidden would make every pause a jolt.
    let mut squares = view.wells.iter().flat_map(|well| well.rows.iter().flatten());
    let has_squares = squares.any(|&square| square != Square::Empty);
    let least = if is_note { 0.0 } else { alone.cell / 2.0 };
    let mut rest = room;
    if has_squares && beside.cell >= above.cell.max(least) {
        rest = room.middle(vec2(beside.size.x + gap + sheet.size.x, room.h));
        beside.paint(canvas, view, rest.cut_left(beside.size.x));
        rest.cut_left(gap);
    } else if has_squares && above.cell >= least {
        above.paint(canvas, view, rest.cut_top(room.h - sheet.size.y - gap / 2.0));
    } else {
        let first = canvas.quads.len();
        alone.paint(canvas, view, room);
        canvas.quads[first..]
            .iter_mut()
            .flat_map(|quad| &mut quad.tints)
            .for_each(|tint| tint.a *= 0.3);
    }
    sheet.paint(canvas, scene, rest);
}

fn wells(canvas: &mut Canvas, view: &View, unit: f32, room: Rect) {
    if !view.wells.is_empty() {
        Stage::new(&view.wells, unit, room.size()).paint(canvas, view, room);
    }
}
