//! The keys, along the bottom. All that can be clicked show, on as many lines as they need, and
//! the others as far as there is room. A mouse makes buttons of the first kind, and moves none.

use tetris_app::{KeyHint, View};

use crate::canvas::{Canvas, Hit};
use crate::geometry::{Rect, vec2};
use crate::text::Pen;
use crate::window::{Device, WindowState};

/// A hint, measured.
struct Item<'a> {
    hint: &'a KeyHint,
    keys: String,
    is_button: bool,
    key_width: f32,
    width: f32,
}

impl<'a> Item<'a> {
    fn new(hint: &'a KeyHint, window: WindowState) -> Self {
        let unit = window.unit();
        let keys = as_printed(&hint.keys);
        let key_width = key_pen(unit).width(&keys) + 13.0 * unit;
        // Short words are all as wide, so that no button moves when "pause" becomes "play".
        let least = if hint.target.is_some() { 38.0 * unit } else { 0.0 };
        let width = key_width + label_pen(unit).width(hint.label).max(least) + 22.0 * unit;
        let is_button = hint.target.is_some() && window.device == Device::Mouse;
        Self { hint, keys, is_button, key_width, width }
    }

    fn paint(&self, canvas: &mut Canvas, window: WindowState, area: Rect) {
        let colours = canvas.colours;
        let unit = window.unit();
        if let Some(target) = self.hint.target {
            canvas.hits.push((area, Hit::Button(target)));
        }
        if self.is_button {
            let colour = if canvas.points_at(area) { colours.lit_button } else { colours.button };
            canvas.card(area.inset(2.0 * unit, 3.0 * unit), 9.0 * unit, colour);
        }
        let mut words = area.inset(8.0 * unit, 0.0);
        let key = words.cut_left(self.key_width).middle(vec2(self.key_width, 21.0 * unit));
        canvas.card(key, 5.0 * unit, if self.is_button { colours.card } else { colours.button });
        canvas.write(&self.keys, key, key_pen(unit), colours.ink);
        words.cut_left(5.0 * unit);
        let ink = if self.is_button { colours.ink } else { colours.quiet };
        canvas.write(self.hint.label, words, label_pen(unit), ink);
    }
}

fn key_pen(unit: f32) -> Pen {
    Pen::new(11.5 * unit).centred()
}

fn label_pen(unit: f32) -> Pen {
    Pen::new(13.0 * unit)
}

/// With the arrow keys as arrows.
pub(crate) fn as_printed(keys: &str) -> String {
    keys.split(' ').map(key_as_printed).collect::<Vec<_>>().join(" ")
}

fn key_as_printed(key: &str) -> &str {
    match key {
        "Left/Right" => "← →",
        "Up/Down" => "↑ ↓",
        "Left" => "←",
        "Right" => "→",
        "Up" => "↑",
        "Down" => "↓",
        other => other,
    }
}

fn total_width(items: &[&Item]) -> f32 {
    items.iter().map(|item| item.width).sum()
}

/// There is always one line, even if it is empty, or the wells would jump.
fn wrap<'a>(items: impl Iterator<Item = &'a Item<'a>>, width: f32) -> Vec<Vec<&'a Item<'a>>> {
    let mut lines = Vec::new();
    let mut line = Vec::new();
    for item in items {
        if !line.is_empty() && total_width(&line) + item.width > width {
            lines.push(std::mem::take(&mut line));
        }
        line.push(item);
    }
    lines.push(line);
    lines
}

/// Leaves out the last hints that cannot be clicked, until the rest of those add no line.
fn lines<'a>(items: &'a [Item], width: f32) -> Vec<Vec<&'a Item<'a>>> {
    let can_be_clicked = |item: &&Item| item.hint.target.is_some();
    let with_the_first = |count: usize| {
        let (first, rest) = items.split_at(count);
        wrap(first.iter().chain(rest.iter().filter(can_be_clicked)), width)
    };
    let fewest = with_the_first(0);
    let mut tries = (1..=items.len()).rev().map(with_the_first);
    tries.find(|lines| lines.len() == fewest.len()).unwrap_or(fewest)
}

pub(crate) fn paint(canvas: &mut Canvas, view: &View, window: WindowState, room: &mut Rect) {
    let items: Vec<_> = view.hints.iter().map(|hint| Item::new(hint, window)).collect();
    let lines = lines(&items, room.w);
    let height = window.target(38.0);
    let mut strip = room.cut_bottom(height * lines.len() as f32);
    for line in lines {
        let mut rest = strip.cut_top(height).middle(vec2(total_width(&line), height));
        for item in line {
            item.paint(canvas, window, rest.cut_left(item.width));
        }
    }
}
