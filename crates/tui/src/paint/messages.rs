//! Key hints, notices, and the plea for a larger terminal.

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use tetris_app::KeyHint;
use textwrap::core::display_width;

use super::Canvas;
use super::layout::centred;
use super::look::{GOOD, GROUND, QUIET, TEXT};

impl Canvas<'_> {
    /// Fills each row in turn with as many as fit.
    pub(super) fn hints(&mut self, rows: &[Rect], hints: &[KeyHint]) {
        if !rows.iter().any(|&row| self.covers(row)) {
            return;
        }
        let mut hints = hints.iter().peekable();
        for &row in rows {
            let mut line = Line::default().centered();
            let width = |hint: &KeyHint| display_width(&hint.keys) + 1 + hint.label.len();
            while let Some(hint) = hints.next_if(|it| line.width() + width(it) <= row.width.into())
            {
                line.push_span(Span::styled(format!("{} ", hint.keys), self.look.pen(TEXT)));
                line.extend([Span::styled(hint.label, self.look.pen(QUIET)), Span::raw("  ")]);
            }
            line.spans.pop();
            self.line(row, row.y, line);
        }
    }

    /// From the last row upwards.
    pub(super) fn notice(&mut self, stage: Rect, notice: &str) {
        let lines = textwrap::wrap(notice, usize::from(stage.width));
        for (row, text) in stage.rows().rev().zip(lines.iter().rev()) {
            self.fill(row, GROUND);
            self.line(row, row.y, Line::styled(text.as_ref(), self.look.bold(GOOD)).centered());
        }
    }

    pub(super) fn too_small(&mut self, area: Rect, needed: Size) {
        let [need, have] =
            [needed, area.as_size()].map(|size| format!("{}x{}", size.width, size.height));
        let message = format!("Terminal too small\nNeeds {need}, has {have}\nCtrl+C quits");
        let lines = textwrap::wrap(&message, usize::from(area.width));
        let middle = centred(area, Size::new(area.width, lines.len() as u16));
        for (row, text) in middle.rows().zip(lines) {
            self.line(row, row.y, Line::styled(text, self.look.pen(TEXT)).centered());
        }
    }
}
