//! The heading, key hints, notices, and the request for a larger terminal.

use ratatui_core::layout::{Rect, Size};
use ratatui_core::style::Modifier;
use ratatui_core::text::{Line, Span};
use tetris_app::{KeyHint, Tone, View};

use super::canvas::Canvas;
use super::layout::{Layout, centred};
use super::look::Look;
use super::text;

const BETWEEN_HINTS: &str = "  ";

/// A view's text outside its wells and its dialog.
pub(super) struct Messages<'a> {
    pub(super) view: &'a View,
    /// Shown after the view's own hints.
    pub(super) more_keys: &'a [KeyHint],
    pub(super) look: Look,
}

impl<'a> Messages<'a> {
    /// With a replay's time at the right, or under it if there is no room.
    pub(super) fn heading(&self, width: u16) -> Vec<Line<'a>> {
        let heading = &self.view.heading;
        let time = self.view.timeline.as_ref().map_or("", |timeline| &timeline.text);
        let [quiet, plain] = [Tone::Quiet, Tone::Plain].map(|tone| self.look.text(tone));
        let slack = width.saturating_sub(text::width(heading) + text::width(time));
        if slack == 0 {
            return [text::wrap(heading, width, quiet), text::wrap(time, width, plain)].concat();
        }
        let gap = Span::raw(" ".repeat(slack.into()));
        vec![Span::styled(heading, quiet) + gap + Span::styled(time, plain)]
    }

    /// As much of it as fits. One that is cut short does not end with a comma.
    pub(super) fn draw_heading(&self, canvas: &mut Canvas, area: Rect) {
        let mut lines = self.heading(area.width);
        lines.truncate(area.height.into());
        if let Some(end) = lines.last_mut().and_then(|line| line.spans.last_mut()) {
            end.content = end.content.trim_end_matches(',').to_owned().into();
        }
        canvas.lines(area, &lines);
    }

    /// The notice if there is one, else the key hints with as many on each line as fit.
    fn lines(&self, width: u16) -> Vec<Line<'a>> {
        match &self.view.notice {
            Some(notice) => text::wrap(notice, width, self.look.bold(self.look.tone(Tone::Good))),
            None => {
                [flow(self.own_keys(width), width), flow(self.more_keys(width), width)].concat()
            }
        }
    }

    /// How many rows the notice or the key hints take at a width.
    pub(super) fn rows(&self, width: u16) -> u16 {
        self.lines(width).len() as u16
    }

    pub(super) fn first_keys(&self) -> &'a [KeyHint] {
        self.view.my_well().map_or(&[], |well| &well.first_keys)
    }

    /// A newcomer's keys lead, and stand out.
    fn own_keys(&self, width: u16) -> Vec<Line<'a>> {
        let bar = self.look.bar(self.look.accent());
        let mut lines = Vec::new();
        for hint in self.first_keys() {
            let keys = Span::styled(format!(" {} ", hint.keys), bar);
            let label =
                Span::styled(format!("{} ", hint.label), bar.remove_modifier(Modifier::BOLD));
            lines.extend(side_by_side(keys, "", label, width));
        }
        let others = self.view.hints.iter().filter(|hint| !self.first_keys().contains(hint));
        lines.extend(others.flat_map(|hint| self.hint(hint, width)));
        lines
    }

    fn more_keys(&self, width: u16) -> Vec<Line<'a>> {
        self.more_keys.iter().flat_map(|hint| self.hint(hint, width)).collect()
    }

    fn hint(&self, hint: &'a KeyHint, width: u16) -> Vec<Line<'a>> {
        let keys = Span::styled(&hint.keys, self.look.text(Tone::Plain));
        side_by_side(keys, " ", Span::styled(hint.label, self.look.text(Tone::Quiet)), width)
    }

    /// One hint a line, unless they would not fit an area of this size.
    fn list(&self, size: Size) -> Option<Vec<Line<'a>>> {
        let mut list = [self.own_keys(size.width), self.more_keys(size.width)].concat();
        let spare_rows = usize::from(size.height).checked_sub(list.len())?;
        // A blank row under each first key, if there is room.
        if self.first_keys().len() <= spare_rows {
            for after in (1..=self.first_keys().len()).rev() {
                list.insert(after, Line::default());
            }
        }
        self.view.notice.is_none().then_some(list)
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, layout: &Layout) {
        let area = layout.messages;
        let lines = if layout.lists_messages {
            self.list(area.as_size()).unwrap_or_else(|| self.lines(area.width))
        } else {
            text::centred(self.lines(area.width))
        };
        canvas.fill(area, self.look.ground());
        canvas.lines(area, &lines);
    }
}

/// One line, or two if that would be too long.
fn side_by_side<'a>(keys: Span<'a>, gap: &'a str, label: Span<'a>, width: u16) -> Vec<Line<'a>> {
    if keys.width() + gap.len() + label.width() <= width.into() {
        vec![keys + Span::raw(gap) + label]
    } else {
        vec![Line::from(keys), Line::from(label)]
    }
}

/// Joins hints into lines, as many on each as fit.
fn flow(hints: Vec<Line>, width: u16) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for hint in hints {
        match lines.last_mut() {
            Some(line) if line.width() + BETWEEN_HINTS.len() + hint.width() <= width.into() => {
                line.push_span(BETWEEN_HINTS);
                line.extend(hint);
            }
            _ => lines.push(hint),
        }
    }
    lines
}

pub(super) fn draw_too_small(canvas: &mut Canvas, needed: Size) {
    let size = canvas.clip.as_size();
    let message = format!("Terminal too small\nNeeds {needed}, has {size}\nCtrl+C quits");
    let lines = text::centred(text::wrap(&message, size.width, canvas.look.text(Tone::Plain)));
    canvas.lines(centred(canvas.clip, Size::new(size.width, lines.len() as u16)), &lines);
}
