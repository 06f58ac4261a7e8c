//! The keys, along the bottom. All that can be clicked show, on as many lines as they need, and
//! the others as far as there is space. A mouse makes buttons of the first kind, and moves none.

use tetris_app::{KeyHint, View};

use crate::canvas::{Canvas, Hit};
use crate::geometry::{Rect, vec2};
use crate::text::TextStyle;
use crate::window::Device;

/// A hint, measured.
struct Item<'a> {
    hint: &'a KeyHint,
    keys: String,
    key_width: f32,
    width: f32,
}

impl<'a> Item<'a> {
    fn new(hint: &'a KeyHint, unit: f32) -> Self {
        let keys = as_printed(&hint.keys);
        // Where there is no keyboard, no key is named.
        let key_width =
            if keys.is_empty() { 0.0 } else { key_style(unit).width(&keys) + 13.0 * unit };
        // Short words are all as wide, so that no button moves when "pause" becomes "play".
        let least = if hint.target.is_some() { 38.0 * unit } else { 0.0 };
        let width = key_width + label_style(unit).width(hint.label).max(least) + 22.0 * unit;
        Self { hint, keys, key_width, width }
    }

    fn paint(&self, canvas: &mut Canvas, area: Rect) {
        let colours = canvas.colours;
        let unit = canvas.window.unit();
        let face = self.hint.target.map(|target| canvas.add_button(area, Hit::Button(target)));
        // For a player on the keyboard it can still be clicked, but does not look like a button.
        let face = face.filter(|_| canvas.window.device == Device::Mouse);
        if let Some(colour) = face {
            canvas.card(area.inset(2.0 * unit, 3.0 * unit), 9.0 * unit, colour);
        }
        let mut words = area.inset(8.0 * unit, 0.0);
        let key = words.cut_left(self.key_width).middle(vec2(self.key_width, 21.0 * unit));
        canvas.card(key, 5.0 * unit, if face.is_some() { colours.card } else { colours.button });
        canvas.write(&self.keys, key, key_style(unit), colours.text);
        words.cut_left(5.0 * unit);
        let text_colour = if face.is_some() { colours.text } else { colours.quiet };
        canvas.write(self.hint.label, words, label_style(unit), text_colour);
    }
}

fn key_style(unit: f32) -> TextStyle {
    TextStyle::new(11.5 * unit).centred()
}

fn label_style(unit: f32) -> TextStyle {
    TextStyle::new(13.0 * unit)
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

pub(crate) fn paint(canvas: &mut Canvas, view: &View, space: &mut Rect) {
    let items: Vec<_> =
        view.hints.iter().map(|hint| Item::new(hint, canvas.window.unit())).collect();
    let lines = lines(&items, space.w);
    let height = canvas.window.target(38.0);
    let mut strip = space.cut_bottom(height * lines.len() as f32);
    for line in lines {
        let mut rest = strip.cut_top(height).middle(vec2(total_width(&line), height));
        for item in line {
            item.paint(canvas, rest.cut_left(item.width));
        }
    }
}
