//! Key hints, notices, and the plea for a larger terminal.

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use tetris_app::KeyHint;

use super::Canvas;
use super::layout::centred;
use super::look::{GOOD, GROUND, QUIET, TEXT};

impl Canvas<'_> {
    /// As many as fit on the last row.
    pub(super) fn hints(&mut self, stage: Rect, hints: &[KeyHint]) {
        if !self.covers(Rect { y: stage.bottom() - 1, height: 1, ..stage }) {
            return;
        }
        let mut line = Line::default().centered();
        for hint in hints {
            let gap = if line.spans.is_empty() { "" } else { "  " };
            let keys = Span::styled(format!("{gap}{} ", hint.keys), self.look.pen(TEXT));
            if line.width() + keys.width() + hint.label.len() > stage.width.into() {
                break;
            }
            line.extend([keys, Span::styled(hint.label, self.look.pen(QUIET))]);
        }
        self.line(stage, stage.bottom() - 1, line);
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
