//! A real text box over the painted one, since only that gets a phone's keyboard and its Paste.
//! The other half is in `web/text.js`.

use tetris_app::{Field, Input, View};
use tetris_paint_pixels::Canvas;

use super::text_of;

#[expect(unsafe_code, reason = "it calls the browser")]
#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// In the page's own pixels.
    safe fn tetris_place_text_box(x: f32, y: f32, width: f32, height: f32);
    safe fn tetris_fill_text_box(text: *const u8, length: usize, label: *const u8, size: usize);
    safe fn tetris_hide_text_box();
    /// The answer is its whole text, if that has changed.
    safe fn tetris_take_text() -> i32;
    /// Since the last call: 1 for Enter, 2 for Esc, else 0.
    safe fn tetris_take_text_key() -> i32;
}

#[derive(Default)]
pub(super) struct TextBox {
    field: Option<Field>,
}

impl TextBox {
    pub(super) fn follow(&mut self, view: &View, canvas: &Canvas) {
        self.field = view.field().cloned();
        let (Some(Field { text, .. }), Some(panel), Some(area)) =
            (&self.field, &view.panel, canvas.text_box())
        else {
            return tetris_hide_text_box();
        };
        let density = canvas.window().density;
        let [x, y, width, height] = [area.x, area.y, area.w, area.h].map(|it| it / density);
        tetris_place_text_box(x, y, width, height);
        tetris_fill_text_box(text.as_ptr(), text.len(), panel.title.as_ptr(), panel.title.len());
    }

    pub(super) fn take_inputs(&mut self) -> Vec<Input> {
        let Some(field) = &self.field else { return Vec::new() };
        let mut inputs = Vec::new();
        if let Some(text) = text_of(tetris_take_text()) {
            inputs.push(Input::ClearField);
            inputs.extend(text.chars().map(Input::Type));
        }
        match tetris_take_text_key() {
            1 => inputs.push(Input::Click(field.done)),
            2 => inputs.push(Input::Click(field.cancel)),
            _ => {}
        }
        inputs
    }
}
