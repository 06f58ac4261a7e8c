//! The first screen: the name in blocks, and pieces falling behind it.

use macroquad::math::{Rect, vec2};
use tetris_app::{Panel, View};
use tetris_core::{Block, Piece, Rules, Turn};

use crate::canvas::Canvas;
use crate::effects::scatter;
use crate::geometry::Cut;
use crate::panel::Sheet;
use crate::screen::Scene;
use crate::sprite::Sprite;
use crate::style::{DISTANT_BLOCK, solid};
use crate::well::mark;

/// Each letter names the piece whose colour the square takes.
const LOGO: [&str; 5] = [
    "III JJJ TTT ZZZ  LLL OOO",
    " I  J    T  Z  Z  L  O  ",
    " I  JJ   T  ZZZ   L  OOO",
    " I  J    T  Z Z   L    O",
    " I  JJJ  T  Z  Z LLL OOO",
];

/// The pieces move a square at a time, as in the game, which also suits an idle frame rate.
pub(crate) fn backdrop(canvas: &mut Canvas, view: &View, scene: &Scene) {
    let Ok(rules) = Rules::named("modern") else { return };
    let seconds = if view.reduced_motion { 0.0 } else { scene.time.as_secs_f32() };
    let cell = (30.0 * scene.unit()).round();
    let (lanes, rows) = ((scene.size.x / cell / 4.0).ceil(), scene.size.y / cell + 6.0);
    let left = (scene.size.x - lanes * 4.0 * cell) / 2.0;
    for (lane, half) in (0..lanes as u32).flat_map(|lane| [(lane, 0), (lane, 1)]) {
        let steps =
            seconds * (1.0 + 1.5 * scatter(lane)) + rows * (scatter(lane + 99) + half as f32 / 2.0);
        let chance = scatter((steps / rows) as u32 * 997 + lane * 2 + half);
        let piece = Piece::ALL[(chance * 7.0) as usize];
        let turns = (chance * 64.0 + steps % rows / 9.0) as u32 % 4;
        let falling =
            (0..turns).fold(rules.start_place(piece), |piece, _| piece.rotated(Turn::Clockwise));
        let (corner_x, corner_y) = falling.corner();
        for (x, y) in falling.cells() {
            let place = vec2(
                (lane as i32 * 4 + x - corner_x) as f32,
                (steps % rows).floor() - (y - corner_y) as f32 - 3.0,
            );
            let alpha = 0.26 * (1.0 - place.y / (rows - 6.0)).clamp(0.0, 1.0);
            canvas.block(place * cell + vec2(left, 0.0), cell, DISTANT_BLOCK, None, alpha);
        }
    }
}

/// The logo goes above the menu, or beside it in a low window.
pub(crate) fn paint(
    canvas: &mut Canvas,
    view: &View,
    panel: &Panel,
    scene: &Scene,
    mut room: Rect,
) {
    let (unit, mut menu) = (scene.unit(), panel.clone());
    menu.title.clear();
    let is_low = room.h < 480.0 * unit && room.w > room.h;
    let area = if is_low {
        room.cut_left(room.w / 2.0)
    } else {
        room.cut_top((room.h * 0.27).min(room.w * 0.4))
    };
    let sheet = Sheet::new(&menu, 22.0, unit, room.inset(0.0, 6.0 * unit));
    let spare = if is_low { 0.0 } else { room.h - sheet.size.y };

    let squares = vec2(LOGO[0].len() as f32, LOGO.len() as f32);
    let cell = (area.size() / (squares + vec2(2.0, 3.0))).min_element().floor().max(2.0);
    let logo = area.middle(squares * cell).offset(vec2(0.0, spare * 0.35));
    let letters = LOGO
        .iter()
        .zip(0..)
        .flat_map(|(row, y)| row.chars().zip(0..).map(move |(letter, x)| (letter, x, y)));
    let blocks = letters.filter_map(|(letter, x, y)| {
        let corner = logo.point().round() + vec2(x as f32, y as f32) * cell;
        Some((Block::Piece(Piece::from_letter(letter)?), corner))
    });
    for (block, corner) in blocks.clone() {
        let halo = Rect::new(corner.x, corner.y, cell, cell).inset(-2.0 * cell, -2.0 * cell);
        canvas.stretch(Sprite::Glow, halo, solid(view.theme.block(block)).with_alpha(0.09));
    }
    for (block, corner) in blocks {
        canvas.block(corner, cell, view.theme.block(block), mark(view.theme, block), 1.0);
    }
    sheet.paint(canvas, scene, room.offset(vec2(0.0, -spare * 0.1)));
}
