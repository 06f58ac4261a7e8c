//! A whole screen, from the back to the front.

use ratatui_core::layout::{Rect, Size};
use tetris_app::Well;
use tetris_app::{KeyHint, ScreenKind, View};

use super::canvas::Canvas;
use super::dialog::Dialog;
use super::effects::{self, Overlay};
use super::layout::Layout;
use super::messages::{self, Messages};
use super::{pictures, sides, well};
use crate::layout;
use crate::small_wells::SmallWells;

/// The most that a well with small ones beside it gets, beyond what it needs.
const ROOM_FOR_KEYS: u16 = 34;

/// If the view does not fit, this names the size that it needs and gives `None`.
pub(super) fn draw(
    canvas: &mut Canvas,
    view: &View,
    small_wells: &[Well],
    overlays: &[Overlay],
    more_keys: &[KeyHint],
) -> Option<Layout> {
    let (screen, look) = (canvas.clip, canvas.look);
    canvas.fill(screen, look.ground());
    // A dialog needs their room.
    let has_small_wells = !small_wells.is_empty() && view.panel.is_none();
    let screen = if has_small_wells { draw_small_wells(canvas, view, small_wells) } else { screen };
    let messages = Messages { view, more_keys, look };
    let dialog = Dialog::new(view, look, screen.width);
    let layout = match Layout::new(screen, &messages, dialog.as_ref()) {
        Ok(layout) => layout,
        Err(needed) => {
            messages::draw_too_small(canvas, needed);
            return None;
        }
    };

    messages.draw_heading(canvas, layout.heading);
    for ((well, overlay), place) in view.wells.iter().zip(overlays).zip(&layout.wells) {
        well::draw_walls(canvas, well, place, view.timeline.as_ref());
        effects::draw_on_walls(canvas, overlay, well, place);
        well::draw_inside(canvas, well, overlay, place);
        sides::draw(canvas, well, place);
    }
    if let Some(dialog) = &dialog {
        draw_dialog(canvas, view, dialog, &layout);
    }
    messages.draw(canvas, &layout);
    Some(layout)
}

/// They take only what the player's own well leaves. Returns the rest of the screen.
fn draw_small_wells(canvas: &mut Canvas, view: &View, wells: &[Well]) -> Rect {
    let screen = canvas.clip;
    let own_width = layout::full_size_width(screen, canvas.look, &view.wells);
    let small =
        SmallWells::new(wells, Size::new(screen.width - own_width, screen.height), canvas.look);
    let own_width = (screen.width - small.size.width).min(own_width + ROOM_FOR_KEYS);
    let both = layout::centred(screen, Size::new(own_width + small.size.width, screen.height));
    let right = Rect { x: both.x + own_width, width: small.size.width, ..both };
    small.draw(canvas, layout::centred(right, small.size));
    Rect { width: own_width, ..both }
}

fn draw_dialog(canvas: &mut Canvas, view: &View, dialog: &Dialog, layout: &Layout) {
    // The logo stands for the title and the border, which saves the last row or two.
    let bare = Size { height: dialog.size().height - 1, ..dialog.size() };
    if view.screen == ScreenKind::Title
        && let Some(under_the_logo) = pictures::draw_title(canvas, layout.body, bare)
    {
        dialog.draw_rows(canvas, Rect { height: under_the_logo.height + 1, ..under_the_logo });
    } else {
        dialog.draw_border(canvas, layout.dialog);
        dialog.draw_rows(canvas, layout.dialog);
    }
}
