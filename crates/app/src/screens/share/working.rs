//! What an import or an export shows while it goes on. Its one row stops it.

use crate::controls::Intent;
use crate::screens::hints;
use crate::screens::menu::{BACK, Cursor, Menu};
use crate::screens::services::Services;
use crate::view::{Tone, View};

pub(super) fn view(title: &str, percent: usize, services: &Services) -> View {
    let mut menu = Menu::<()>::new(title);
    menu.text(format!("{percent}% done"), Tone::Plain);
    menu.button("Stop", |_, _| ());
    menu.set_hints([hints::escape("stop", services)]);
    View { is_live: true, ..menu.view(Cursor::default(), services) }
}

/// Not by Enter, which may only be the second of two that were meant to start it.
pub(super) fn is_stopped_by(intent: Intent) -> bool {
    matches!(intent, Intent::Click(_)) || BACK.contains(&intent)
}
