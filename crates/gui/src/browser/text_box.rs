//! A real text box over the painted one, since only that gets a phone's keyboard and its Paste.
//! The other half is `web/text.js`.

use tetris_app::{Field, Input, View};
use tetris_paint_pixels::Canvas;

use super::page::{call, run};

/// Puts the box over the view's field, or hides it if there is none.
pub(super) fn show(view: &View, canvas: &Canvas) {
    let (Some(field), Some(panel), Some(area)) = (view.field(), &view.panel, canvas.text_box())
    else {
        return run("hideTextBox", ());
    };
    let to_page_pixels = |length: f32| (length / canvas.window().density).round() as i32;
    run("placeTextBox", [area.x, area.y, area.w, area.h].map(to_page_pixels));
    run("fillTextBox", [field.text.as_str(), panel.title.as_str()]);
}

pub(super) fn take_inputs(field: &Field) -> Vec<Input> {
    let mut inputs = Vec::new();
    if let Some(text) = call::<Option<String>>("takeChangedText", ()) {
        inputs.push(Input::ClearField);
        inputs.extend(text.chars().map(Input::Type));
    }
    match call::<Option<String>>("takeTextKey", ()).as_deref() {
        Some("Enter") => inputs.push(Input::Click(field.done)),
        Some("Escape") => inputs.push(Input::Click(field.cancel)),
        _ => {}
    }
    inputs
}
