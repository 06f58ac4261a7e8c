//! What is behind everything. Each level has its own lights and its own skyline.

use tetris_app::View;

use crate::animation::random;
use crate::canvas::Canvas;
use crate::colours::{WHITE, mix, rgb};
use crate::geometry::Rect;
use crate::sprite::Sprite;

pub(crate) fn paint(canvas: &mut Canvas, view: &View) {
    let colours = canvas.colours;
    let ground = Sprite::Ground {
        colour: rgb(colours.ground),
        left_light: rgb(colours.left_light),
        right_light: rgb(colours.right_light),
    };
    canvas.stretch(ground, canvas.window.area(), WHITE);
    if !view.wells.is_empty() {
        skyline(canvas);
    }
    if colours.is_retro() {
        scan_lines(canvas);
    }
}

/// Towers of faint squares, which rise towards the window's sides and leave its middle free.
fn skyline(canvas: &mut Canvas) {
    let window = canvas.window;
    let [left, right] = canvas.colours.tints;
    let seed = u32::from_le_bytes(left.bytes()) ^ u32::from_be_bytes(right.bytes());
    let cell = (44.0 * window.unit()).round();
    let towers = (window.width / cell).ceil();
    let start = (window.width - towers * cell) / 2.0;
    for tower in 0..towers as u32 {
        let across = (tower as f32 + 0.5) / towers;
        let tallest = (2.0 * across - 1.0).powi(2) * window.height / cell;
        let height = (tallest * (0.3 + 0.6 * random(seed.wrapping_add(tower)))).round();
        for storey in 1..=height as u32 {
            let x = start + tower as f32 * cell;
            let square = Rect::new(x, window.height - storey as f32 * cell, cell, cell);
            let alpha = 0.03 + 0.05 * (storey as f32 / height).powi(2);
            let colour = mix(left, right, across).with_alpha(alpha);
            canvas.fill(square.inset(cell * 0.04, cell * 0.04), colour);
        }
    }
}

fn scan_lines(canvas: &mut Canvas) {
    let window = canvas.window;
    let line = (1.5 * window.unit()).round().max(1.0);
    let colour = canvas.colours.well.with_alpha(0.55);
    for index in 0..(window.height / line / 2.0) as u32 {
        canvas.fill(Rect::new(0.0, index as f32 * 2.0 * line, window.width, line), colour);
    }
}
