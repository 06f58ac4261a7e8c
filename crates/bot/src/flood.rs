//! Where one piece can get to, worked out for all of its places at once.
//!
//! The piece is a constant and the loops over orientations and kicks are written out, so every
//! shift is by a distance that the compiler knows.

use tetris_core::Piece;

use crate::plane::Plane;
use crate::shape::{SHAPES, Shape};

/// A loop that is always unrolled.
macro_rules! each {
    ($index:ident in [$($value:literal),*] $body:block) => {
        $({ let $index: usize = $value; $body })*
    };
}

/// Where a flood begins.
#[derive(Clone, Copy)]
pub(crate) enum Source<P> {
    /// Everywhere above a stack no taller than [`Plane::SKY`].
    Sky,
    /// One place. A `heavy` piece is at the bottom after every key.
    Place { facing: usize, place: P, heavy: bool },
}

/// The places of a T that a turn leads to, by orientation.
pub(crate) struct Turned<P> {
    pub(crate) by_any_kick: [P; 4],
    pub(crate) by_last_kick: [P; 4],
}

/// The resting places that a piece can reach, by orientation. Of those that look alike, the
/// first gets them all. `turned` is filled in if it is given, which rules out stopping early.
#[inline(always)]
pub(crate) fn flood<P: Plane>(
    piece: Piece,
    filled: P,
    source: Source<P>,
    turned: Option<&mut Turned<P>>,
) -> [P; 4] {
    match piece {
        Piece::I => Flood::<P, { Piece::I as usize }>::run(filled, source, None),
        Piece::O => Flood::<P, { Piece::O as usize }>::run(filled, source, None),
        Piece::T => Flood::<P, { Piece::T as usize }>::run(filled, source, turned),
        Piece::S => Flood::<P, { Piece::S as usize }>::run(filled, source, None),
        Piece::Z => Flood::<P, { Piece::Z as usize }>::run(filled, source, None),
        Piece::J => Flood::<P, { Piece::J as usize }>::run(filled, source, None),
        Piece::L => Flood::<P, { Piece::L as usize }>::run(filled, source, None),
    }
}

struct Flood<P, const PIECE: usize> {
    fits: [P; 4],
    resting: [P; 4],
    reached: [P; 4],
    heavy: bool,
}

impl<P: Plane, const PIECE: usize> Flood<P, PIECE> {
    const SHAPES: &'static [Shape; 4] = &SHAPES[PIECE];

    fn run(filled: P, source: Source<P>, mut turned: Option<&mut Turned<P>>) -> [P; 4] {
        let mut flood = Self::new(filled);
        let may_stop = turned.is_none();
        match source {
            Source::Sky => {
                flood.drop_from_the_sky();
                if may_stop && flood.is_complete() {
                    return flood.found();
                }
                flood.slide_from_the_sky();
            }
            Source::Place { facing, place, heavy } => {
                flood.heavy = heavy;
                flood.add(facing, place);
            }
        }
        let mut tried = [P::EMPTY; 4];
        while !(may_stop && flood.is_complete()) && tried != flood.reached {
            each!(from in [0, 1, 2, 3] {
                let fresh = flood.reached[from] - tried[from];
                if fresh != P::EMPTY {
                    tried[from] = flood.reached[from];
                    each!(way in [0, 1] { flood.turn(from, way, fresh, turned.as_deref_mut()) });
                }
            });
        }
        flood.found()
    }

    #[inline(always)]
    fn new(filled: P) -> Self {
        let (mut fits, mut resting) = ([P::EMPTY; 4], [P::EMPTY; 4]);
        each!(facing in [0, 1, 2, 3] {
            let shape = &Self::SHAPES[Self::SHAPES[facing].twin];
            fits[facing] = P::inside(shape.size, 0);
            each!(square in [0, 1, 2, 3] {
                let (dx, dy) = shape.cells[square];
                fits[facing] = fits[facing] - filled.shifted((-dx, -dy));
            });
            resting[facing] = fits[facing] - fits[facing].shifted((0, 1));
        });
        Self { fits, resting, reached: [P::EMPTY; 4], heavy: false }
    }

    #[inline(always)]
    fn drop_from_the_sky(&mut self) {
        each!(facing in [0, 1, 2, 3] {
            let sky = P::inside(Self::SHAPES[facing].size, P::SKY);
            self.reached[facing] = sky.fallen(self.fits[facing]);
        });
    }

    #[inline(always)]
    fn slide_from_the_sky(&mut self) {
        each!(facing in [0, 1, 2, 3] {
            match Self::SHAPES[facing].twin {
                twin if twin == facing => self.add(facing, self.beside(facing)),
                twin => self.reached[facing] = self.reached[twin],
            }
        });
    }

    /// The places one column from those reached.
    #[inline(always)]
    fn beside(&self, facing: usize) -> P {
        let reached = self.reached[facing];
        (reached.shifted((-1, 0)) | reached.shifted((1, 0))) & self.fits[facing]
    }

    /// Adds places, and all that shifts and falls lead to from them.
    #[inline(always)]
    fn add(&mut self, facing: usize, mut places: P) {
        while places - self.reached[facing] != P::EMPTY {
            places = places.fallen(self.fits[facing]);
            if self.heavy {
                places = places & self.resting[facing];
                if places - self.reached[facing] == P::EMPTY {
                    return;
                }
            }
            self.reached[facing] = self.reached[facing] | places;
            places = self.beside(facing);
        }
    }

    /// Turns many places at once. Each kick takes those that it fits, and leaves the rest.
    #[inline(always)]
    fn turn(&mut self, from: usize, way: usize, mut left: P, turned: Option<&mut Turned<P>>) {
        let to = (from + [1, 3][way]) % 4;
        let (mut arrived, mut latest) = (P::EMPTY, P::EMPTY);
        each!(kick in [0, 1, 2, 3, 4] {
            let (dx, dy) = Self::SHAPES[from].kicks[way][kick];
            left = left - latest;
            latest = left & self.fits[to].shifted((-dx, -dy));
            arrived = arrived | latest.shifted((dx, dy));
        });
        if let Some(turned) = turned {
            let last = latest.shifted(Self::SHAPES[from].kicks[way][4]);
            turned.by_any_kick[to] = turned.by_any_kick[to] | arrived;
            turned.by_last_kick[to] = turned.by_last_kick[to] | last;
        }
        self.add(to, arrived);
    }

    #[inline(always)]
    fn found(&self) -> [P; 4] {
        let mut found = [P::EMPTY; 4];
        each!(facing in [0, 1, 2, 3] {
            let twin = Self::SHAPES[facing].twin;
            found[twin] = found[twin] | self.reached[facing] & self.resting[twin];
        });
        found
    }

    /// Whether every resting place has been reached.
    #[inline(always)]
    fn is_complete(&self) -> bool {
        let (found, mut missing) = (self.found(), P::EMPTY);
        each!(facing in [0, 1, 2, 3] {
            if Self::SHAPES[facing].twin == facing {
                missing = missing | (self.resting[facing] - found[facing]);
            }
        });
        missing == P::EMPTY
    }
}
