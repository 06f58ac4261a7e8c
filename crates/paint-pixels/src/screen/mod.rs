//! Shares the window out among the parts of a view.

mod menus;
mod play;

use tetris_app::{ScreenKind, View};

use crate::atlas::Atlas;
use crate::bars::notice::Notice;
use crate::bars::{buttons, hints, timeline};
use crate::canvas::Canvas;
use crate::geometry::{Rect, Vec2};
use crate::scroll::Scroll;
use crate::text::Pen;
use crate::window::{Device, WindowState};
use crate::{backdrop, pad, panel, stage, title};

/// In units.
const MARGIN: f32 = 8.0;
const HEADING: f32 = 28.0;
/// The columns that hold a finger's buttons in a low window: for Back, and for a replay's controls.
const BACK_COLUMN: f32 = 84.0;
const REPLAY_COLUMN: f32 = 284.0;

impl Canvas {
    /// Replaces the frame.
    pub fn paint(&mut self, view: &View, window: WindowState) {
        if self.screen_id != view.screen_id || self.window.size() != window.size() {
            self.scroll = Scroll::default();
        }
        self.screen_id = view.screen_id;
        self.window = window;
        self.colours = view.palette.into();
        paint_frame(self, view, window);
        // Resizing leaves sprites of every size behind. When they fill the texture, start afresh.
        if self.atlas.is_full {
            self.atlas = Atlas::default();
            paint_frame(self, view, window);
        }
    }
}

fn paint_frame(canvas: &mut Canvas, view: &View, window: WindowState) {
    canvas.quads.clear();
    canvas.hits.clear();
    canvas.text_box = None;
    backdrop::paint(canvas, view, window);
    if view.screen == ScreenKind::Title {
        title::backdrop(canvas, view, window);
    }

    let margin = (MARGIN * window.unit()).round();
    let mut room = window.area().inset(margin, margin);
    let controls_column = controls(canvas, view, window, &mut room);
    let is_menu = view.screen == ScreenKind::Menu && view.pad.is_empty();
    match &view.panel {
        Some(panel) if is_menu || panel.parts.iter().any(panel::has_choices) => {
            if !window.is_low() {
                top_bar(canvas, view, None, window, &mut room);
            }
            menus::paint(canvas, view, panel, window, room);
        }
        _ => {
            top_bar(canvas, view, view.notice.as_deref(), window, &mut room);
            pad::paint(canvas, view, window, &mut room);
            play::paint(canvas, view, window, room, controls_column);
        }
    }
    stage::over_the_window(canvas, view);
}

/// The key hints and the timeline. They go along the bottom, but in a low window a finger's go in
/// a column, to leave the height to the rest. Returns what is free of a replay's column.
fn controls(
    canvas: &mut Canvas,
    view: &View,
    window: WindowState,
    room: &mut Rect,
) -> Option<Rect> {
    if window.device != Device::Finger {
        hints::paint(canvas, view, window, room);
    } else if !window.is_low() {
        buttons::paint(canvas, view, window, room);
    } else if view.screen == ScreenKind::Replay {
        let mut column = room.cut_right(REPLAY_COLUMN * window.unit());
        buttons::paint(canvas, view, window, &mut column);
        timeline::paint(canvas, view, window, &mut column);
        room.cut_right(MARGIN * window.unit());
        return Some(column);
    } else if buttons::count(view) > 0 {
        buttons::paint(canvas, view, window, &mut room.cut_left(BACK_COLUMN * window.unit()));
    }
    timeline::paint(canvas, view, window, room);
    None
}

/// Pause, and the heading. A notice takes the heading's place, so that a short one moves nothing.
fn top_bar(
    canvas: &mut Canvas,
    view: &View,
    notice: Option<&str>,
    window: WindowState,
    room: &mut Rect,
) {
    let unit = window.unit();
    let pause = pad::pause(canvas, view, window, *room);
    let mut least_height = if view.heading.is_empty() { 0.0 } else { HEADING * unit };
    // In a wide window the wells are far from the corner.
    if window.is_upright() {
        least_height = least_height.max(pause.y);
    }
    if let Some(text) = notice {
        let width = room.w - pause.x;
        let notice = Notice::new(text, width, unit);
        let strip = room.cut_top(notice.height.max(least_height));
        notice.paint(canvas, Rect { w: width, ..strip });
    } else {
        let strip = room.cut_top(least_height);
        let area = strip.middle(strip.size() - Vec2::X * 2.0 * pause.x);
        let pen = Pen::new(12.0 * unit).capitals().centred();
        canvas.write(&view.heading, area, pen, canvas.colours.quiet);
    }
}
