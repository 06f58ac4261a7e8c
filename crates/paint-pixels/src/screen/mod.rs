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
use crate::text::TextStyle;
use crate::window::{Device, WindowState};
use crate::{backdrop, game, pad, panel, title};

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
        self.reduced_motion = view.reduced_motion;
        self.window = window;
        self.colours = view.palette.into();
        paint_frame(self, view);
        // Resizing leaves sprites of every size behind. When they fill the texture, start afresh.
        if self.atlas.is_full {
            self.atlas = Atlas::default();
            paint_frame(self, view);
        }
    }
}

fn paint_frame(canvas: &mut Canvas, view: &View) {
    let window = canvas.window;
    canvas.quads.clear();
    canvas.hits.clear();
    canvas.text_box = None;
    backdrop::paint(canvas, view);
    if view.screen == ScreenKind::Title {
        title::backdrop(canvas);
    }

    let margin = (MARGIN * window.unit()).round();
    let mut space = window.area().inset(margin, margin);
    let controls_column = controls(canvas, view, &mut space);
    let is_menu = view.screen == ScreenKind::Menu && view.pad.is_empty();
    match &view.panel {
        Some(panel) if is_menu || panel.parts.iter().any(panel::has_choices) => {
            if !window.is_low() {
                top_bar(canvas, view, None, &mut space);
            }
            menus::paint(canvas, view, panel, space);
        }
        _ => {
            top_bar(canvas, view, view.notice.as_deref(), &mut space);
            pad::paint(canvas, view, &mut space);
            play::paint(canvas, view, space, controls_column);
        }
    }
    game::over_the_window(canvas, view);
}

/// The key hints and the timeline. They go along the bottom, but in a low window a finger's go in
/// a column, to leave the height to the rest. Returns what is free of a replay's column.
fn controls(canvas: &mut Canvas, view: &View, space: &mut Rect) -> Option<Rect> {
    let window = canvas.window;
    if window.device != Device::Finger {
        hints::paint(canvas, view, space);
    } else if !window.is_low() {
        buttons::paint(canvas, view, space);
    } else if matches!(view.screen, ScreenKind::Replay | ScreenKind::Study) {
        let mut column = space.cut_right(REPLAY_COLUMN * window.unit());
        buttons::paint(canvas, view, &mut column);
        timeline::paint(canvas, view, &mut column);
        space.cut_right(MARGIN * window.unit());
        return Some(column);
    } else if view.hints.iter().any(|hint| hint.target.is_some()) {
        buttons::paint(canvas, view, &mut space.cut_left(BACK_COLUMN * window.unit()));
    }
    timeline::paint(canvas, view, space);
    None
}

/// Pause, and the heading. A notice takes the heading's place, so that a short one moves nothing.
fn top_bar(canvas: &mut Canvas, view: &View, notice: Option<&str>, space: &mut Rect) {
    let unit = canvas.window.unit();
    let pause = pad::pause(canvas, view, *space);
    let mut least_height = if view.heading.is_empty() { 0.0 } else { HEADING * unit };
    // In a wide window the wells are far from the corner.
    if canvas.window.is_upright() {
        least_height = least_height.max(pause.y);
    }
    if let Some(text) = notice {
        let width = space.w - pause.x;
        let notice = Notice::new(text, width, unit);
        let strip = space.cut_top(notice.height.max(least_height));
        notice.paint(canvas, Rect { w: width, ..strip });
    } else {
        let strip = space.cut_top(least_height);
        let area = strip.middle(strip.size() - Vec2::X * 2.0 * pause.x);
        let style = TextStyle::new(12.0 * unit).capitals().centred();
        canvas.write(&view.heading, area, style, canvas.colours.quiet);
    }
}
