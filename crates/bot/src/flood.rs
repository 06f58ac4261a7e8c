//! Where one piece can get to, worked out for all of its places at once.
//!
//! Over a low stack, which is nearly always, each piece has its own copy of the code with the
//! loops over orientations and kicks written out. Every shift is then by a constant.

use tetris_core::{Falling, Piece};

use crate::cell_set::{CellSet, WholeSet};
use crate::shape::{SHAPES, Shape, WIDTH, place_of};

/// A loop that is written out, except for [`WholeSet`], where that would gain little and cost much.
macro_rules! each {
    ($index:ident in [$($value:literal),*] $body:block) => {
        if WORDS == WIDTH {
            for $index in [$($value),*] $body
        } else {
            $({ let $index: usize = $value; $body })*
        }
    };
}

/// A set of places for each orientation.
pub(crate) type Places<const WORDS: usize> = [CellSet<WORDS>; 4];

/// The places that a turn leads to.
pub(crate) struct Turned<const WORDS: usize> {
    pub(crate) by_any_kick: Places<WORDS>,
    pub(crate) by_last_kick: Places<WORDS>,
}

impl<const WORDS: usize> Turned<WORDS> {
    pub(crate) const NOWHERE: Self =
        Self { by_any_kick: [CellSet::EMPTY; 4], by_last_kick: [CellSet::EMPTY; 4] };
}

/// The resting places of a new piece over a stack no taller than [`CellSet::MOST_HEIGHT`]. Of orientations
/// that look alike, the first gets them all. For a T, `turned` is filled in if it is given.
#[inline(always)]
pub(crate) fn from_above<const WORDS: usize>(
    piece: Piece,
    filled: CellSet<WORDS>,
    turned: Option<&mut Turned<WORDS>>,
) -> Places<WORDS> {
    match piece {
        Piece::I => specialised::<WORDS, { Piece::I as usize }>(filled, None),
        Piece::O => specialised::<WORDS, { Piece::O as usize }>(filled, None),
        Piece::T => specialised::<WORDS, { Piece::T as usize }>(filled, turned),
        Piece::S => specialised::<WORDS, { Piece::S as usize }>(filled, None),
        Piece::Z => specialised::<WORDS, { Piece::Z as usize }>(filled, None),
        Piece::J => specialised::<WORDS, { Piece::J as usize }>(filled, None),
        Piece::L => specialised::<WORDS, { Piece::L as usize }>(filled, None),
    }
}

#[inline(never)]
fn specialised<const WORDS: usize, const PIECE: usize>(
    filled: CellSet<WORDS>,
    turned: Option<&mut Turned<WORDS>>,
) -> Places<WORDS> {
    let mut flood = Flood::new(const { &Shape::all_of(Piece::ALL[PIECE]) }, filled, false);
    each!(facing in [0, 1, 2, 3] {
        let above = CellSet::inside(flood.shapes[facing].size, CellSet::<WORDS>::MOST_HEIGHT);
        flood.reached[facing] = above.fallen(flood.fits[facing]);
    });
    if turned.is_none() && flood.is_complete() {
        return flood.found();
    }
    each!(facing in [0, 1, 2, 3] {
        match flood.shapes[facing].canonical {
            canonical if canonical == facing => flood.add(facing, flood.beside(facing)),
            canonical => flood.reached[facing] = flood.reached[canonical],
        }
    });
    flood.finish(turned)
}

/// Like [`from_above`], from one place and over any stack. With `instant_gravity`, the piece is at the bottom
/// after every key.
pub(crate) fn from_a_place(
    falling: Falling,
    filled: WholeSet,
    instant_gravity: bool,
    turned: Option<&mut Turned<WIDTH>>,
) -> Places<WIDTH> {
    let mut flood = Flood::new(&SHAPES[falling.piece() as usize], filled, instant_gravity);
    flood.add(falling.orientation() as usize, WholeSet::of(&[place_of(falling)]));
    flood.finish(turned.filter(|_| falling.piece() == Piece::T))
}

struct Flood<const WORDS: usize> {
    shapes: &'static [Shape; 4],
    fits: Places<WORDS>,
    reached: Places<WORDS>,
    instant_gravity: bool,
}

impl<const WORDS: usize> Flood<WORDS> {
    #[inline(always)]
    fn new(shapes: &'static [Shape; 4], filled: CellSet<WORDS>, instant_gravity: bool) -> Self {
        let mut fits = [CellSet::EMPTY; 4];
        each!(facing in [0, 1, 2, 3] {
            let shape = &shapes[shapes[facing].canonical];
            fits[facing] = CellSet::inside(shape.size, 0);
            each!(square in [0, 1, 2, 3] {
                let (dx, dy) = shape.cells[square];
                fits[facing] = fits[facing] - filled.shifted((-dx, -dy));
            });
        });
        Self { shapes, fits, reached: [CellSet::EMPTY; 4], instant_gravity }
    }

    #[inline(always)]
    fn resting(&self, facing: usize) -> CellSet<WORDS> {
        self.fits[facing] - self.fits[facing].shifted((0, 1))
    }

    /// The places one column from those reached.
    #[inline(always)]
    fn beside(&self, facing: usize) -> CellSet<WORDS> {
        let reached = self.reached[facing];
        (reached.shifted((-1, 0)) | reached.shifted((1, 0))) & self.fits[facing]
    }

    /// Adds places, and all that shifts and falls lead to from them.
    #[inline(always)]
    fn add(&mut self, facing: usize, mut places: CellSet<WORDS>) {
        loop {
            places = places.fallen(self.fits[facing]);
            if self.instant_gravity {
                places = places & self.resting(facing);
            }
            if (places - self.reached[facing]).is_empty() {
                return;
            }
            self.reached[facing] = self.reached[facing] | places;
            places = self.beside(facing);
        }
    }

    /// Turns until nothing is new or, unless `turned` is wanted, nothing is missing.
    #[inline(always)]
    fn finish(mut self, mut turned: Option<&mut Turned<WORDS>>) -> Places<WORDS> {
        let (may_stop, mut is_new) = (turned.is_none(), true);
        while is_new && !(may_stop && self.is_complete()) {
            is_new = false;
            each!(to in [0, 1, 2, 3] {
                let missing = self.fits[to] - self.reached[to];
                if !(may_stop && missing.is_empty()) {
                    let mut arrived = CellSet::EMPTY;
                    each!(way in [0, 1] {
                        arrived = arrived | self.turn(to, way, turned.as_deref_mut());
                    });
                    if !(arrived & missing).is_empty() {
                        let before = self.reached[to];
                        self.add(to, arrived);
                        is_new |= !(self.reached[to] - before).is_empty();
                    }
                }
            });
        }
        self.found()
    }

    /// Where a clockwise (way 0) or anticlockwise turn takes the places reached. Each kick takes
    /// those that it fits, and leaves the rest to the next.
    #[inline(always)]
    fn turn(&self, to: usize, way: usize, turned: Option<&mut Turned<WORDS>>) -> CellSet<WORDS> {
        let from = (to + [3, 1][way]) % 4;
        let kicks = &self.shapes[from].kicks[way];
        let (mut left, mut arrived, mut latest) =
            (self.reached[from], CellSet::EMPTY, CellSet::EMPTY);
        each!(kick in [0, 1, 2, 3, 4] {
            if let Some(&(dx, dy)) = kicks[..kick].last() {
                left = left - self.fits[to].shifted((-dx, -dy));
            }
            latest = left.shifted(kicks[kick]) & self.fits[to];
            arrived = arrived | latest;
        });
        if let Some(turned) = turned {
            turned.by_any_kick[to] = turned.by_any_kick[to] | arrived;
            turned.by_last_kick[to] = turned.by_last_kick[to] | latest;
        }
        arrived
    }

    #[inline(always)]
    fn found(&self) -> Places<WORDS> {
        let mut found = [CellSet::EMPTY; 4];
        each!(facing in [0, 1, 2, 3] {
            let canonical = self.shapes[facing].canonical;
            found[canonical] = found[canonical] | self.reached[facing] & self.resting(canonical);
        });
        found
    }

    /// Whether every resting place has been reached.
    #[inline(always)]
    fn is_complete(&self) -> bool {
        let (found, mut missing) = (self.found(), CellSet::EMPTY);
        each!(facing in [0, 1, 2, 3] {
            if self.shapes[facing].canonical == facing {
                missing = missing | (self.resting(facing) - found[facing]);
            }
        });
        missing.is_empty()
    }
}
