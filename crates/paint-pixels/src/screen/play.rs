//! A game or a replay: the wells, and perhaps a note on them, which never hides them.

use tetris_app::{Action, Panel, View};

use crate::canvas::{Canvas, Hit};
use crate::game::GameLayout;
use crate::geometry::{Rect, vec2};
use crate::panel::Card;
use crate::window::Device;

/// In units.
const NOTE_WIDTH: f32 = 300.0;
const GAP: f32 = 8.0;

/// `column` is space for the note outside `space`, if there is any.
pub(super) fn paint(canvas: &mut Canvas, view: &View, mut space: Rect, column: Option<Rect>) {
    let window = canvas.window;
    if let Some(panel) = &view.panel {
        match column {
            Some(column) => Card::note(panel, window, column.w).paint(canvas, column),
            None if window.is_upright() => note_below(canvas, panel, &mut space),
            None => note_beside(canvas, view, panel, &mut space),
        }
    }
    let Some(layout) = GameLayout::new(view, window, space.size()) else { return };
    layout.paint(canvas, space);
    let takes_steers = view.pad.iter().any(|button| matches!(button.action, Action::Steer(_)));
    if takes_steers && window.device == Device::Finger {
        canvas.hits.push((space, Hit::Wells { cell: layout.cell() }));
    }
}

fn note_below(canvas: &mut Canvas, panel: &Panel, space: &mut Rect) {
    let window = canvas.window;
    let note = Card::note(panel, window, space.w.min(1.5 * NOTE_WIDTH * window.unit()));
    note.paint(canvas, space.cut_bottom(note.size.y.min(space.h * 0.4)));
    space.cut_bottom(GAP * window.unit());
}

fn note_beside(canvas: &mut Canvas, view: &View, panel: &Panel, space: &mut Rect) {
    let window = canvas.window;
    let note = Card::note(panel, window, (space.w * 0.45).min(NOTE_WIDTH * window.unit()));
    let beside = note.size.x + GAP * window.unit();
    if let Some(layout) = GameLayout::new(view, window, space.size() - vec2(beside, 0.0)) {
        // With a pixel to spare, so that rounding cannot shrink the squares.
        *space = space.middle(vec2((layout.size.x + beside + 1.0).min(space.w), space.h));
    }
    let area = space.cut_right(note.size.x);
    note.paint(canvas, area.middle(note.size.min(area.size())));
    space.cut_right(GAP * window.unit());
}
