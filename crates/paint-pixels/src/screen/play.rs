//! A game or a replay: the wells, and perhaps a note on them, which never hides them.

use tetris_app::{Action, Panel, View};

use crate::canvas::{Canvas, Hit};
use crate::geometry::{Rect, vec2};
use crate::panel::Card;
use crate::stage::Stage;
use crate::window::{Device, WindowState};

/// In units.
const NOTE_WIDTH: f32 = 300.0;
const GAP: f32 = 8.0;

/// `column` is room for the note outside `room`, if there is any.
pub(super) fn paint(
    canvas: &mut Canvas,
    view: &View,
    window: WindowState,
    mut room: Rect,
    column: Option<Rect>,
) {
    if let Some(panel) = &view.panel {
        match column {
            Some(column) => note(panel, window, column.w).paint(canvas, window, column),
            None if window.is_upright() => note_below(canvas, panel, window, &mut room),
            None => note_beside(canvas, view, panel, window, &mut room),
        }
    }
    let Some(stage) = Stage::new(&view.wells, window, room.size()) else { return };
    stage.paint(canvas, view, room);
    let takes_steers = view.pad.iter().any(|button| matches!(button.action, Action::Steer(_)));
    if takes_steers && window.device == Device::Finger {
        canvas.hits.push((room, Hit::Wells { cell: stage.cell() }));
    }
}

fn note<'a>(panel: &'a Panel, window: WindowState, width: f32) -> Card<'a> {
    Card::note(&panel.title, &panel.parts, window, width)
}

fn note_below(canvas: &mut Canvas, panel: &Panel, window: WindowState, room: &mut Rect) {
    let note = note(panel, window, room.w.min(1.5 * NOTE_WIDTH * window.unit()));
    note.paint(canvas, window, room.cut_bottom(note.size.y.min(room.h * 0.4)));
    room.cut_bottom(GAP * window.unit());
}

fn note_beside(
    canvas: &mut Canvas,
    view: &View,
    panel: &Panel,
    window: WindowState,
    room: &mut Rect,
) {
    let note = note(panel, window, (room.w * 0.45).min(NOTE_WIDTH * window.unit()));
    let beside = note.size.x + GAP * window.unit();
    if let Some(stage) = Stage::new(&view.wells, window, room.size() - vec2(beside, 0.0)) {
        // With a pixel to spare, so that rounding cannot shrink the squares.
        *room = room.middle(vec2((stage.size.x + beside + 1.0).min(room.w), room.h));
    }
    let area = room.cut_right(note.size.x);
    note.paint(canvas, window, area.middle(note.size.min(area.size())));
    room.cut_right(GAP * window.unit());
}
