//! Words that come and go: the banner across a well, and the callouts that name a clear.

use tetris_app::{Caption, Well};

use super::grid::Grid;
use crate::animation::fade_out;
use crate::canvas::Canvas;
use crate::geometry::{Rect, vec2};
use crate::sprite::Sprite;
use crate::text::TextStyle;

/// In ems: a callout's line, and the gap after its last.
const LINE: f32 = 1.2;
const GAP: f32 = 0.3;

/// Falls from 1 to 0 while a caption slides into place.
fn arriving(canvas: &Canvas, caption: &Caption) -> f32 {
    if canvas.reduced_motion { 0.0 } else { fade_out(caption.age, 0.22) }
}

pub(super) fn banner(canvas: &mut Canvas, well: &Well, grid: Grid) {
    let Some(banner) = &well.banner else { return };
    let arriving = arriving(canvas, banner);
    let size = grid.inside.w * if banner.count.is_some() { 0.3 } else { 0.14 };
    let band = grid.below_the_entry().cut_top(size * 1.7);
    // No wider than its words, so that a countdown leaves the stack in sight.
    let style = TextStyle::new(size).capitals().centred();
    let plate = band.middle(vec2((style.width(&banner.text) + size).min(band.w), band.h));
    canvas.rounded(
        plate,
        canvas.corner_radius(grid.cell * 0.6),
        canvas.colours.well.with_alpha(0.6),
    );
    let area = band.inset(grid.cell / 2.0, 0.0).lowered(-arriving * size / 3.0);
    let colour = canvas.colours.tone(banner.tone).with_alpha(1.0 - arriving / 2.0);
    canvas.write(&banner.text, area, style, colour);
}

/// A callout, broken into lines.
struct Callout<'a> {
    caption: &'a Caption,
    size: f32,
    lines: Vec<&'a str>,
}

impl<'a> Callout<'a> {
    fn new(caption: &'a Caption, largest: f32, width: f32) -> Self {
        let words = caption.text.split_inclusive([' ', '-']);
        let widest_word =
            words.map(|word| TextStyle::new(1.0).capitals().width(word)).fold(0.0, f32::max);
        let size = largest.min(width / widest_word).floor();
        // A line may be a little too long: it is then set smaller, which beats another line.
        let lines = TextStyle::new(size).capitals().wrap(&caption.text, width * 1.2);
        Self { caption, size, lines }
    }

    fn height(&self) -> f32 {
        self.size * (self.lines.len() as f32 * LINE + GAP)
    }
}

/// The first is the headline, of the given size, and the others are smaller.
pub(super) fn callouts(canvas: &mut Canvas, well: &Well, mut space: Rect, size: f32) {
    let mut callouts = Vec::new();
    for caption in &well.callouts {
        let largest = if callouts.is_empty() { size } else { size * 0.6 };
        callouts.push(Callout::new(caption, largest, space.w));
    }
    let scale = (space.h / callouts.iter().map(Callout::height).sum::<f32>()).min(1.0);
    for Callout { caption, size, lines } in callouts {
        let arriving = arriving(canvas, caption);
        let colour = canvas.colours.tone(caption.tone);
        let size = size * scale;
        let halo = Rect { h: size * lines.len() as f32, ..space }.inset(-size, -size);
        canvas.stretch(Sprite::Glow, halo, colour.with_alpha(0.12));
        let style = TextStyle::new(size).capitals().centred();
        for line in lines {
            let area = space.cut_top(size * LINE).lowered(arriving * size / 2.0);
            canvas.write(line, area, style, colour.with_alpha(1.0 - arriving / 2.0));
        }
        space.cut_top(size * GAP);
    }
}
