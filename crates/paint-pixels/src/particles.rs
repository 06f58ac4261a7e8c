//! Sparks and confetti. Where each one is follows from its number and its age alone.

use std::f32::consts::TAU;

use tetris_app::Square;
use tetris_core::Piece;

use crate::animation::{ease_out, late_fade, randoms};
use crate::canvas::Canvas;
use crate::colours::Colour;
use crate::geometry::{Rect, Vec2, vec2};
use crate::sprite::Sprite;

impl Canvas {
    /// One of the pieces' colours.
    pub(crate) fn random_piece_colour(&self, chance: f32) -> Colour {
        let piece = Piece::ALL[(chance * 7.0) as usize % Piece::ALL.len()];
        self.colours.square(Square::Falling(piece))
    }

    pub(crate) fn spot(&mut self, centre: Vec2, size: f32, colour: Colour) {
        self.stretch(Sprite::Glow, Rect::around(centre, Vec2::splat(size)), colour);
    }

    /// A star with four points.
    pub(crate) fn spark(&mut self, centre: Vec2, size: f32, colour: Colour) {
        self.stretch(Sprite::Star, Rect::around(centre, Vec2::splat(size)), colour);
    }

    /// A square chip that seems to tumble as `turns` grows.
    pub(crate) fn chip(&mut self, centre: Vec2, size: f32, turns: f32, colour: Colour) {
        let seen = vec2(1.0, 0.3 + 0.7 * (turns * TAU).cos().abs());
        self.fill(Rect::around(centre, seen * size), colour);
    }

    /// A ball of sparks that spreads to `reach`, and sinks.
    pub(crate) fn firework(&mut self, centre: Vec2, reach: f32, life: f32, colour: Colour) {
        const SPARKS: u32 = 36;
        for number in 0..SPARKS {
            let [speed, size] = randoms(number);
            let way = Vec2::from_angle(number as f32 / SPARKS as f32 * TAU);
            let flight = way * (0.45 + 0.55 * speed) * ease_out(life) + Vec2::Y * 0.3 * life * life;
            // Small at first, or they would start as one bright blot.
            let grown = (life * 4.0).min(1.0 - life / 2.0);
            let size = reach * (0.12 + 0.14 * size) * grown;
            self.spark(centre + flight * reach, size, colour.with_alpha(late_fade(life)));
        }
    }

    /// Shot from both bottom corners of the window, to flutter down.
    pub(crate) fn confetti(&mut self, count: u32, life: f32) {
        let window = self.window.size();
        let unit = self.window.unit();
        for number in 0..count {
            let [across, up, size, colour, turn] = randoms(number);
            let flight = ease_out((life * 1.8).min(1.0));
            let sway = (life * 9.0 + turn * TAU).sin() * 0.015 * life;
            let inward = (0.02 + 0.55 * across) * flight + sway;
            let x = if number % 2 == 0 { inward } else { 1.0 - inward };
            let y = 1.0 - (0.3 + 0.8 * up) * flight + (0.3 + 0.3 * size) * life * life;
            let size = (6.0 + 7.0 * size) * unit * (0.3 + 0.7 * flight);
            let colour = self.random_piece_colour(colour).with_alpha(late_fade(life));
            self.chip(vec2(x, y) * window, size, turn + life * 2.0, colour);
        }
    }
}
