//! Text, measured in the terminal's columns.

use unicode_width::UnicodeWidthStr;

pub(super) fn width(text: &str) -> u16 {
    text.width().try_into().unwrap_or(u16::MAX)
}

pub(super) fn wrap(text: &str, columns: u16) -> Vec<&str> {
    tetris_app::wrap_by(text, columns.into(), |line| width(line).into())
}
