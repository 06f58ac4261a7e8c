//! The heading, key hints, notices, and the plea for a larger terminal.

use ratatui_core::layout::{Rect, Size};
use ratatui_core::style::Modifier;
use ratatui_core::text::{Line, Span};
use tetris_app::{KeyHint, Tone, View};

use super::canvas::Canvas;
use super::layout::{Layout, centred};
use super::look::Look;
use super::text;

const BETWEEN_HINTS: &str = "  ";

/// With a replay's time at the right, or under it if there is no room.
pub(super) fn heading(view: &View, look: Look, width: u16) -> Vec<Line<'_>> {
    let time = view.timeline.as_ref().map_or("", |timeline| &timeline.text);
    let slack = width.saturating_sub(text::width(&view.heading) + text::width(time));
    if slack > 0 {
        return vec![Line::from(vec![
            Span::styled(&view.heading, look.text(Tone::Quiet)),
            Span::raw(" ".repeat(slack.into())),
            Span::styled(time, look.text(Tone::Plain)),
        ])];
    }
    let wrapped = |words, tone| {
        text::wrap(words, width).into_iter().map(move |line| Line::styled(line, look.text(tone)))
    };
    wrapped(&view.heading, Tone::Quiet).chain(wrapped(time, Tone::Plain)).collect()
}

/// The notice if there is one, else the key hints with as many on each line as fit.
pub(super) fn lines<'a>(
    view: &'a View,
    more_keys: &'a [KeyHint],
    look: Look,
    width: u16,
) -> Vec<Line<'a>> {
    if let Some(notice) = &view.notice {
        let style = look.bold(look.tone(Tone::Good));
        return text::wrap(notice, width).into_iter().map(|it| Line::styled(it, style)).collect();
    }
    let mut lines = flow(own_keys(view, look, width), width);
    lines.extend(flow(more_keys.iter().flat_map(|hint| hint_lines(hint, look, width)), width));
    lines
}

fn first_keys(view: &View) -> &[KeyHint] {
    view.wells.first().map_or(&[], |well| &well.first_keys)
}

/// A newcomer's keys lead, and stand out.
fn own_keys(view: &View, look: Look, width: u16) -> Vec<Line<'_>> {
    let first = first_keys(view);
    let mut lines = Vec::new();
    for hint in first {
        let bar = look.bar(look.accent());
        let keys = Span::styled(format!(" {} ", hint.keys), bar);
        let label = Span::styled(format!("{} ", hint.label), bar.remove_modifier(Modifier::BOLD));
        if keys.width() + label.width() <= width.into() {
            lines.push(Line::from(vec![keys, label]));
        } else {
            lines.extend([keys, label].map(Line::from));
        }
    }
    for hint in view.hints.iter().filter(|hint| !first.contains(hint)) {
        lines.extend(hint_lines(hint, look, width));
    }
    lines
}

fn flow<'a>(hints: impl IntoIterator<Item = Line<'a>>, width: u16) -> Vec<Line<'a>> {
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

/// One line, or two if it is too long.
fn hint_lines(hint: &KeyHint, look: Look, width: u16) -> Vec<Line<'_>> {
    let keys = Span::styled(&hint.keys, look.text(Tone::Plain));
    let label = Span::styled(hint.label, look.text(Tone::Quiet));
    if keys.width() + 1 + label.width() <= width.into() {
        vec![Line::from(vec![keys, Span::raw(" "), label])]
    } else {
        vec![Line::from(keys), Line::from(label)]
    }
}

pub(super) fn draw(canvas: &mut Canvas, view: &View, more_keys: &[KeyHint], layout: &Layout) {
    let look = canvas.look;
    let area = layout.messages;
    let mut lines = lines(view, more_keys, look, area.width);
    if layout.lists_messages {
        let mut list = own_keys(view, look, area.width);
        list.extend(more_keys.iter().flat_map(|hint| hint_lines(hint, look, area.width)));
        // A blank row under each first key, if there is room.
        let first = first_keys(view).len();
        if list.len() + first <= area.height.into() {
            for after in (1..=first).rev() {
                list.insert(after, Line::default());
            }
        }
        if view.notice.is_none() && list.len() <= area.height.into() {
            lines = list;
        }
    } else {
        lines = lines.into_iter().map(Line::centered).collect();
    }
    canvas.fill(area, look.ground());
    canvas.lines(area, &lines);
}

pub(super) fn draw_too_small(canvas: &mut Canvas, screen: Rect, needed: Size) {
    let message =
        format!("Terminal too small\nNeeds {needed}, has {}\nCtrl+C quits", screen.as_size());
    let style = canvas.look.text(Tone::Plain);
    let lines = text::wrap(&message, screen.width);
    let lines: Vec<_> = lines.into_iter().map(|it| Line::styled(it, style).centered()).collect();
    canvas.lines(centred(screen, Size::new(screen.width, lines.len() as u16)), &lines);
}
