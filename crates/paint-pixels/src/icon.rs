//! Line drawings for the pad and the menus' arrows.

use tetris_app::Action;
use tetris_core::Steer;

use crate::bitmap::Bitmap;
use crate::geometry::{Vec2, vec2};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Icon {
    Left,
    Right,
    Down,
    Drop,
    Clockwise,
    Anticlockwise,
    Pause,
    Play,
}

impl Icon {
    pub(crate) fn of(action: Action) -> Option<Self> {
        Some(match action {
            Action::Steer(Steer::Left) => Self::Left,
            Action::Steer(Steer::Right) => Self::Right,
            Action::Steer(Steer::SoftDrop) => Self::Down,
            Action::Steer(Steer::HardDrop) => Self::Drop,
            Action::Steer(Steer::Clockwise) => Self::Clockwise,
            Action::Steer(Steer::Anticlockwise) => Self::Anticlockwise,
            Action::Pause => Self::Pause,
            _ => return None,
        })
    }

    pub(crate) fn bitmap(self, size: u16) -> Bitmap {
        let strokes = self.strokes();
        Bitmap::mask(size, |pixel| {
            let point = pixel / f32::from(size) * 2.0;
            strokes.iter().flat_map(|line| line.array_windows()).any(|&[from, to]| {
                let along = (point - from).dot(to - from) / from.distance_squared(to);
                point.distance(from.lerp(to, along.clamp(0.0, 1.0))) < 0.13
            })
        })
    }

    /// Lines through points from -1 to 1, with y down.
    fn strokes(self) -> Vec<Vec<Vec2>> {
        let line = |points: &[(f32, f32)]| points.iter().map(|&point| point.into()).collect();
        let mirror = |line: Vec<Vec2>| line.iter().map(|point| vec2(-point.x, point.y)).collect();
        let arc = (0..=12).map(|step| Vec2::from_angle(0.5 + step as f32 * 0.43) * 0.72);
        match self {
            Self::Right => vec![line(&[(-0.28, -0.62), (0.34, 0.0), (-0.28, 0.62)])],
            Self::Down => vec![line(&[(-0.62, -0.28), (0.0, 0.34), (0.62, -0.28)])],
            Self::Drop => vec![
                line(&[(0.0, -0.8), (0.0, 0.3)]),
                line(&[(-0.5, -0.15), (0.0, 0.35), (0.5, -0.15)]),
                line(&[(-0.7, 0.8), (0.7, 0.8)]),
            ],
            Self::Clockwise => {
                vec![arc.collect(), line(&[(0.74, -0.8), (0.74, -0.26), (0.2, -0.26)])]
            }
            Self::Play => {
                let triangle = |size: f32| {
                    [(-0.5, -0.7), (0.7, 0.0), (-0.5, 0.7), (-0.5, -0.7)]
                        .map(|(x, y)| (x * size, y * size))
                };
                [1.0, 0.6, 0.25].map(|size| line(&triangle(size))).into()
            }
            Self::Pause => {
                vec![line(&[(-0.3, -0.6), (-0.3, 0.6)]), line(&[(0.3, -0.6), (0.3, 0.6)])]
            }
            Self::Left => Self::Right.strokes().into_iter().map(mirror).collect(),
            Self::Anticlockwise => Self::Clockwise.strokes().into_iter().map(mirror).collect(),
        }
    }
}
