//! A whole screen, from the back to the front.

use ratatui_core::layout::{Rect, Size};
use tetris_app::{KeyHint, ScreenKind, View};

use super::canvas::Canvas;
use super::dialog::Dialog;
use super::effects::{self, Overlay};
use super::layout::{Contents, Layout};
use super::{messages, pictures, sides, well};

/// If the view does not fit, this names the size that it needs and gives `None`.
pub(super) fn draw(
    canvas: &mut Canvas,
    screen: Rect,
    view: &View,
    overlays: &[Overlay],
    more_keys: &[KeyHint],
) -> Option<Layout> {
    let look = canvas.look;
    canvas.fill(screen, look.ground());
    let dialog = view
        .panel
        .as_ref()
        .map(|panel| Dialog::new(panel, look, dialog_widths(view), screen.width));
    let contents = Contents {
        view,
        dialog: dialog.as_ref().map(Dialog::size),
        tight_dialog_rows: dialog.as_ref().map_or(0, Dialog::tight_height),
        heading_rows: &|width| messages::heading(view, look, width).len() as u16,
        message_rows: &|width| messages::lines(view, more_keys, look, width).len() as u16,
    };
    let layout = match Layout::new(screen, look, &contents) {
        Ok(layout) => layout,
        Err(needed) => {
            messages::draw_too_small(canvas, screen, needed);
            return None;
        }
    };

    canvas.lines(layout.heading, &messages::heading(view, look, layout.heading.width));
    for ((well, overlay), place) in view.wells.iter().zip(overlays).zip(&layout.wells) {
        well::draw_walls(canvas, well, place, view.timeline.as_ref());
        effects::draw_on_walls(canvas, overlay, well, place);
        well::draw_inside(canvas, well, overlay, place);
        sides::draw(canvas, well, place);
    }
    if let Some(dialog) = &dialog {
        draw_dialog(canvas, view, dialog, &layout);
    }
    messages::draw(canvas, view, more_keys, &layout);
    Some(layout)
}

/// A dialog has one of a few widths, so that it keeps still while its values change.
fn dialog_widths(view: &View) -> [u16; 2] {
    match view.screen {
        ScreenKind::Title => [38, 72],
        _ if view.wells.is_empty() => [58, 72],
        // No wider than a well and its previews, so that it covers no figure.
        ScreenKind::Paused => [16, 25],
        _ => [16, 30],
    }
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
