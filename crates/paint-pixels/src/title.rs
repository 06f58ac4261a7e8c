//! The first screen's pictures: the name in blocks, and pieces falling behind it.

use tetris_app::Square;
use tetris_core::{Piece, Rules, Turn};

use crate::animation::random;
use crate::blocks::BlockStyle;
use crate::canvas::Canvas;
use crate::colours::{mix, rgb, solid};
use crate::geometry::{Rect, Vec2, vec2};
use crate::sprite::Sprite;

/// Each letter names the piece whose colour the square takes.
const LOGO: [&str; 5] = [
    "III JJJ TTT ZZZ  LLL OOO",
    " I  J    T  Z  Z  L  O  ",
    " I  JJ   T  ZZZ   L  OOO",
    " I  J    T  Z Z   L    O",
    " I  JJJ  T  Z  Z LLL OOO",
];

/// In squares: the width of the lane that a piece falls in.
const LANE: f32 = 4.0;

/// Two pieces fall in each lane. They move a square at a time, as in the game, which also suits an
/// idle frame rate.
pub(crate) fn backdrop(canvas: &mut Canvas) {
    let window = canvas.window;
    let seconds = if canvas.reduced_motion { 0.0 } else { window.time.as_secs_f32() };
    let cell = (30.0 * window.unit()).round();
    let lanes = (window.width / cell / LANE).ceil();
    let left = (window.width - lanes * LANE * cell) / 2.0;
    let rows = window.height / cell;
    // A piece starts above the window and ends below it.
    let journey = rows + 6.0;
    let colour = rgb(mix(canvas.colours.wall, canvas.colours.accent, 0.2));
    for number in 0..lanes as u32 * 2 {
        let lane = number / 2;
        let speed = 1.0 + 1.5 * random(lane);
        let head_start = random(lane + 99) + (number % 2) as f32 / 2.0;
        let steps = seconds * speed + journey * head_start;
        let chance = random((steps / journey) as u32 * 997 + number);
        let mut piece = Rules::MODERN.start_place(Piece::ALL[(chance * 7.0) as usize]);
        for _ in 0..(chance * 64.0 + steps % journey / 9.0) as u32 % 4 {
            piece = piece.rotated(Turn::Clockwise);
        }
        let origin = vec2(lane as f32 * LANE, (steps % journey).floor() - 3.0);
        let (corner_x, corner_y) = piece.corner();
        for (x, y) in piece.cells() {
            let place = origin + vec2((x - corner_x) as f32, (corner_y - y) as f32);
            let alpha = 0.26 * (1.0 - place.y / rows).clamp(0.0, 1.0);
            canvas.block(
                place * cell + vec2(left, 0.0),
                cell,
                BlockStyle { colour, mark: None, alpha },
            );
        }
    }
}

pub(crate) fn logo(canvas: &mut Canvas, area: Rect) {
    let squares = vec2(LOGO[0].len() as f32, LOGO.len() as f32);
    let cell = (area.size() / (squares + vec2(2.0, 3.0))).min_element().floor().max(2.0);
    let origin = area.middle(squares * cell).corner().round();
    let mut blocks = Vec::new();
    for (y, row) in LOGO.iter().enumerate() {
        for (x, letter) in row.chars().enumerate() {
            if let Some(piece) = Piece::from_letter(letter) {
                let corner = origin + vec2(x as f32, y as f32) * cell;
                blocks.push((corner, canvas.style_of(Square::Falling(piece))));
            }
        }
    }
    for &(corner, style) in &blocks {
        let halo = Rect::at(corner, Vec2::splat(cell)).inset(-2.0 * cell, -2.0 * cell);
        canvas.stretch(Sprite::Glow, halo, solid(style.colour).with_alpha(0.09));
    }
    for (corner, style) in blocks {
        canvas.block(corner, cell, style);
    }
}
