//! Text, measured in the terminal's columns.

use ratatui_core::style::Style;
use ratatui_core::text::Line;
use unicode_width::UnicodeWidthStr;

pub(super) fn width(text: &str) -> u16 {
    text.width().try_into().unwrap_or(u16::MAX)
}

pub(super) fn wrap(text: &str, columns: u16, style: Style) -> Vec<Line<'static>> {
    let lines = tetris_app::wrap_by(text, columns.into(), |line| width(line).into());
    lines.into_iter().map(|line| Line::styled(line.to_owned(), style)).collect()
}

pub(super) fn centred(lines: Vec<Line>) -> Vec<Line> {
    lines.into_iter().map(Line::centered).collect()
}
